// What a page needs of its host to write and read archives. One file crosses at a time.
import type { CopyName } from '../saves/copies';

/** The player's files: Java games and own handsets. */
export interface BackupFiles {
  /** With any file of a handset's that a backup cannot hold. */
  listFiles(): Promise<string[]>;
  readFile(path: string, copy: CopyName): Promise<Uint8Array | null>;
  /** Puts a file by for the next import. Nothing that the player has is changed. */
  stageFile(path: string, bytes: Uint8Array): Promise<void>;
  dropStaged(): Promise<void>;
  /** The files that restoring an earlier state would change. */
  filesOfState(fileName: string): Promise<string[]>;
}

/** A large file on its way to the player. */
export interface ExportTarget {
  /** Resolves to false if the player thinks better of it. */
  beginExport(name: string): Promise<boolean>;
  writeExport(bytes: Uint8Array<ArrayBuffer>): Promise<void>;
  /** Only `keep` touches a file that was there before. */
  endExport(fate: 'keep' | 'discard'): Promise<void>;
}

export type Backups = BackupFiles & ExportTarget;

/** The files that go with an import: so many that were staged, or those of an earlier state. */
export type FileSource = { staged: number } | { state: string };
