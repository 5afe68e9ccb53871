// A GIF's first frame. omggif finds it, but does not unpack it: its LZW can be led into an endless
// loop by a damaged file, and complains on the console.
import { GifReader, type Frame } from 'omggif';
import { rgba } from '../../../../gfx/colour';
import type { Format } from './format';

const MAX_CODE_BITS = 12;
const MAX_CODES = 2 ** MAX_CODE_BITS;
const INTERLACE = [
  { first: 0, step: 8 },
  { first: 4, step: 8 },
  { first: 2, step: 4 },
  { first: 1, step: 2 },
];

/** Reads codes from the blocks that begin at `at`. Null when they run out. */
function codeReader(file: Uint8Array, at: number): (bits: number) => number | null {
  let leftInBlock = 0;
  let held = 0;
  let heldBits = 0;
  return (bits) => {
    for (; heldBits < bits; heldBits += 8, leftInBlock--) {
      leftInBlock ||= file[at++] ?? 0;
      if (leftInBlock === 0) return null;
      held |= (file[at++] ?? 0) << heldBits;
    }
    const code = held & ((1 << bits) - 1);
    held >>= bits;
    heldBits -= bits;
    return code;
  };
}

/** Each code stands for a stretch of what has been unpacked already. */
function unpack(file: Uint8Array, at: number, count: number): Uint8Array {
  const rootBits = Math.min(file[at] ?? 0, MAX_CODE_BITS - 1);
  const clearCode = 1 << rootBits;
  const endCode = clearCode + 1;
  const nextCode = codeReader(file, at + 1);
  const indices = new Uint8Array(count);
  // Where each code's stretch starts. It takes in the first index of the next.
  let starts: number[] = [];
  for (let to = 0; to < count;) {
    const highest = Math.min(endCode + starts.length, MAX_CODES - 1);
    const code = nextCode(32 - Math.clz32(highest));
    if (code === null || code === endCode) break;
    if (code > highest) throw new Error('It has a code that stands for nothing.');
    if (code === clearCode) {
      starts = [];
      continue;
    }
    if (starts.length < MAX_CODES) starts.push(to);
    if (code < clearCode) {
      indices[to++] = code;
      continue;
    }
    const last = starts[code - endCode] ?? 0;
    for (let from = starts[code - endCode - 1] ?? 0; from <= last; from++)
      indices[to++] = indices[from] ?? 0;
  }
  return indices;
}

function rowsOf({ height, interlaced }: Frame): number[] {
  return (interlaced ? INTERLACE : [{ first: 0, step: 1 }]).flatMap(({ first, step }) =>
    Array.from({ length: Math.ceil((height - first) / step) }, (_, row) => first + row * step),
  );
}

export const GIF: Format = {
  signature: [0x47, 0x49, 0x46],
  decode(file, makeRaster) {
    const reader = new GifReader(file);
    const frame = reader.frameInfo(0);
    const raster = makeRaster(
      Math.max(reader.width, frame.x + frame.width),
      Math.max(reader.height, frame.y + frame.height),
    );
    const palette = file.subarray(frame.palette_offset ?? file.length);
    const indices = unpack(file, frame.data_offset, frame.width * frame.height);
    rowsOf(frame).forEach((y, row) => {
      const start = (frame.y + y) * raster.width + frame.x;
      for (let x = 0; x < frame.width; x++) {
        const index = indices[row * frame.width + x] ?? 0;
        if (index === frame.transparent_index) continue;
        const at = 3 * index;
        raster.pixels[start + x] = rgba(
          palette[at] ?? 0,
          palette[at + 1] ?? 0,
          palette[at + 2] ?? 0,
        );
      }
    });
    return raster;
  },
};
