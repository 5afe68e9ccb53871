import { reachableFrom } from './reach';
import type { Blob } from './snapshot-format';

const WORD_BYTES = 4;

function areEqual(a: Blob, b: Blob): boolean {
  const words =
    (a.byteOffset | b.byteOffset) % WORD_BYTES === 0 ? Math.floor(a.byteLength / WORD_BYTES) : 0;
  if (words > 0) {
    const first = new Int32Array(a.buffer, a.byteOffset, words);
    const second = new Int32Array(b.buffer, b.byteOffset, words);
    for (let at = 0; at < words; at++) if (first[at] !== second[at]) return false;
  }
  for (let at = Math.floor((words * WORD_BYTES) / a.BYTES_PER_ELEMENT); at < a.length; at++) {
    if (!Object.is(a[at], b[at])) return false;
  }
  return true;
}

/** Remembers what earlier snapshots hold, so that what has not changed is kept once. */
export class Copies {
  /** Of all that has been copied for the first time. */
  bytes = 0;
  private readonly ofBlobs = new WeakMap<Blob, Blob>();
  private readonly counted = new WeakSet<object>();

  copyOf(live: Blob): Blob {
    const known = this.ofBlobs.get(live);
    if (known && areEqual(live, known)) return known;
    const copy = live.slice();
    this.ofBlobs.set(live, copy);
    this.bytes += copy.byteLength;
    return copy;
  }

  liveOf(copy: Blob): Blob {
    const live = copy.slice();
    this.ofBlobs.set(live, copy);
    return live;
  }

  noteShared(shared: object): void {
    if (!this.counted.has(shared)) this.bytes += reachableFrom({ ...shared }).bytes;
    this.counted.add(shared);
  }
}
