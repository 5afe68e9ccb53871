// Changes a picture's size by any amount. A new pixel is the mean of the area that it covers, so
// an enlargement is blended only where it straddles two pixels, and a reduction loses no thin line.
import type { Size } from '../base/geometry';
import { BLACK } from './colour';

const WHOLE = 256;
const RED_AND_BLUE = 0x00ff00ff;
const GREEN = 0x0000ff00;
/** Half a step in each channel, so that a mean is rounded and the picture does not darken. */
const HALF = { redAndBlue: 0x00800080, green: 0x00008000 };

/** Along one side: each new pixel takes `count` old ones from its `first`, by weights in 256ths. */
interface Taps {
  count: number;
  firsts: Int32Array;
  weights: Int32Array;
}

function tapsOf(from: number, to: number): Taps {
  const starts = Int32Array.from({ length: to }, (_, at) => Math.floor((at * from) / to));
  const count = Math.max(...starts.map((start, at) => Math.ceil(((at + 1) * from) / to) - start));
  const firsts = starts.map((start) => Math.min(start, from - count));
  // Differences of rounded sums add up to the whole exactly.
  const shareBefore = (old: number, at: number) =>
    Math.round(WHOLE * Math.max(0, Math.min(1, (old * to) / from - at)));
  const weights = Int32Array.from({ length: to * count }, (_, index) => {
    const at = Math.floor(index / count);
    const old = (firsts[at] ?? 0) + (index % count);
    return shareBefore(old + 1, at) - shareBefore(old, at);
  });
  return { count, firsts, weights };
}

/** Resizes each row and writes it as a column, so that doing it twice resizes both ways. */
function resizeAndTurn(from: Int32Array, to: Int32Array, rows: number, taps: Taps): void {
  const { count, firsts, weights } = taps;
  const width = from.length / rows;
  for (let row = 0; row < rows; row++) {
    for (let at = 0; at < firsts.length; at++) {
      const start = row * width + (firsts[at] ?? 0);
      let { redAndBlue, green } = HALF;
      for (let tap = 0; tap < count; tap++) {
        const colour = from[start + tap] ?? 0;
        const weight = weights[at * count + tap] ?? 0;
        redAndBlue = (redAndBlue + Math.imul(colour & RED_AND_BLUE, weight)) | 0;
        green = (green + Math.imul(colour & GREEN, weight)) | 0;
      }
      to[at * rows + row] = ((redAndBlue >> 8) & RED_AND_BLUE) | ((green >> 8) & GREEN) | BLACK;
    }
  }
}

/** Returns a function that resizes opaque pictures of one size. It reuses the array that it returns. */
export function resampler(from: Size, to: Size): (picture: Int32Array) => Int32Array {
  if (from.width === to.width && from.height === to.height) return (picture) => picture;
  const [columns, rows] = [tapsOf(from.width, to.width), tapsOf(from.height, to.height)];
  const turned = new Int32Array(to.width * from.height);
  const resized = new Int32Array(to.width * to.height);
  return (picture) => {
    resizeAndTurn(picture, turned, from.height, columns);
    resizeAndTurn(turned, resized, to.width, rows);
    return resized;
  };
}
