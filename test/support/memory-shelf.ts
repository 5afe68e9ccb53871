import type { Shelf, ShelfChange } from '../../common/saves/shelf';

/** A shelf whose files a test can see, and whose changes it can make fail. */
export class MemoryShelf implements Shelf {
  readonly files: Map<string, string>;
  /** Asked before each write or move. */
  isFull: (fileName: string) => boolean = () => false;

  constructor(files: Record<string, string> = {}) {
    this.files = new Map(Object.entries(files));
  }

  /** The texts of the files that have been set aside. */
  get setAside(): string[] {
    return [...this.files].filter(([name]) => name.includes('.damaged-')).map(([, text]) => text);
  }

  async list(): Promise<string[]> {
    return [...this.files.keys()];
  }

  async read(fileName: string): Promise<string | undefined> {
    return this.files.get(fileName);
  }

  async write(fileName: string, text: string): Promise<void> {
    this.requireRoom(fileName);
    this.files.set(fileName, text);
  }

  async writeAll(files: readonly ShelfChange[]): Promise<void> {
    for (const { fileName } of files) this.requireRoom(fileName);
    for (const { fileName, text } of files) {
      if (text === null) this.files.delete(fileName);
      else this.files.set(fileName, text);
    }
  }

  async move(from: string, to: string): Promise<void> {
    this.requireRoom(to);
    const text = this.files.get(from);
    if (text === undefined) return;
    this.files.set(to, text);
    this.files.delete(from);
  }

  private requireRoom(fileName: string): void {
    if (this.isFull(fileName)) throw new Error('The disk is full.');
  }
}
