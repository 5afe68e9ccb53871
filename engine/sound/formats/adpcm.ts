// The two kinds of four-bit samples that phones used.
import { clamp } from '../../base/geometry';
import { viewOf } from './score';

const FULL_SCALE = 0x8000;
const SIGN = 8;

const toSample = (value: number) => clamp(value, -FULL_SCALE, FULL_SCALE - 1);

/** The low half of each byte comes first. */
const nibbleAt = (bytes: Uint8Array, at: number) => ((bytes[at >> 1] ?? 0) >> (4 * (at & 1))) & 0xf;

/** The IMA's table. */
const IMA_STEPS = [
  7, 8, 9, 10, 11, 12, 13, 14, 16, 17, 19, 21, 23, 25, 28, 31, 34, 37, 41, 45, 50, 55, 60, 66, 73,
  80, 88, 97, 107, 118, 130, 143, 157, 173, 190, 209, 230, 253, 279, 307, 337, 371, 408, 449, 494,
  544, 598, 658, 724, 796, 876, 963, 1060, 1166, 1282, 1411, 1552, 1707, 1878, 2066, 2272, 2499,
  2749, 3024, 3327, 3660, 4026, 4428, 4871, 5358, 5894, 6484, 7132, 7845, 8630, 9493, 10442, 11487,
  12635, 13899, 15289, 16818, 18500, 20350, 22385, 24623, 27086, 29794, 32767,
];
const IMA_MOVES = [-1, -1, -1, -1, 2, 4, 6, 8];
/** Each channel's head, and each run of its samples, is so long. */
const IMA_WORD_BYTES = 4;
const NIBBLES_IN_WORD = 2 * IMA_WORD_BYTES;

export function imaSamplesIn(blockBytes: number, channels: number): number {
  const words = Math.floor(blockBytes / (IMA_WORD_BYTES * channels));
  return words > 0 ? 1 + (words - 1) * NIBBLES_IN_WORD : 0;
}

/** Adds one channel's share of a block to `out`. */
export function addImaBlock(
  block: Uint8Array,
  channel: number,
  channels: number,
  out: Float32Array,
): void {
  const count = imaSamplesIn(block.length, channels);
  if (count === 0) return;
  let value = viewOf(block).getInt16(IMA_WORD_BYTES * channel, true);
  let index = block[IMA_WORD_BYTES * channel + 2] ?? 0;
  for (let at = 0; at < count; at++) {
    out[at] = (out[at] ?? 0) + value / FULL_SCALE / channels;
    const word = (1 + Math.floor(at / NIBBLES_IN_WORD)) * channels + channel;
    const nibble = nibbleAt(block, word * NIBBLES_IN_WORD + (at % NIBBLES_IN_WORD));
    index = clamp(index, 0, IMA_STEPS.length - 1);
    const change = ((2 * (nibble % SIGN) + 1) * (IMA_STEPS[index] ?? 0)) >> 3;
    value = toSample(nibble & SIGN ? value - change : value + change);
    index += IMA_MOVES[nibble % SIGN] ?? 0;
  }
}

const YAMAHA_STEP = { least: 127, most: 24_576 };
/** In 256ths. */
const YAMAHA_GROWTH = [230, 230, 230, 230, 307, 409, 512, 614];

export function decodeYamaha(bytes: Uint8Array): Float32Array {
  let value = 0;
  let step = YAMAHA_STEP.least;
  return Float32Array.from({ length: 2 * bytes.length }, (_, at) => {
    const nibble = nibbleAt(bytes, at);
    const change = ((2 * (nibble % SIGN) + 1) * step) >> 3;
    value = toSample(nibble & SIGN ? value - change : value + change);
    step = clamp(
      (step * (YAMAHA_GROWTH[nibble % SIGN] ?? 0)) >> 8,
      YAMAHA_STEP.least,
      YAMAHA_STEP.most,
    );
    return value / FULL_SCALE;
  });
}
