import type { Folder, Locker, LockerPath } from '../../common/library/locker';

/** A locker in memory, whose reads and changes can be made to fail. */
export class MemoryLocker implements Locker {
  readonly files = new Map<LockerPath, Uint8Array>();
  /** How many more changes work. */
  changesLeft = Infinity;
  isUnreadable = false;

  async list(folder: Folder): Promise<LockerPath[]> {
    return [...this.files.keys()].filter((path) => path.startsWith(`${folder}/`));
  }

  async read(path: LockerPath): Promise<Uint8Array | null> {
    if (this.isUnreadable) throw new Error('The disk reported a fault.');
    return this.files.get(path)?.slice() ?? null;
  }

  async write(path: LockerPath, bytes: Uint8Array): Promise<void> {
    this.change();
    this.files.set(path, Uint8Array.from(bytes));
  }

  async move(from: LockerPath, to: LockerPath): Promise<void> {
    const bytes = this.files.get(from);
    if (!bytes) return;
    this.change();
    this.files.set(to, bytes);
    this.files.delete(from);
  }

  async remove(path: LockerPath): Promise<void> {
    if (this.files.has(path)) this.change();
    this.files.delete(path);
  }

  private change(): void {
    if (this.changesLeft-- <= 0) throw new Error('The disk is full.');
  }
}
