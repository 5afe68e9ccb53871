import { reachableFrom } from './reach';
import type { Blob } from './snapshot-format';

const WORD_BYTES = 4;
/** A screen's pixels are often in several arrays at once. Smaller ones are not worth comparing. */
const LEAST_TWINNED_BYTES = 16 * 1024;
const MOST_TWINS_TRIED = 8;
/** The engine keeps so small an array with no buffer, and would have to make one for a view. */
const LONGEST_UNVIEWED_BYTES = 64;

function areWordsEqual(a: Int32Array, b: Int32Array): boolean {
  const differenceAt = (at: number) => (a[at] ?? 0) ^ (b[at] ?? 0);
  let at = 0;
  for (const end = a.length - 3; at < end; at += 4) {
    if (differenceAt(at) | differenceAt(at + 1) | differenceAt(at + 2) | differenceAt(at + 3))
      return false;
  }
  for (; at < a.length; at++) if (differenceAt(at)) return false;
  return true;
}

/** Of two arrays of one kind and length. */
function areEqual(a: Blob, b: Blob): boolean {
  const isAligned = (a.byteOffset | b.byteOffset) % WORD_BYTES === 0;
  const words =
    isAligned && a.byteLength > LONGEST_UNVIEWED_BYTES ? Math.floor(a.byteLength / WORD_BYTES) : 0;
  const wordsOf = ({ buffer, byteOffset }: Blob) => new Int32Array(buffer, byteOffset, words);
  if (words > 0 && !areWordsEqual(wordsOf(a), wordsOf(b))) return false;
  for (let at = Math.floor((words * WORD_BYTES) / a.BYTES_PER_ELEMENT); at < a.length; at++) {
    if (!Object.is(a[at], b[at])) return false;
  }
  return true;
}

const areAlike = (a: Blob, b: Blob) => a.constructor === b.constructor && a.length === b.length;

/** Remembers what earlier snapshots hold, so that what has not changed is kept once. */
export class Copies {
  /** Of all that has been copied for the first time. */
  bytes = 0;
  private readonly ofBlobs = new WeakMap<Blob, Blob>();
  private readonly counted = new WeakSet<object>();

  copiesOf(blobs: readonly Blob[]): Blob[] {
    const fresh: Blob[] = [];
    return blobs.map((live) => {
      const known = this.ofBlobs.get(live);
      if (known && areEqual(live, known)) return known;
      const isLarge = live.byteLength >= LEAST_TWINNED_BYTES;
      const tried = isLarge ? fresh.slice(-MOST_TWINS_TRIED) : [];
      const twin = tried.find((other) => areAlike(live, other) && areEqual(live, other));
      const copy = twin ?? live.slice();
      this.ofBlobs.set(live, copy);
      if (twin) return twin;
      if (isLarge) fresh.push(copy);
      this.bytes += copy.byteLength;
      return copy;
    });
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
