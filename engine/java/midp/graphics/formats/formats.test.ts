import { deflateSync } from 'node:zlib';
import fc from 'fast-check';
import { encode as encodePng } from 'fast-png';
import { encode as encodeJpeg } from 'jpeg-js';
import { GifReader, GifWriter } from 'omggif';
import { describe, expect, test } from 'vitest';
import { BLACK, blueOf, greenOf, redOf, rgba, WHITE } from '../../../../gfx/colour';
import { decodePicture } from '.';

const between = (min, max) => fc.integer({ min, max });
const listOf = (length, item) => fc.array(item, { minLength: length, maxLength: length });
const word = (value) => [24, 16, 8, 0].map((bits) => (value >> bits) & 0xff);
const pixelsOf = (file) => [...decodePicture(Uint8Array.from(file)).pixels];

/** Its sum is always wrong. */
const chunk = (type, body) => [...word(body.length), ...Buffer.from(type), ...body, 0, 0, 0, 0];

function png({ width, height, depth = 8, kind = 0, isInterlaced = false }, lines, ...extras) {
  const data = deflateSync(Uint8Array.from(lines));
  return [
    ...Buffer.from('\x89PNG\r\n\x1a\n', 'latin1'),
    ...chunk('IHDR', [...word(width), ...word(height), depth, kind, 0, 0, Number(isInterlaced)]),
    ...extras.flat(),
    ...chunk('IDAT', data.subarray(0, 1)),
    ...chunk('IDAT', data.subarray(1)),
    ...chunk('IEND', []),
  ];
}

/** The pass of each pixel in a square of eight, as the standard draws it. */
const ADAM7 = '16462646 77777777 56565656 77777777 36463646 77777777 56565656 77777777'.split(' ');

function linesOf(rows, depth, isInterlaced) {
  const passes = isInterlaced
    ? Array.from('1234567', (pass) =>
        rows.map((row, y) => row.filter((_, x) => ADAM7[y % 8][x % 8] === pass)),
      )
    : [rows];
  return passes.flat().flatMap((row) => {
    const bits = row
      .flat()
      .map((sample) => sample.toString(2).padStart(depth, '0'))
      .join('');
    const bytes = (bits.match(/.{1,8}/g) ?? []).map((byte) =>
      Number.parseInt(byte.padEnd(8, '0'), 2),
    );
    return bytes.length > 0 ? [0, ...bytes] : [];
  });
}

describe('PNG', () => {
  const PALETTE = Array.from({ length: 256 }, (_, index) => [index, 255 - index, 7]);
  const KINDS = [
    { kind: 0, channels: 1, depths: [1, 2, 4, 8, 16], colour: ([v]) => rgba(v, v, v) },
    { kind: 2, channels: 3, depths: [8, 16], colour: (levels) => rgba(...levels) },
    { kind: 3, channels: 1, depths: [1, 2, 4, 8], colour: (_, [index]) => rgba(...PALETTE[index]) },
    { kind: 4, channels: 2, depths: [8, 16], colour: ([v, alpha]) => rgba(v, v, v, alpha) },
    { kind: 6, channels: 4, depths: [8, 16], colour: (levels) => rgba(...levels) },
  ].flatMap(({ depths, ...kind }) => depths.map((depth) => ({ ...kind, depth })));

  test.each(KINDS)(
    'kind $kind of $depth bits, interlaced or not',
    ({ kind, channels, depth, colour }) => {
      const most = 2 ** depth - 1;
      const pictures = between(1, 11).chain((width) =>
        fc.array(listOf(width, listOf(channels, between(0, most))), {
          minLength: 1,
          maxLength: 11,
        }),
      );
      fc.assert(
        fc.property(pictures, fc.boolean(), (rows, isInterlaced) => {
          const header = { width: rows[0].length, height: rows.length, depth, kind, isInterlaced };
          const file = png(
            header,
            linesOf(rows, depth, isInterlaced),
            chunk('PLTE', PALETTE.flat()),
          );
          const levelsOf = (samples) => samples.map((sample) => Math.round((sample * 255) / most));
          expect(pixelsOf(file)).toEqual(
            rows.flat().map((samples) => colour(levelsOf(samples), samples)),
          );
        }),
        { numRuns: 20 },
      );
    },
  );

  test('every filter', () => {
    const lines = [
      [1, 10, 10, 250],
      [2, 1, 2, 3],
      [3, 5, 0, 0],
      [4, 20, 0, 1],
    ];
    const greys = pixelsOf(png({ width: 3, height: 4 }, lines.flat())).map(redOf);
    expect(greys).toEqual([10, 20, 14, 11, 22, 17, 10, 16, 16, 30, 30, 31]);
  });

  test('one colour may be clear, and is matched at its full depth', () => {
    const grey = png({ width: 2, height: 1, depth: 16 }, [0, 9, 1, 9, 2], chunk('tRNS', [9, 2]));
    expect(pixelsOf(grey)).toEqual([rgba(9, 9, 9), rgba(9, 9, 9, 0)]);
    const rgb = png(
      { width: 2, height: 1, kind: 2 },
      [0, 1, 2, 3, 1, 2, 4],
      chunk('tRNS', [0, 1, 0, 2, 0, 3]),
    );
    expect(pixelsOf(rgb)).toEqual([rgba(1, 2, 3, 0), rgba(1, 2, 4)]);
  });

  test('sloppy files are taken', () => {
    const extras = [
      chunk('tRNS', [255, 128, 255, 0, 0]),
      chunk('PLTE', [255, 255, 255, 1, 2, 3, 4]),
    ];
    const file = png({ width: 3, height: 1, kind: 3 }, [0, 0, 1, 9, 5, 5, 5], ...extras);
    const expected = [WHITE, rgba(1, 2, 3, 128), BLACK];
    const END_AND_SUMS = 20;
    for (const sloppy of [file, [...file, 1, 2, 3], file.slice(0, -END_AND_SUMS)])
      expect(pixelsOf(sloppy)).toEqual(expected);
  });

  test('one that is too large or stops short is refused', () => {
    const reserved = [];
    const decode = (width, height) =>
      decodePicture(Uint8Array.from(png({ width, height }, [0, 0])), (pixels) =>
        reserved.push(pixels),
      );
    expect([decode(60_000, 60_000), decode(0, 1), decode(1, 2)]).toEqual([null, null, null]);
    expect(reserved).toEqual([2]);
  });
});

