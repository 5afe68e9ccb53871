import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HANDSETS, requireHandset } from '../../common/handsets';
import { hex, WHITE } from './colour';
import { compositionFor } from './composition';
import { lcdPixelsOf } from './lcd';
import { Screen } from './screen';

const colourLcd = (width, height, depth = 24) => ({
  ...requireHandset('ruby').screen,
  width,
  height,
  depth,
});

const coloursOf = (screen, light = '') => new Int32Array(lcdPixelsOf(screen, light).buffer);

test.each(HANDSETS)('$id is composed at its own size', ({ screen }) => {
  expect(compositionFor(screen)).toMatchObject({ width: screen.width, height: screen.height });
});

test.each([
  [480, 640, 240, 'large'],
  [352, 416, 176, 'medium'],
  [320, 240, 320, 'medium'],
  [400, 240, 320, 'medium'],
  [400, 640, 360, 'large'],
  [132, 176, 128, 'small'],
  [101, 80, 96, 'mono'],
])('an LCD of %i×%i shows the picture that is %i wide', (width, height, pictureWidth, size) => {
  expect(compositionFor(colourLcd(width, height))).toMatchObject({ width: pictureWidth, size });
});

test('on any LCD the whole picture shows, each pixel as a square of one size', () => {
  const sizes = [fc.integer({ min: 128, max: 480 }), fc.integer({ min: 128, max: 640 })];
  const property = fc.property(...sizes, (width, height) => {
    const screen = new Screen(colourLcd(width, height));
    screen.fillRect(screen.bounds, WHITE);
    screen.plot(screen.width - 1, screen.height - 1, hex('#ff0000'));
    const colours = coloursOf(screen);
    const count = (colour) => colours.filter((pixel) => pixel === colour).length;
    const square = count(hex('#ff0000'));
    expect(colours).toHaveLength(width * height);
    expect(Number.isInteger(Math.sqrt(square)) && square > 0).toBe(true);
    expect(count(WHITE)).toBe((screen.width * screen.height - 1) * square);
  });
  fc.assert(property, { numRuns: 15 });
});

test('mono is lit by the chosen backlight, and by its first if it has none of that name', () => {
  const { screen: spec } = requireHandset('mono');
  const litBy = (light) => {
    const screen = new Screen(spec);
    screen.fillRect(screen.bounds, WHITE);
    return coloursOf(screen, light)[0];
  };
  expect(spec.lights.map(({ name }) => name)).toEqual(['Green', 'Amber', 'Blue']);
  for (const { name, backlight } of spec.lights) expect(litBy(name)).toBe(hex(backlight));
  expect(litBy('Pink')).toBe(litBy('Green'));
});
