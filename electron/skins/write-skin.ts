// What the app itself puts into the skins folder.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import jsonSchema from '../../assets/skins/skin.schema.json?raw';
import { t } from '../../common/language/words';
import { MAX_NAME_LENGTH, skinSchema, type Handset } from '../../common/skin';
import { folderNameOf } from '../../common/skins/ids';
import { replaceFile } from '../replace-file';
import { SKIN_FILE } from '../../common/skins/files';

const SCHEMA_FILE = 'skin.schema.json';
/** Begins the folder of every copy. */
const COPY_PREFIX = 'my-';

/** Each is a chunk of its own, which is loaded only when it is copied. */
const OUR_PICTURES = import.meta.glob<string>('../../assets/skins/*/*.svg', {
  import: 'default',
  query: '?raw',
});

export async function ourPicture({ id, image }: Handset): Promise<string> {
  const load = OUR_PICTURES[`../../assets/skins/${id}/${image}`];
  if (!load) throw new Error(t('Its picture is gone.'));
  return load();
}

export async function prepareFolder(skinsFolder: string): Promise<void> {
  await mkdir(skinsFolder, { recursive: true });
  await replaceFile(path.join(skinsFolder, SCHEMA_FILE), jsonSchema);
}

/** "My Ruby" in `my-ruby`, then "My Ruby 2" in `my-ruby-2`. Only the name is in the language in use. */
function freeName(original: Handset, taken: readonly string[]): { name: string; folder: string } {
  const source = folderNameOf(original.id).toLowerCase();
  const isCopy = source.startsWith(COPY_PREFIX);
  const unnumbered = original.name.replace(/ \d+$/, '');
  const nameStem = isCopy ? unnumbered : t('My {handset}', { handset: unnumbered });
  const words = (isCopy ? source : COPY_PREFIX + source).match(/[a-z\d]+/g) ?? [];
  const folderStem = words.join('-').replace(/-\d+$/, '');
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`;
    const name = nameStem.slice(0, MAX_NAME_LENGTH - suffix.length).trimEnd() + suffix;
    const folder = number === 1 ? folderStem : `${folderStem}-${number}`;
    if (!taken.some((other) => other.toLowerCase() === folder)) return { name, folder };
  }
}

/** Writes a handset into a new folder, and resolves to the folder's name. */
export async function writeCopy(
  skinsFolder: string,
  handset: Handset,
  picture: string | Uint8Array,
): Promise<string> {
  const { name, folder } = freeName(handset, await readdir(skinsFolder));
  const skin = { $schema: `../${SCHEMA_FILE}`, ...skinSchema.parse(handset), name };
  const target = path.join(skinsFolder, folder);
  await mkdir(target);
  try {
    await writeFile(path.join(target, skin.image), picture);
    await writeFile(path.join(target, SKIN_FILE), `${JSON.stringify(skin, null, 2)}\n`);
  } catch (error) {
    await rm(target, { recursive: true, force: true });
    throw error;
  }
  return folder;
}
