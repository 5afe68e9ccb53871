import { keys } from 'idb-keyval';
import { phrase } from '../../common/language/words';
import { documentNameOf } from '../../common/saves/copies';
import { UnfitFile, type Shelf, type ShelfChange, type ShelfFile } from '../../common/saves/shelf';
import { SETTINGS_FORMAT } from '../../common/settings';
import { Database } from './indexed-db';

function isGameSave({ fileName }: ShelfChange): boolean {
  const name = documentNameOf(fileName);
  return name !== undefined && name !== SETTINGS_FORMAT.name;
}

/** Save files as texts in IndexedDB. */
export class IndexedDbShelf implements Shelf {
  readonly database = new Database('candybar');

  constructor() {
    // Opening the database is the slowest step of start-up. The first read reports a failure.
    this.database.use((files) => files('readonly', () => undefined)).catch(() => undefined);
  }

  async list(): Promise<string[]> {
    const names = await this.database.use(keys);
    return names.filter((name) => typeof name === 'string');
  }

  async read(fileName: string): Promise<string | undefined> {
    const stored = await this.database.read(fileName);
    if (stored === undefined || typeof stored === 'string') return stored;
    throw new UnfitFile(phrase('It is not text.'));
  }

  write(fileName: string, text: string): Promise<void> {
    return this.writeAll([{ fileName, text }]);
  }

  async writeAll(changes: readonly ShelfChange[]): Promise<void> {
    await this.database.change((files) => {
      for (const { fileName, text } of changes) {
        if (text === null) files.delete(fileName);
        else files.put(text, fileName);
      }
    });
    if (changes.some(isGameSave)) this.database.askToPersist();
  }

  move(from: string, to: string): Promise<void> {
    return this.database.move(from, to);
  }

  /** For a page that is going away, and will not live to hear how the write went. */
  writeAtOnce(unwritten: readonly ShelfFile[]): void {
    if (unwritten.length > 0) this.writeAll(unwritten).catch(() => undefined);
  }
}
