import { promisifyRequest } from 'idb-keyval';
import type { Folder, Locker, LockerPath } from '../../common/library/locker';
import type { Database } from './indexed-db';

/** Sorts after every character of a path. */
const LAST_CHARACTER = '\uffff';

/** The files of Java games, as bytes in IndexedDB. */
export class IndexedDbLocker implements Locker {
  constructor(private readonly database: Database) {}

  async list(folder: Folder): Promise<LockerPath[]> {
    const range = IDBKeyRange.bound(`${folder}/`, `${folder}/${LAST_CHARACTER}`);
    const keys = await this.database.use((withFiles) =>
      withFiles('readonly', (files) => promisifyRequest(files.getAllKeys(range))),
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

  move(from: LockerPath, to: LockerPath): Promise<void> {
    return this.database.move(from, to);
  }

  remove(path: LockerPath): Promise<void> {
    return this.database.change((files) => files.delete(path));
  }
}
