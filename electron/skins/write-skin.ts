// What the app itself puts into the skins folder.
import { mkdir, readdir, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import jsonSchema from '../../assets/skins/skin.schema.json?raw';
import { MAX_NAME_LENGTH, skinSchema, type Handset } from '../../common/skin';
import { replaceFile } from '../replace-file';
import { SKIN_FILE } from '../../common/skins/files';

const SCHEMA_FILE = 'skin.schema.json';

/** Each is a chunk of its own, which is loaded only when it is copied. */
const OUR_PICTURES = import.meta.glob<string>('../../assets/skins/*/*.svg', {
  import: 'default',
  query: '?raw',
});

export async function ourPicture({ id, image }: Handset): Promise<string> {
  const load = OUR_PICTURES[`../../assets/skins/${id}/${image}`];
  if (!load) throw new Error('its picture is gone');
  return load();
}

export async function prepareFolder(skinsFolder: string): Promise<void> {
  await mkdir(skinsFolder, { recursive: true });
  await replaceFile(path.join(skinsFolder, SCHEMA_FILE), jsonSchema);
}

/** "My Ruby" in `my-ruby`, then "My Ruby 2" in `my-ruby-2`. */
function freeName(original: string, taken: readonly string[]): { name: string; folder: string } {
  const stem = `My ${original.replace(/^My /, '').replace(/ \d+$/, '')}`;
  for (let number = 1; ; number++) {
    const suffix = number === 1 ? '' : ` ${number}`;
    const name = stem.slice(0, MAX_NAME_LENGTH - suffix.length).trimEnd() + suffix;
    const folder =
      name
        .toLowerCase()
        .match(/[a-z\d]+/g)
        ?.join('-') ?? '';
    if (!taken.some((other) => other.toLowerCase() === folder)) return { name, folder };
  }
}

/** Writes a handset into a new folder, and resolves to the folder's name. */
export async function writeCopy(
  skinsFolder: string,
  handset: Handset,
  picture: string | Uint8Array,
): Promise<string> {
  const { name, folder } = freeName(handset.name, await readdir(skinsFolder));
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
