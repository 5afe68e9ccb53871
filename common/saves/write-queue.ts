import { phrase, type Words } from '../language/words';
import { fileNameOf, type CopyName, type DocumentWrite } from './copies';
import type { DocumentShelf } from './shelf';
import { isSameTrouble, savingTrouble } from './trouble';

/** The longest that a change waits to be written, and the pause before a failed write is retried. */
export const WRITE_INTERVAL_MS = 2000;

interface Waiting {
  text: string;
  /** The copies still to be set aside. A newer text takes over the same set. */
  damaged: Set<CopyName>;
}

/** Writes the newest text of each document, one at a time, until it succeeds. */
export class WriteQueue {
  /** Why saving is failing, in words for the player, or null while all is well. */
  trouble: Words | null = null;
  private readonly waiting = new Map<string, Waiting>();
  private timer: ReturnType<typeof setTimeout> | undefined;
  private lastPass = Promise.resolve();

  constructor(
    private readonly documents: DocumentShelf,
    private readonly onTrouble: (trouble: Words | null) => void,
  ) {}

  add(write: DocumentWrite): void {
    const damaged = this.waiting.get(write.name)?.damaged ?? new Set();
    for (const copy of write.damaged) damaged.add(copy);
    this.waiting.set(write.name, { text: write.text, damaged });
    if (write.when === 'now') void this.flush();
    else this.flushLater();
  }

  /** Includes a write that is under way. */
  unwritten(): Omit<DocumentWrite, 'when'>[] {
    return [...this.waiting].map(([name, { text, damaged }]) => ({
      name,
      text,
      damaged: [...damaged],
    }));
  }

  /** Resolves once everything that was waiting has been tried. Never rejects. */
  flush(): Promise<void> {
    clearTimeout(this.timer);
    this.timer = undefined;
    this.lastPass = this.lastPass.then(() => this.writeWaiting());
    return this.lastPass;
  }

  /** Flushes, then does `work` while nothing else is written. */
  alone<Result>(work: () => Promise<Result>): Promise<Result> {
    const result = this.flush().then(work);
    this.lastPass = Promise.allSettled([result]).then(() => undefined);
    return result;
  }

  discard(name: string): void {
    this.waiting.delete(name);
  }

  private flushLater(): void {
    this.timer ??= setTimeout(() => void this.flush(), WRITE_INTERVAL_MS);
  }

  private async writeWaiting(): Promise<void> {
    let trouble: Words | null = null;
    for (const [name, waiting] of this.waiting) {
      try {
        await this.write(name, waiting);
      } catch (error) {
        const file = fileNameOf(name, 'current');
        trouble = savingTrouble(phrase('Could not save {file}.', { file }), error);
        this.flushLater();
      }
    }
    if (!isSameTrouble(trouble, this.trouble)) {
      this.trouble = trouble;
      this.onTrouble(trouble);
    }
  }

  private async write(name: string, waiting: Waiting): Promise<void> {
    for (const copy of waiting.damaged) {
      await this.documents.setAside(name, copy);
      // At once, or a retry would set aside the good copy that has since taken its place.
      waiting.damaged.delete(copy);
    }
    await this.documents.replace(name, waiting.text);
    if (this.waiting.get(name) === waiting) this.waiting.delete(name);
  }
}
