// The page may start no worker from a blob and compile no WebAssembly, so this build has neither.
import { configure } from '@zip.js/zip.js/lib/zip-core-native.js';

configure({ useWebWorkers: false });

export {
  BlobReader,
  Uint8ArrayReader,
  Uint8ArrayWriter,
  ZipReader,
  ZipWriter,
  type FileEntry,
} from '@zip.js/zip.js/lib/zip-core-native.js';

/** The settings and the built-in games' saves, as a backup of release 1.0.0 has them. */
export const DOCUMENTS_FILE = 'backup.json';
export const MAX_ARCHIVE_FILES = 200_000;

/** How a long job is followed, and called off. */
export interface Watch {
  signal: AbortSignal;
  /** From 0 to 1. */
  onProgress(share: number): void;
}
