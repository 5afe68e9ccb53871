import fc from 'fast-check';
import { expect, test } from 'vitest';
import { BLACK, greenOf, rgba, WHITE } from './colour';
import { resampler } from './resampler';
import { Smoother } from './smoother';
import { spriteFrom } from './sprite';

const side = fc.integer({ min: 1, max: 12 });
const colour = fc.constantFrom(BLACK, WHITE, rgba(200, 40, 40), rgba(40, 90, 200));
const pixelsFor = ({ width, height }) =>
  fc
    .array(colour, { minLength: width * height, maxLength: width * height })
    .map((pixels) => Int32Array.from(pixels));
const anySize = fc.record({ width: side, height: side });
const anyPicture = anySize.chain((size) => pixelsFor(size).map((pixels) => ({ ...size, pixels })));

function smoothed(picture, zoom: number) {
  const smoother = new Smoother(picture, zoom);
  smoother.enlarge(picture.pixels);
  return smoother;
}

test('a resized pixel is the mean of the area that it covers', () => {
  fc.assert(
    fc.property(anyPicture, anySize, (from, to) => {
      const resized = resampler(from, to)(from.pixels);
      // Enlarged by the new size, the picture divides evenly among the new pixels.
      const fine = (x, y) =>
        from.pixels[Math.floor(y / to.height) * from.width + Math.floor(x / to.width)];
      const errors = Array.from(resized, (pixel, at) => {
        const [left, top] = [(at % to.width) * from.width, Math.floor(at / to.width) * from.height];
        const area = spriteFrom(from.width, from.height, (x, y) => fine(left + x, top + y)).pixels;
        return Math.abs(
          greenOf(pixel) - area.reduce((sum, one) => sum + greenOf(one), 0) / area.length,
        );
      });
      expect(Math.max(...errors)).toBeLessThan(6);
    }),
  );
});

test.each([2, 3, 4])('at %i times, the filter leaves a box and a lone dot square', (zoom) => {
  const colourAt = (x, y) =>
    (x > 1 && x < 6 && y > 1 && y < 6) || (x === 9 && y === 9) ? BLACK : WHITE;
  const sharp = spriteFrom(12 * zoom, 12 * zoom, (x, y) =>
    colourAt(Math.floor(x / zoom), Math.floor(y / zoom)),
  );
  expect(smoothed(spriteFrom(12, 12, colourAt), zoom).pixels).toEqual(sharp.pixels);
});

test.each([
  [1, 1],
  [1, 2],
  [2, 1],
])('the filter makes a straight line of steps %i across and %i down', (across, down) => {
  const zoom = 4;
  const stairs = spriteFrom(24, 24, (x, y) =>
    Math.floor(x / across) > Math.floor(y / down) ? BLACK : WHITE,
  );
  const { pixels, width } = smoothed(stairs, zoom);
  const lightIn = (y) =>
    pixels
      .subarray(y * width, (y + 1) * width)
      .reduce((sum, pixel) => sum + greenOf(pixel) / 255, 0);
  for (let y = 4 * zoom; y < 8 * zoom; y++)
    expect(lightIn(y + 1) - lightIn(y)).toBeCloseTo(across / down, 1);
});

test('a picture is filtered the same whatever came before it', () => {
  fc.assert(
    fc.property(anyPicture, fc.array(fc.tuple(fc.nat(), colour)), (picture, changes) => {
      const smoother = smoothed(picture, 3);
      const pixels = picture.pixels.slice();
      for (const [at, changed] of changes) {
        pixels[at % pixels.length] = changed;
        smoother.enlarge(pixels);
      }
      expect(smoother.pixels.join()).toBe(smoothed({ ...picture, pixels }, 3).pixels.join());
    }),
  );
});
