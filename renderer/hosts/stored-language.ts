import { fileNameOf } from '../../common/saves/copies';
import { readWhole } from '../../common/saves/document';
import type { Shelf } from '../../common/saves/shelf';
import { SETTINGS_FORMAT } from '../../common/settings';

/** The language setting, or its default. This writes nothing, so a tab without the phone may ask. */
export async function storedLanguage(shelf: Shelf): Promise<string> {
  const text = await shelf.read(fileNameOf(SETTINGS_FORMAT.name, 'current')).catch(() => undefined);
  return readWhole(SETTINGS_FORMAT, text ?? '').value.language;
}