function gif(width, height, indices, colours, options = {}) {
  const file = [];
  const palette = Array.from({ length: colours }, (_, index) => index * 0x010100);
  const writer = new GifWriter(file, width, height, { palette });
  writer.addFrame(0, 0, width, height, indices, options);
  return Uint8Array.from(file.slice(0, writer.end()));
}

describe('GIF', () => {
  test('is as omggif has it, even once its table of codes is full', () => {
    fc.assert(
      fc.property(
        between(1, 150),
        between(1, 8),
        fc.boolean(),
        fc.integer(),
        (side, bits, isInterlaced, seed) => {
          const indices = Array.from(
            { length: side * 64 },
            (_, at) => Math.imul(at * at + seed, 0x9e3779b1) >>> (32 - bits),
          );
          const file = gif(side, 64, indices, 2 ** bits, { transparent: 1 });
          const flags = new GifReader(file).frameInfo(0).data_offset - 1;
          if (isInterlaced) file[flags] |= 0x40;
          const expected = new Uint8Array(side * 64 * 4);
          new GifReader(file).decodeAndBlitFrameRGBA(0, expected);
          expect(Buffer.from(decodePicture(file).pixels.buffer).equals(expected)).toBe(true);
        },
      ),
      { numRuns: 40 },
    );
  });
});

const orange = () =>
  encodeJpeg(
    {
      width: 20,
      height: 10,
      data: new Uint8Array(new Int32Array(200).fill(rgba(250, 120, 10)).buffer),
    },
    95,
  ).data;

test('a JPEG has its size and colour', () => {
  const { width, height, pixels } = decodePicture(orange());
  const tens = [redOf, greenOf, blueOf].map((channel) => Math.round(channel(pixels[199]) / 10));
  expect([width, height, ...tens]).toEqual([20, 10, 25, 12, 1]);
});

test.each([
  [
    'PNG',
    encodePng({ width: 8, height: 8, data: Uint8Array.from({ length: 256 }, (_, at) => at * at) }),
  ],
  [
    'GIF',
    gif(
      8,
      8,
      Array.from({ length: 64 }, (_, at) => at % 3),
      4,
    ),
  ],
  ['JPEG', orange()],
])('a damaged %s is refused, or is of the size that was reserved', (_, whole) => {
  const damage = fc.array(fc.tuple(between(0, whole.length - 1), between(0, 255)), {
    maxLength: 4,
  });
  fc.assert(
    fc.property(damage, between(0, 20), (changes, lost) => {
      const file = Uint8Array.from(whole.subarray(0, whole.length - lost));
      for (const [at, byte] of changes) file[at] = byte;
      let reserved = 0;
      const raster = decodePicture(file, (pixels) => (reserved = pixels));
      expect(raster?.pixels.length ?? reserved).toBe(reserved);
    }),
    { numRuns: 300 },
  );
});
