// Handsets come the same way as games: in a folder, or in a zip.
import { t } from '../../../common/language/words';
import type { Finding, Source } from '../../../common/library/adding';
import { nameOf } from '../../../common/library/file-names';
import { SKIN_FILE } from '../../../common/skins/files';
import { inBytes, MAX_SKIN_BYTES } from '../../../common/skins/limits';

const PICTURE = /\.(svg|png|jpe?g|webp)$/i;

export const isSkinFile = ({ path }: Source) => nameOf(path) === SKIN_FILE;

const folderOf = (path: string) => path.slice(0, Math.max(0, path.lastIndexOf('/')));

/** The pictures beside each `skin.json`. */
export function skinsAmong(files: readonly Source[]): Map<Source, Source[]> {
  const byFolder = new Map(
    files
      .filter(isSkinFile)
      .map((skin) => [folderOf(skin.path), { skin, pictures: Array<Source>() }]),
  );
  for (const file of files)
    if (PICTURE.test(file.path)) byFolder.get(folderOf(file.path))?.pictures.push(file);
  return new Map([...byFolder.values()].map(({ skin, pictures }) => [skin, pictures]));
}

/** Only the pictures that it mentions are opened. */
export async function openSkin(
  skin: Source,
  pictures: readonly Source[],
  share: number,
): Promise<Finding> {
  if (skin.size > MAX_SKIN_BYTES)
    throw new Error(t('This is larger than {size}.', { size: inBytes(MAX_SKIN_BYTES) }));
  const json = await skin.open();
  const text = await json.text();
  const files = new Map([[SKIN_FILE, json]]);
  for (const picture of pictures) {
    const name = nameOf(picture.path);
    if (text.includes(name)) files.set(name, await picture.open());
  }
  const folder = nameOf(folderOf(skin.path)).replace(/\.zip$/i, '');
  return { kind: 'skin', path: skin.path, share, folder, files };
}
