import { t } from '../language/words';
import { COPY_NAMES } from '../saves/copies';
import type { BackupFiles } from './backups';
import { faultOf, type FileFault } from './check-file';
import { playerFileAt, playerFilesAt, type PlayerFile } from './file-paths';
import { DOCUMENTS_FILE, MAX_ARCHIVE_FILES, Uint8ArrayReader, ZipWriter, type Watch } from './zip';

type Source = Pick<BackupFiles, 'listFiles' | 'readFile'>;
type Write = (bytes: Uint8Array<ArrayBuffer>) => Promise<void>;

const CHUNK_BYTES = 2 ** 20;

/** Why a file is left out. */
const OMISSIONS = {
  tooLarge: (file) => t('{file} is too large.', { file }),
  damaged: (file) => t('{file} is damaged.', { file }),
  newer: (file) => t('{file} is from a newer Candybar.', { file }),
  noJar: (file) => t('{file} has no JAR.', { file }),
  stray: (file) => t('{file} has a name or a type that a backup cannot hold.', { file }),
  twice: (file) => t('{file} differs from another only in its capitals.', { file }),
} satisfies Record<string, (file: string) => string>;

type Omission = keyof typeof OMISSIONS;

/** A zip is written in many small pieces, and each call may be to another process. */
function inChunks(write: Write): WritableStream<Uint8Array> {
  let pieces: Uint8Array[] = [];
  let size = 0;
  function send(): Promise<void> {
    const chunk = new Uint8Array(size);
    let at = 0;
    for (const piece of pieces) {
      chunk.set(piece, at);
      at += piece.length;
    }
    [pieces, size] = [[], 0];
    return write(chunk);
  }
  return new WritableStream({
    async write(piece) {
      pieces.push(piece);
      size += piece.length;
      if (size >= CHUNK_BYTES) await send();
    },
    close: send,
  });
}

/** Its newest good copy, or else what is wrong with it. Null if it has gone since it was listed. */
async function goodCopyOf(file: PlayerFile, source: Source): Promise<Uint8Array | Omission | null> {
  let fault: FileFault | null = null;
  for (const copy of COPY_NAMES) {
    const bytes = await source.readFile(file.path, copy);
    if (!bytes) continue;
    const found = await faultOf(file, bytes);
    if (!found) return bytes;
    fault ??= found;
  }
  return fault;
}

/** Holds one file in memory at a time. Resolves to a sentence for each file that was left out. */
export async function writeArchive(documents: string, source: Source, write: Write, watch: Watch) {
  const paths = await source.listFiles();
  if (paths.length >= MAX_ARCHIVE_FILES) throw new Error(t('There are too many files.'));
  const unknown = paths.filter((path) => !playerFileAt(path));
  const leftOut = unknown.map(OMISSIONS.stray);
  const files = playerFilesAt(paths);
  const held = new Set<string>();

  // Nearly all of it is compressed already.
  const zip = new ZipWriter(inChunks(write), { level: 0 });
  await zip.add(DOCUMENTS_FILE, new Uint8ArrayReader(new TextEncoder().encode(documents)));
  for (const [at, file] of files.entries()) {
    watch.signal.throwIfAborted();
    const { path, kind, owner } = file;
    let copy = await goodCopyOf(file, source);
    if (kind === 'entry' && !held.has(`games/jars/${owner}.jar`)) copy = 'noJar';
    if (held.has(path.toLowerCase())) copy = 'twice';
    if (typeof copy === 'string') leftOut.push(OMISSIONS[copy](path));
    else if (copy) {
      await zip.add(path, new Uint8ArrayReader(copy));
      held.add(path.toLowerCase());
    }
    watch.onProgress((at + 1) / files.length);
  }
  await zip.close();
  return leftOut;
}
