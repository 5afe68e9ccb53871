// Changes several files of a folder as one. While the journal exists, the change counts as not made.
import { readdir, readFile, rm, writeFile } from 'node:fs/promises';
import path from 'node:path';
import * as z from 'zod/mini';
import { parseJson } from '../common/json';
import { phrase } from '../common/language/words';
import type { ShelfChange } from '../common/saves/shelf';
import { WordedError } from '../common/worded-error';
import { unlessMissing } from './file-errors';
import { renamePatiently, replaceFile } from './replace-file';

const JOURNAL = 'import.journal';
const TEMPORARY_FILE =
  /\.(json|journal|jar|jad|stores|waiting|slot-\w+|png)(\.tmp-(incoming|outgoing|[\da-f]+))+$/;

const journalSchema = z.array(
  z.object({ fileName: z.string().check(z.regex(/^[\w.-]+\.json$/)), existed: z.boolean() }),
);

const incoming = (file: string) => `${file}.tmp-incoming`;
const outgoing = (file: string) => `${file}.tmp-outgoing`;

/** Node tries this again too, while another program has the file open. */
const remove = (file: string) => rm(file, { force: true, recursive: true, maxRetries: 3 });

function entriesOf(journal: string): z.infer<typeof journalSchema> {
  try {
    return journalSchema.parse(parseJson(journal));
  } catch (cause) {
    throw new WordedError(phrase('{file} in the saves folder is damaged.', { file: JOURNAL }), {
      cause,
    });
  }
}

/** All that needs room on the disk comes first. If this rejects, `undoBatch` must follow. */
export async function applyBatch(folder: string, changes: readonly ShelfChange[]): Promise<void> {
  const present = new Set(await readdir(folder));
  const journal = changes.map(({ fileName }) => ({ fileName, existed: present.has(fileName) }));
  for (const { fileName, text } of changes) {
    const file = path.join(folder, fileName);
    // One that an earlier batch left would be taken for this one's.
    await remove(outgoing(file));
    if (text !== null) await writeFile(incoming(file), text, { flush: true });
  }
  await replaceFile(path.join(folder, JOURNAL), JSON.stringify(journal));
  for (const { fileName, text } of changes) {
    const file = path.join(folder, fileName);
    if (present.has(fileName)) await renamePatiently(file, outgoing(file));
    if (text !== null) await renamePatiently(incoming(file), file);
  }
  await remove(path.join(folder, JOURNAL));
}

/** Resolves to whether there was a batch to undo. Can fail at any step and be called again. */
export async function undoBatch(folder: string): Promise<boolean> {
  const journal = await unlessMissing(readFile(path.join(folder, JOURNAL), 'utf8'));
  if (journal === undefined) return false;
  for (const { fileName, existed } of entriesOf(journal)) {
    const file = path.join(folder, fileName);
    await (existed ? unlessMissing(renamePatiently(outgoing(file), file)) : remove(file));
  }
  await remove(path.join(folder, JOURNAL));
  return true;
}

/** Only once no batch is left to undo. What cannot be removed now is tried at the next start. */
export async function clearTemporaryFiles(folder: string): Promise<void> {
  const names = await readdir(folder).catch(() => []);
  const leftovers = names.filter((name) => TEMPORARY_FILE.test(name));
  await Promise.allSettled(leftovers.map((name) => rm(path.join(folder, name))));
}
