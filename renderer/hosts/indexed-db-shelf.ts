import { createStore, get, keys, promisifyRequest } from 'idb-keyval';
import { documentNameOf } from '../../common/saves/copies';
import { UnfitFile, type Shelf, type ShelfChange, type ShelfFile } from '../../common/saves/shelf';
import { SETTINGS_FORMAT } from '../../common/settings';

const CAUSES: Record<string, string> = {
  QuotaExceededError: "the browser's storage is full",
  SecurityError: 'the browser does not allow this page to store anything',
};

/** Runs `work`, and puts its failure into words for the player. */
async function explained<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    const cause = error instanceof DOMException ? CAUSES[error.name] : undefined;
    throw new Error(cause ?? "the browser's storage is not working", { cause: error });
  }
}

function isGameSave({ fileName }: ShelfChange): boolean {
  const name = documentNameOf(fileName);
  return name !== undefined && name !== SETTINGS_FORMAT.name;
}

/** Save files as texts in IndexedDB. */
export class IndexedDbShelf implements Shelf {
  private readonly withFiles = createStore('candybar', 'files');
  private hasAskedToPersist = false;
  private isClosed = false;

  constructor() {
    // Opening the database is the slowest step of start-up. The first read reports a failure.
    explained(() => this.withFiles('readonly', () => undefined)).catch(() => undefined);
  }

  /** From now on nothing is changed: the saves are another tab's. */
  close(): void {
    this.isClosed = true;
  }

  async list(): Promise<string[]> {
    const names = await explained(() => keys(this.withFiles));
    return names.filter((name) => typeof name === 'string');
  }

  async read(fileName: string): Promise<string | undefined> {
    const stored = await explained(() => get<unknown>(fileName, this.withFiles));
    if (stored === undefined || typeof stored === 'string') return stored;
    throw new UnfitFile('it is not text');
  }

  write(fileName: string, text: string): Promise<void> {
    return this.writeAll([{ fileName, text }]);
  }

  async writeAll(changes: readonly ShelfChange[]): Promise<void> {
    await this.change((files) => {
      for (const { fileName, text } of changes) {
        if (text === null) files.delete(fileName);
        else files.put(text, fileName);
      }
    });
    if (changes.some(isGameSave)) this.askToPersist();
  }

  async move(from: string, to: string): Promise<void> {
    const stored = await explained(() => get<unknown>(from, this.withFiles));
    if (stored === undefined) return;
    await this.change((files) => {
      files.put(stored, to);
      files.delete(from);
    });
  }

  /** For a page that is going away, and will not live to hear how the write went. */
  writeAtOnce(unwritten: readonly ShelfFile[]): void {
    if (unwritten.length > 0) this.writeAll(unwritten).catch(() => undefined);
  }

  /** Or the browser may clear the saves to make room. Some ask the player, so it waits for a game. */
  private askToPersist(): void {
    if (this.hasAskedToPersist || !isSecureContext) return;
    this.hasAskedToPersist = true;
    navigator.storage.persist().catch(() => undefined);
  }

  private change(edit: (files: IDBObjectStore) => void): Promise<void> {
    if (this.isClosed) return Promise.reject(new Error('the phone is in another tab'));
    return explained(() =>
      this.withFiles('readwrite', (files) => {
        try {
          edit(files);
        } catch (error) {
          // Or the requests before the one that threw would be committed.
          files.transaction.abort();
          throw error;
        }
        // Left alone, a transaction commits only after the page has heard from each request.
        files.transaction.commit();
        return promisifyRequest(files.transaction);
      }),
    );
  }
}
