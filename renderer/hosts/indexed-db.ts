import { createStore, get, promisifyRequest, type UseStore } from 'idb-keyval';
import { phrase, type Phrase } from '../../common/language/words';
import { WordedError } from '../../common/worded-error';

const CAUSES: Record<string, Phrase> = {
  QuotaExceededError: phrase("The browser's storage is full."),
  SecurityError: phrase('The browser does not allow this page to store anything.'),
};

/** One of the browser's databases. What it rejects with is in words for the player. */
export class Database {
  private readonly withFiles: UseStore;
  private hasAskedToPersist = false;
  private isClosed = false;

  constructor(name: string) {
    this.withFiles = createStore(name, 'files');
  }

  /** From now on nothing is changed: the saves are another tab's. */
  close(): void {
    this.isClosed = true;
  }

  async use<Result>(work: (files: UseStore) => Promise<Result>): Promise<Result> {
    try {
      return await work(this.withFiles);
    } catch (error) {
      const cause = error instanceof DOMException ? CAUSES[error.name] : undefined;
      throw new WordedError(cause ?? phrase("The browser's storage is not working."), {
        cause: error,
      });
    }
  }

  /** Makes all of the changes, or none. */
  change(edit: (files: IDBObjectStore) => void): Promise<void> {
    if (this.isClosed)
      return Promise.reject(new WordedError(phrase('The phone is in another tab.')));
    return this.use((withFiles) =>
      withFiles('readwrite', (files) => {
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

  /** Does nothing if there is no such file. */
  async move(from: string, to: string): Promise<void> {
    const stored = await this.read(from);
    if (stored === undefined) return;
    await this.change((files) => {
      files.put(stored, to);
      files.delete(from);
    });
  }

  read(name: string): Promise<unknown> {
    return this.use((files) => get<unknown>(name, files));
  }

  /** Or the browser may clear the saves to make room. Some ask the player, so it waits for a game. */
  askToPersist(): void {
    if (this.hasAskedToPersist || !isSecureContext) return;
    this.hasAskedToPersist = true;
    navigator.storage.persist().catch(() => undefined);
  }
}
