import { MAX_BACKUP_BYTES, readBackup } from '../backup';
import { t } from '../language/words';
import type { BackupFiles } from './backups';
import { faultOf } from './check-file';
import { isLitter, ownersOf, playerFileAt, type PlayerFile } from './file-paths';
import {
  BlobReader,
  DOCUMENTS_FILE,
  MAX_ARCHIVE_FILES,
  Uint8ArrayWriter,
  ZipReader,
  type FileEntry,
  type Watch,
} from './zip';

/** What it unpacks to may be this many times its size, and the allowance more. */
const MAX_GROWTH = 20;
const GROWTH_ALLOWANCE_BYTES = 64 * 2 ** 20;
const MAX_SHOWN_CHARACTERS = 120;

/** No checksum covers a name, but a zip has each one twice. */
const CHECKS = { checkCrc32: true, checkLocalFilename: true };

type Packed = PlayerFile & { entry: FileEntry };

export interface Archive {
  /** The text of its `backup.json`. */
  documents: string;
  files: Packed[];
}

const REFUSALS = {
  tooLarge: (file) => t('Its {file} is too large.', { file }),
  damaged: (file) => t('Its {file} is damaged.', { file }),
  newer: (file) => t('Its {file} is from a newer Candybar.', { file }),
  locked: (file) => t('Its {file} needs a password.', { file }),
  stray: (file) => t('Its {file} is no part of a Candybar backup.', { file }),
  twice: (file) => t('Its {file} is there twice.', { file }),
  noJar: (file) => t('Its {file} has no JAR.', { file }),
} satisfies Record<string, (file: string) => string>;

function refusal(path: string, fault: keyof typeof REFUSALS, cause?: unknown): Error {
  return new Error(REFUSALS[fault](path.slice(0, MAX_SHOWN_CHARACTERS)), { cause });
}

/** Windows PowerShell writes backslashes. */
const pathOf = ({ filename }: FileEntry) => filename.replaceAll('\\', '/');

async function entriesOf(blob: Blob): Promise<FileEntry[]> {
  // No name is used unless `playerFileAt` knows it, which also names the one at fault.
  const zip = new ZipReader(new BlobReader(blob), { filenameValidation: 'tolerant' });
  const entries: FileEntry[] = [];
  let count = 0;
  try {
    for await (const entry of zip.getEntriesGenerator()) {
      if (++count > MAX_ARCHIVE_FILES) break;
      if (entry.directory && entry.uncompressedSize > 0) throw new Error('A folder has contents.');
      if (!entry.directory && !pathOf(entry).endsWith('/') && !isLitter(pathOf(entry)))
        entries.push(entry);
    }
  } catch (cause) {
    throw new Error(t('It is not a whole zip: it is cut short or damaged.'), { cause });
  }
  if (count > MAX_ARCHIVE_FILES)
    throw new Error(t('It has over {most, number} files.', { most: MAX_ARCHIVE_FILES }));
  return entries;
}

/** The library stops at the size that the entry states. */
async function unpack(entry: FileEntry): Promise<Uint8Array> {
  try {
    return await entry.getData(new Uint8ArrayWriter(), CHECKS);
  } catch (cause) {
    throw refusal(pathOf(entry), entry.encrypted ? 'locked' : 'damaged', cause);
  }
}

/** Zipped again, a backup may lie in a folder. */
function documentsAmong(entries: FileEntry[]): FileEntry {
  const [found] = entries
    .filter((entry) => `/${pathOf(entry)}`.endsWith(`/${DOCUMENTS_FILE}`))
    .toSorted((a, b) => a.filename.length - b.filename.length);
  if (!found)
    throw new Error(
      t('This is not a Candybar backup: it has no {file}.', { file: DOCUMENTS_FILE }),
    );
  if (found.uncompressedSize > MAX_BACKUP_BYTES) throw refusal(DOCUMENTS_FILE, 'tooLarge');
  return found;
}

function filesOf(entries: FileEntry[], top: string): Packed[] {
  const seen = new Set<string>();
  return entries.map((entry) => {
    const name = pathOf(entry);
    const file = name.startsWith(top) ? playerFileAt(name.slice(top.length)) : undefined;
    if (!file) throw refusal(name, 'stray');
    if (entry.uncompressedSize > file.maxBytes) throw refusal(name, 'tooLarge');
    if (seen.has(name.toLowerCase())) throw refusal(name, 'twice');
    seen.add(name.toLowerCase());
    return { ...file, entry };
  });
}

const sizeOf = (files: Packed[]) =>
  files.reduce((sum, { entry }) => sum + entry.uncompressedSize, 0);

/** Checks all that can be known without unpacking the files. Throws a message for the player. */
export async function openArchive(blob: Blob): Promise<Archive> {
  const entries = await entriesOf(blob);
  const first = documentsAmong(entries);
  const documents = new TextDecoder().decode(await unpack(first));
  // First, since a newer backup may well have files that this release does not know.
  readBackup(documents);

  const others = entries.filter((entry) => entry !== first);
  const files = filesOf(others, pathOf(first).slice(0, -DOCUMENTS_FILE.length));
  if (sizeOf(files) > blob.size * MAX_GROWTH + GROWTH_ALLOWANCE_BYTES)
    throw new Error(t('It unpacks to far more than any backup of its size.'));
  const jars = ownersOf(files, 'jar');
  const lone = files.find(({ kind, owner }) => kind === 'entry' && !jars.has(owner));
  if (lone) throw refusal(lone.path, 'noJar');
  return { documents, files };
}

async function eachFile(
  { files }: Archive,
  watch: Watch,
  take: (file: PlayerFile, bytes: Uint8Array) => Promise<void>,
): Promise<void> {
  for (const [at, file] of files.entries()) {
    watch.signal.throwIfAborted();
    await take(file, await unpack(file.entry));
    watch.onProgress((at + 1) / files.length);
  }
  watch.signal.throwIfAborted();
}

/** Reads every file, one at a time, and changes nothing. */
export function checkArchive(archive: Archive, watch: Watch): Promise<void> {
  return eachFile(archive, watch, async (file, bytes) => {
    const fault = await faultOf(file, bytes);
    if (fault) throw refusal(file.path, fault);
  });
}

/** Hands the host every file for the next import, or none. */
export async function stageArchive(archive: Archive, host: BackupFiles, watch: Watch) {
  await host.dropStaged();
  try {
    await eachFile(archive, watch, ({ path }, bytes) => host.stageFile(path, bytes));
  } catch (error) {
    await host.dropStaged().catch(() => undefined);
    throw error;
  }
  return { staged: archive.files.length };
}
