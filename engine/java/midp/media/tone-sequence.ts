// ToneControl's sequences: pairs of a note or a command, and its value.
export const TONE = {
  silence: -1,
  version: -2,
  tempo: -3,
  resolution: -4,
  blockStart: -5,
  blockEnd: -6,
  playBlock: -7,
  setVolume: -8,
  repeat: -9,
};
export const MAX_VOLUME = 100;

const USUAL = { tempo: 30, resolution: 64 };
const LEAST_TEMPO = 5;
/** Its tempo is in whole notes a minute. */
const MINUTE_MS = 60_000;

class Pairs {
  private at = 0;

  constructor(private readonly values: Int8Array) {}

  get isAtEnd(): boolean {
    return this.at === this.values.length;
  }

  /** The next pair's value, if it is of a kind from `least` to `most`. */
  take(least: number, most = least): number | undefined {
    const kind = this.values[this.at];
    if (kind === undefined || kind < least || kind > most) return undefined;
    this.at += 2;
    return this.values[this.at - 1];
  }
}

/** In the sequence's units. Null if no sound event is next, and NaN if a wrong one is. */
function readEvent(pairs: Pairs, blocks: ReadonlyMap<number, number>): number | null {
  const block = pairs.take(TONE.playBlock);
  if (block !== undefined) return blocks.get(block) ?? NaN;
  const volume = pairs.take(TONE.setVolume);
  if (volume !== undefined) return volume >= 0 && volume <= MAX_VOLUME ? 0 : NaN;
  const times = pairs.take(TONE.repeat);
  const length = pairs.take(TONE.silence, Infinity);
  if (length === undefined) return times === undefined ? null : NaN;
  return length > 0 && (times ?? 1) > 0 ? length * (times ?? 1) : NaN;
}

/** NaN if there are none, or one is wrong. */
function readEvents(pairs: Pairs, blocks: ReadonlyMap<number, number>): number {
  let sum = readEvent(pairs, blocks) ?? NaN;
  for (let length; (length = readEvent(pairs, blocks)) !== null;) sum += length;
  return sum;
}

/** Null if it breaks the grammar. */
export function toneSequenceDurationMs(sequence: Uint8Array): number | null {
  const pairs = new Pairs(new Int8Array(sequence.buffer, sequence.byteOffset, sequence.length));
  if (pairs.take(TONE.version) !== 1) return null;
  const tempo = pairs.take(TONE.tempo) ?? USUAL.tempo;
  const resolution = pairs.take(TONE.resolution) ?? USUAL.resolution;
  if (tempo < LEAST_TEMPO || resolution < 1) return null;

  const blocks = new Map<number, number>();
  for (let block; (block = pairs.take(TONE.blockStart)) !== undefined;) {
    const length = readEvents(pairs, blocks);
    if (block < 0 || Number.isNaN(length) || pairs.take(TONE.blockEnd) !== block) return null;
    blocks.set(block, length);
  }
  const length = readEvents(pairs, blocks);
  return pairs.isAtEnd && !Number.isNaN(length)
    ? (length * MINUTE_MS) / (resolution * tempo)
    : null;
}
