import { promisifyRequest } from 'idb-keyval';
import type { Vault } from '../../common/archive/vault';
import { FOLDERS } from '../../common/library/locker';
import type { Database } from './indexed-db';
import { keysBelow } from './indexed-db-locker';

const GAMES = 'games';

/** The locker's files have no folder above them. */
const keyOf = (path: string) => path.replace(/^games\//, '');

/** In the locker's database. */
export class IndexedDbVault implements Vault {
  constructor(private readonly database: Database) {}

  async list(folder: string): Promise<string[]> {
    if (folder !== GAMES) return this.keysIn(folder);
    const keys = await Promise.all(FOLDERS.map((inner) => this.keysIn(inner)));
    return keys.flat().map((key) => `${GAMES}/${key}`);
  }

  async read(path: string): Promise<Uint8Array | null> {
    const stored = await this.database.read(keyOf(path));
    return stored instanceof Uint8Array ? stored : null;
  }

  async write(path: string, bytes: Uint8Array): Promise<void> {
    await this.database.change((files) => files.put(bytes, keyOf(path)));
    this.database.askToPersist();
  }

  move(from: string, to: string): Promise<void> {
    return this.database.move(keyOf(from), keyOf(to));
  }

  async clear(folder: string): Promise<void> {
    if ((await this.keysIn(folder)).length === 0) return;
    await this.database.change((files) => files.delete(keysBelow(folder)));
  }

  private async keysIn(folder: string): Promise<string[]> {
    const keys = await this.database.use((withFiles) =>
      withFiles('readonly', (files) => promisifyRequest(files.getAllKeys(keysBelow(folder)))),
    );
    return keys.filter((key) => typeof key === 'string');
  }
}
