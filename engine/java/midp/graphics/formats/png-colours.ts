import { rgba, type Colour } from '../../../../gfx/colour';
import { viewOf } from './format';
import type { Chunks } from './png-chunks';

const OPAQUE = 0xff;
const KIND = { grey: 0, rgb: 2, indexed: 3, greyAndAlpha: 4, rgba: 6 };

export interface Colouring {
  channels: number;
  colourAt(row: Uint8Array, x: number): Colour;
}

type Sampler = (row: Uint8Array, place: number) => number;

function samplerOf(depth: number): Sampler {
  if (depth === 8) return (row, place) => row[place] ?? 0;
  if (depth === 16) return (row, place) => ((row[2 * place] ?? 0) << 8) | (row[2 * place + 1] ?? 0);
  if (![1, 2, 4].includes(depth)) throw new Error('Its depth is unknown.');
  return (row, place) => {
    const bit = place * depth;
    return ((row[bit >> 3] ?? 0) >> (8 - depth - (bit & 7))) & ((1 << depth) - 1);
  };
}

/** How the bytes of a row make colours. */
export function colouringOf(kind: number, depth: number, chunks: Chunks): Colouring {
  const { palette, transparency } = chunks;
  const sample = samplerOf(depth);
  const scale = OPAQUE / (2 ** depth - 1);
  const level: Sampler = (row, place) => Math.round(sample(row, place) * scale);
  const [clearFirst, clearGreen, clearBlue] = [0, 2, 4].map((at) =>
    at + 2 <= transparency.length ? viewOf(transparency).getUint16(at) : -1,
  );
  const grey = (value: number, alpha: number) => rgba(value, value, value, alpha);
  const colour = (row: Uint8Array, at: number, alpha: number) =>
    rgba(level(row, at), level(row, at + 1), level(row, at + 2), alpha);
  const isClear = (row: Uint8Array, at: number) =>
    sample(row, at) === clearFirst &&
    sample(row, at + 1) === clearGreen &&
    sample(row, at + 2) === clearBlue;
  const entry = (index: number) =>
    rgba(
      palette[3 * index] ?? 0,
      palette[3 * index + 1] ?? 0,
      palette[3 * index + 2] ?? 0,
      transparency[index],
    );

  switch (kind) {
    case KIND.grey:
      return {
        channels: 1,
        colourAt: (row, x) => grey(level(row, x), sample(row, x) === clearFirst ? 0 : OPAQUE),
      };
    case KIND.rgb:
      return {
        channels: 3,
        colourAt: (row, x) => colour(row, 3 * x, isClear(row, 3 * x) ? 0 : OPAQUE),
      };
    case KIND.indexed:
      return { channels: 1, colourAt: (row, x) => entry(sample(row, x)) };
    case KIND.greyAndAlpha:
      return { channels: 2, colourAt: (row, x) => grey(level(row, 2 * x), level(row, 2 * x + 1)) };
    case KIND.rgba:
      return { channels: 4, colourAt: (row, x) => colour(row, 4 * x, level(row, 4 * x + 3)) };
    default:
      throw new Error('Its kind of colour is unknown.');
  }
}
