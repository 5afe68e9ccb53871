import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { requireHandset } from '../../common/handsets';
import { follow } from './camera';
import { BLACK, blueOf, CLEAR, greenOf, hex, over, redOf, rgba, WHITE } from './colour';
import { reduceToDepth } from './depth';
import { FONTS } from './font';
import { rect } from '../base/geometry';
import { box, ellipse, paint, polygon } from './painter';
import { Screen } from './screen';
import { pixelArt, spriteFrom } from './sprite';
import { Surface } from './surface';

const byte = fc.nat(255);
const offset = fc.integer({ min: -70, max: 70 });
const area = fc.tuple(offset, offset, fc.nat(90), fc.nat(90)).map((sides) => rect(...sides));
const has = (a, x, y) => x >= a.x && x < a.x + a.width && y >= a.y && y < a.y + a.height;

describe('drawing', () => {
  test('fills and copies touch exactly the pixels inside the clip', () => {
    const property = fc.property(
      area,
      area,
      fc.constantFrom('fill', 'blit', 'copy'),
      (clip, shape, how) => {
        const surface = new Surface(64, 20);
        surface.within(clip, () => {
          if (how === 'fill') surface.fillRect(shape, WHITE);
          else
            surface[how](
              spriteFrom(shape.width, shape.height, () => WHITE),
              shape.x,
              shape.y,
            );
        });
        const expected = spriteFrom(64, 20, (x, y) =>
          has(clip, x, y) && has(shape, x, y) ? WHITE : CLEAR,
        );
        expect(surface.pixels.join()).toBe(expected.pixels.join());
      },
    );
    fc.assert(property, { numRuns: 400 });
  });

  test('blending agrees with the source-over formula', () => {
    const channels = fc.tuple(byte, byte, byte);
    fc.assert(
      fc.property(channels, channels, byte, (below, above, alpha) => {
        const blended = over(rgba(...below), rgba(...above, alpha));
        [redOf, greenOf, blueOf].forEach((channel, index) => {
          const exact = (above[index] * alpha + below[index] * (255 - alpha)) / 255;
          expect(Math.abs(channel(blended) - exact)).toBeLessThan(2);
        });
      }),
    );
  });

  test.each([
    ['an ellipse', ellipse(50, 50, 40, 20), Math.PI * 800],
    ['a box', box(10, 10, 50, 30), 1500],
    ['a triangle', polygon(0, [10, 10], [90, 10], [10, 70]), 2400],
  ])('%s is painted with its true area', (_, shape, expected) => {
    const covered = paint([[shape, BLACK]], 100).pixels.reduce(
      (sum, pixel) => sum + (pixel >>> 24) / 255,
      0,
    );
    expect(covered / expected).toBeCloseTo(1, 1.7);
  });

  test('a mistake in pixel art is named', () => {
    expect(() => pixelArt('## #')).toThrow('row 2 is not 2 wide');
    expect(() => pixelArt('#x')).toThrow('no colour for "x"');
  });

  test('the camera centres what fits, and stops at the edge of what does not', () => {
    const view = rect(10, 10, 100, 100);
    expect(follow(view, { width: 60, height: 300 }, { x: 0, y: 150 })).toEqual({ x: 30, y: -90 });
    expect(follow(view, { width: 300, height: 300 }, { x: 0, y: 300 })).toEqual({ x: 10, y: -190 });
  });
});

describe('colour depth', () => {
  const spec = requireHandset('ruby').screen;

  test.each([
    [12, 4096],
    [16, 65_536],
  ])('%i bits show %i colours', (depth, count) => {
    const screen = new Screen({ ...spec, depth, width: 240, height: 320 });
    // More shades in each channel than either depth has.
    const shade = (step, shades) => Math.round(((Math.floor(step) % shades) * 255) / (shades - 1));
    screen.pixels.set(
      screen.pixels.map((_, at) => rgba(shade(at, 34), shade(at / 34, 66), shade(at / 2244, 34))),
    );
    reduceToDepth(screen, 'Amber');
    expect(new Set(screen.pixels).size).toBe(count);
  });

  test('one bit shows ink and backlight', () => {
    const screen = new Screen(requireHandset('mono').screen);
    screen.fill(0, 0, 10, 10, WHITE);
    reduceToDepth(screen, 'Amber');
    expect([...new Set(screen.pixels)]).toEqual([hex('#f7b955'), hex('#38200a')]);
  });
});

test('wrapping loses no letter and overruns no line', () => {
  const fonts = fc.constantFrom(...Object.values(FONTS));
  fc.assert(
    fc.property(
      fonts,
      fc.string({ maxLength: 120, size: 'max' }),
      fc.integer({ min: 30, max: 200 }),
      (font, text, width) => {
        const lines = font.wrap(text, width);
        expect(lines.join('').replaceAll(' ', '')).toBe(text.replaceAll(' ', ''));
        expect(lines.filter((line) => font.widthOf(line) > width)).toEqual([]);
      },
    ),
  );
});

test.each(Object.entries(FONTS))('in %s, a line takes as many whole words as fit', (_, font) => {
  const width = font.widthOf('one two');
  expect(font.wrap('one two one two one', width)).toEqual(['one two', 'one two', 'one']);
  expect(font.wrap('one two', width - 1)).toEqual(['one', 'two']);
});

test('a screen picks its own value, even null, and a medium one falls back on the large', () => {
  const values = { mono: null, small: 0, large: 'large' };
  const picked = ['mono', 'ingot', 'slider', 'ruby'].map((id) =>
    new Screen(requireHandset(id).screen).pick(values),
  );
  expect(picked).toEqual([null, 0, 'large', 'large']);
});
