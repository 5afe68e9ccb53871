import { promisifyRequest } from 'idb-keyval';
import type { Folder, Locker, LockerPath } from '../../common/library/locker';
import type { Database } from './indexed-db';

/** Sorts after every character of a path. */
const LAST_CHARACTER = '\uffff';

export function keysBelow(folder: string): IDBKeyRange {
  return IDBKeyRange.bound(`${folder}/`, `${folder}/${LAST_CHARACTER}`);
}

/** The files of Java games, as bytes in IndexedDB. */
export class IndexedDbLocker implements Locker {
  constructor(private readonly database: Database) {}

  async list(folder: Folder): Promise<LockerPath[]> {
    const keys = await this.database.use((withFiles) =>
      withFiles('readonly', (files) => promisifyRequest(files.getAllKeys(keysBelow(folder)))),
    );
    return keys.filter((key): key is LockerPath => typeof key === 'string');
  }

  /** What is not bytes reads as an empty file, which is damage. */
  async read(path: LockerPath): Promise<Uint8Array | null> {
    const stored = await this.database.read(path);
    if (stored === undefined) return null;
    return stored instanceof Uint8Array ? stored : new Uint8Array();
  }

  async write(path: LockerPath, bytes: Uint8Array): Promise<void> {
    await this.database.change((files) => files.put(bytes, path));
    this.database.askToPersist();
  }

  /** For a page that is going away, and will not live to hear how the write went. */
  writeAtOnce(unwritten: ReadonlyMap<LockerPath, Uint8Array | null>): void {
    if (unwritten.size === 0) return;
    const written = this.database.change((files) => {
      for (const [path, bytes] of unwritten) {
        if (bytes) files.put(bytes, path);
        else files.delete(path);
      }
    });
    written.catch(() => undefined);
  }

  move(from: LockerPath, to: LockerPath): Promise<void> {
    return this.database.move(from, to);
  }

  remove(path: LockerPath): Promise<void> {
    return this.database.change((files) => files.delete(path));
  }
}
