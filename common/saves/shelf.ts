import type { Words } from '../language/words';
import { WordedError, wordsOf } from '../worded-error';
import {
  COPY_NAMES,
  documentNameOf,
  fileNameOf,
  NO_COPIES,
  setAsideNameOf,
  type Copies,
  type Copy,
  type CopyName,
} from './copies';

export interface ShelfFile {
  fileName: string;
  text: string;
}

/** A file's new text, or null to remove the file. */
export interface ShelfChange {
  fileName: string;
  text: string | null;
}

/** What a shelf rejects with if it saw a file that cannot be a document, such as a huge one. */
export class UnfitFile extends WordedError {}

/**
 * Named texts that outlive the app: a folder, or IndexedDB.
 * Each method rejects with a sentence that a player can read, such as "The disk is full."
 */
export interface Shelf {
  /** Clears up after a crash. Resolves to whether it undid a `writeAll` that was cut off. */
  recover?(): Promise<boolean>;
  list(): Promise<string[]>;
  /** When a file was last written, in milliseconds since 1970. */
  dateOf?(fileName: string): Promise<number>;
  /** Resolves to `undefined` if there is no such file. */
  read(fileName: string): Promise<string | undefined>;
  /** Atomic: afterwards the file holds all of the old text or all of the new. */
  write(fileName: string, text: string): Promise<void>;
  /** Makes every one of the changes, or rejects and leaves all the files as they were. */
  writeAll(changes: readonly ShelfChange[]): Promise<void>;
  /** Does nothing if there is no such file. */
  move(from: string, to: string): Promise<void>;
}

/** The pause before each further try at a read that failed. */
const READ_PAUSES_MS = [50, 250, 700];

async function persistently<Result>(read: () => Promise<Result>): Promise<Result> {
  for (const pauseMs of READ_PAUSES_MS) {
    try {
      return await read();
    } catch (error) {
      if (error instanceof UnfitFile) throw error;
      await new Promise<void>((resolve) => setTimeout(resolve, pauseMs));
    }
  }
  return read();
}

export async function readCopy(shelf: Shelf, fileName: string): Promise<Copy<Words>> {
  try {
    const text = await persistently(() => shelf.read(fileName));
    return text === undefined ? { kind: 'missing' } : { kind: 'text', text };
  } catch (error) {
    return { kind: error instanceof UnfitFile ? 'unfit' : 'unread', cause: wordsOf(error) };
  }
}

/** The documents on a shelf, each kept with its previous good copy. */
export class DocumentShelf {
  private constructor(
    readonly shelf: Shelf,
    private readonly documents: Map<string, Copies<Words>>,
  ) {}

  static async open(shelf: Shelf): Promise<DocumentShelf> {
    const files = await persistently(() => shelf.list());
    const names = new Set(files.flatMap((file) => documentNameOf(file) ?? []));
    const documents = [...names].map(async (name): Promise<[string, Copies<Words>]> => {
      const [current, previous] = await Promise.all([
        readCopy(shelf, fileNameOf(name, 'current')),
        readCopy(shelf, fileNameOf(name, 'previous')),
      ]);
      return [name, { current, previous }];
    });
    return new DocumentShelf(shelf, new Map(await Promise.all(documents)));
  }

  all(): Record<string, Copies<Words>> {
    return Object.fromEntries(this.documents);
  }

  async setAside(name: string, copy: CopyName): Promise<void> {
    await this.shelf.move(fileNameOf(name, copy), setAsideNameOf(name, copy, new Date()));
    this.note(name, copy, { kind: 'missing' });
  }

  /** Can fail at any step and be called again with the same text. */
  async replace(name: string, text: string): Promise<void> {
    const { current, previous } = this.documents.get(name) ?? NO_COPIES;
    if (current.kind === 'text') {
      if (current.text === text) return;
      if (previous.kind !== 'unread') await this.write(name, 'previous', current.text);
    }
    await this.write(name, 'current', text);
  }

  /** Replaces or removes both copies of each document, and writes one other file: all, or none. */
  async replaceAll(texts: Record<string, string | null>, other: ShelfFile): Promise<void> {
    const copies = Object.entries(texts).flatMap(([name, text]) =>
      COPY_NAMES.map((copy) => ({ name, copy, text, fileName: fileNameOf(name, copy) })),
    );
    await this.shelf.writeAll([other, ...copies]);
    for (const { name, copy, text } of copies) {
      this.note(name, copy, text === null ? { kind: 'missing' } : { kind: 'text', text });
    }
  }

  private async write(name: string, copy: CopyName, text: string): Promise<void> {
    await this.shelf.write(fileNameOf(name, copy), text);
    this.note(name, copy, { kind: 'text', text });
  }

  private note(name: string, copy: CopyName, holds: Copy<Words>): void {
    this.documents.set(name, { ...(this.documents.get(name) ?? NO_COPIES), [copy]: holds });
  }
}
