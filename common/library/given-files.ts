import { sealAtOnce } from './codecs';
import type { LockerPath } from './locker';

/** What the library has been given, and has not yet had its turn to write. */
export class GivenFiles {
  private readonly given = new Set<{ path: LockerPath; value: object | null }>();

  /** Holds `value`, which is null for a removal, until `turn` is over. */
  hold(path: LockerPath | undefined, value: object | null, turn: Promise<void>): Promise<void> {
    if (!path) return turn;
    const file = { path, value };
    this.given.add(file);
    return turn.finally(() => this.given.delete(file));
  }

  /** The newest bytes of each file. */
  sealed(): [LockerPath, Uint8Array | null][] {
    const newest = new Map([...this.given].map(({ path, value }) => [path, value]));
    return [...newest].map(([path, value]) => [path, value && sealAtOnce(value)]);
  }
}
