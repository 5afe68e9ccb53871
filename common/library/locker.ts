export const FOLDERS = ['entries', 'jars', 'stores', 'moments', 'pictures'] as const;
export type Folder = (typeof FOLDERS)[number];

export type LockerPath = `${Folder}/${string}`;

/**
 * Named bytes that outlive the app: a folder, or IndexedDB.
 * Each method rejects with a sentence that a player can read, such as "The disk is full."
 */
export interface Locker {
  /** Clears up after a crash. */
  recover?(): Promise<void>;
  list(folder: Folder): Promise<LockerPath[]>;
  /** Resolves to null if there is no such file. */
  read(path: LockerPath): Promise<Uint8Array | null>;
  /** Atomic: afterwards the file holds all of the old bytes or all of the new. */
  write(path: LockerPath, bytes: Uint8Array): Promise<void>;
  /** These two do nothing if there is no such file. */
  move(from: LockerPath, to: LockerPath): Promise<void>;
  remove(path: LockerPath): Promise<void>;
}
