import { phrase, type Words } from '../language/words';
import { isSameTrouble, savingTrouble } from '../saves/trouble';
import { WRITE_INTERVAL_MS } from '../saves/write-queue';
import { NewerFormat, type Codec } from './codecs';
import type { Locker, LockerPath } from './locker';
import { asideOf, previousOf } from './paths';

interface Unwritten {
  /** Null to remove the file. */
  bytes: Uint8Array | null;
  keepsPrevious: boolean;
}

export interface Found<Value> {
  value: Value | null;
  /** A copy was damaged, and has been set aside. */
  wasDamaged: boolean;
}

/** A locker's files, with those that a failing disk has not yet taken. Its caller takes turns. */
export class KeptFiles {
  /** Why saving is failing, in words for the player, or null while all is well. */
  trouble: Words | null = null;
  private readonly unwritten = new Map<LockerPath, Unwritten>();
  private timer: ReturnType<typeof setTimeout> | undefined;

  /** `onDue` is to call `flush` in its turn. */
  constructor(
    readonly locker: Locker,
    private readonly onTrouble: (trouble: Words | null) => void,
    private readonly onDue: () => void,
  ) {}

  /** Never rejects: what cannot be written now is tried again. */
  keep(path: LockerPath, bytes: Uint8Array | null, keepsPrevious = false): Promise<void> {
    this.unwritten.set(path, { bytes, keepsPrevious });
    return this.flush();
  }

  async flush(): Promise<void> {
    clearTimeout(this.timer);
    let trouble: Words | null = null;
    for (const [path, change] of this.unwritten) {
      try {
        await this.write(path, change);
        this.unwritten.delete(path);
      } catch (error) {
        trouble = savingTrouble(phrase('Could not save a Java game.'), error);
      }
    }
    if (trouble) this.timer = setTimeout(this.onDue, WRITE_INTERVAL_MS);
    if (!isSameTrouble(trouble, this.trouble)) this.onTrouble((this.trouble = trouble));
  }

  /** Includes a write that is under way. */
  unwrittenFiles(): [LockerPath, Uint8Array | null][] {
    return [...this.unwritten].map(([path, { bytes }]) => [path, bytes]);
  }

  bytesAt(path: LockerPath): Promise<Uint8Array | null> {
    const change = this.unwritten.get(path);
    return change ? Promise.resolve(change.bytes) : this.locker.read(path);
  }

  /** Rejects if the file cannot be read or is too new, since then it may well be good. */
  async find<Value>(path: LockerPath, codec: Codec<Value>): Promise<Found<Value>> {
    const bytes = await this.bytesAt(path);
    try {
      return { value: bytes && (await codec.read(bytes)), wasDamaged: false };
    } catch (error) {
      if (error instanceof NewerFormat) throw error;
      await this.setAside(path);
      return { value: null, wasDamaged: true };
    }
  }

  /** A kill between the two steps of a write leaves only the previous copy, which is no damage. */
  async findEither<Value>(path: LockerPath, codec: Codec<Value>): Promise<Found<Value>> {
    const current = await this.find(path, codec);
    if (current.value !== null) return current;
    const { value, wasDamaged } = await this.find(previousOf(path), codec);
    return { value, wasDamaged: wasDamaged || current.wasDamaged };
  }

  async setAside(path: LockerPath): Promise<void> {
    await this.locker.move(path, asideOf(path, new Date()));
    this.unwritten.delete(path);
  }

  /** With its previous copy. */
  async erase(path: LockerPath): Promise<void> {
    await this.locker.remove(previousOf(path));
    await this.locker.remove(path);
    this.unwritten.delete(path);
  }

  private async write(path: LockerPath, { bytes, keepsPrevious }: Unwritten): Promise<void> {
    if (keepsPrevious) await this.locker.move(path, previousOf(path));
    await (bytes ? this.locker.write(path, bytes) : this.locker.remove(path));
  }
}
