/** Plays one kind of part of a score. */
export interface Performer {
  /** Goes to a place in the score. What sounded before may ring on. */
  seek(ms: number): void;
  /** Adds to `out`, whose samples are `stepMs` of the score apart, from `ms`. */
  render(out: Float32Array, ms: number, stepMs: number): void;
  /** The score has ended. Adds what still rings, and returns false once nothing does. */
  ring?(out: Float32Array): boolean;
  /** It is never used again. */
  release?(): void;
}

interface Timed {
  ms: number;
  lengthMs: number;
}

/** More than any phone could play at once. */
const MOST_AT_ONCE = 8;

/** Follows which of a list's items are sounding. */
export class Running<Item extends Timed> {
  private next = 0;
  private items: Item[] = [];

  constructor(private readonly all: readonly Item[]) {}

  rewind(): void {
    this.next = 0;
    this.items = [];
  }

  /** Those that sound between two moments, which come later with each call. */
  between(fromMs: number, toMs: number): readonly Item[] {
    const isOn = ({ ms, lengthMs }: Timed) => ms + lengthMs > fromMs;
    this.items = this.items.filter(isOn);
    for (let item; (item = this.all[this.next]) && item.ms < toMs; this.next++)
      if (isOn(item) && this.items.length < MOST_AT_ONCE) this.items.push(item);
    return this.items;
  }
}

/** Rises from 0 and falls back at a sound's two ends, so that neither clicks. */
export function envelopeAt(ms: number, lengthMs: number, rampMs: number): number {
  return Math.max(0, Math.min(1, ms / rampMs, (lengthMs - ms) / rampMs));
}
