import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { contains, rect, shift } from '../../../base/geometry';
import { BLACK, CLEAR, rgba, WHITE } from '../../../gfx/colour';
import { blit, cut } from './blit';
import { arc, drawCurve, fillCurve, roundRect } from './curves';
import { drawLine, drawRect, fillRect, fillTriangle } from './lines';
import { pictureOf } from './picture';
import { boundsOf, clearRaster, targetOf } from './raster';
import { metricsOf } from './text/metrics';
import { drawText } from './text/writing';
import { transformedPart } from './transform';

const SIDE = 40;
const MAX_INT = 2 ** 31 - 1;
const at = (x, y) => ({ x, y });

function drawn(draw, { width = SIDE, height = SIDE, clip, isDotted = false } = {}) {
  const raster = clearRaster(width, height);
  const touched = draw({ ...targetOf(raster, clip), colour: BLACK, isDotted });
  return {
    ...raster,
    touched,
    has: (x, y) => contains(boundsOf(raster), { x, y }) && raster.pixels[y * width + x] !== CLEAR,
  };
}

function expectArt(art, draw, isDotted = false) {
  const rows = art.split(' ');
  const { has } = drawn(draw, { isDotted, width: rows[0].length, height: rows.length });
  expect(rows.map((row, y) => Array.from(row, (_, x) => (has(x, y) ? '#' : '.')).join(''))).toEqual(
    rows,
  );
}

const POINTS = Array.from({ length: SIDE * SIDE }, (_, place) =>
  at(place % SIDE, Math.floor(place / SIDE)),
);
const between = (min, max) => fc.integer({ min, max });
const areas = (place, length) => fc.record({ x: place, y: place, width: length, height: length });

describe('golden pixels', () => {
  test('a fill is as large as asked, and an outline one more', () => {
    expectArt('..... .###. .###. .....', (pen) => fillRect(pen, rect(1, 1, 3, 2)));
    expectArt('..... .#### .#..# .####', (pen) => drawRect(pen, rect(1, 1, 3, 2)));
    expectArt('#. ..', (pen) => drawRect(pen, rect(0, 0, 0, 0)));
    expectArt(
      '.. ..',
      (pen) => drawRect(pen, rect(1, 1, -1, 0)) + fillRect(pen, rect(1, 0, -1, 2)),
    );
  });

  test('a line has both its ends, and dots leave out every other pixel', () => {
    expectArt('##..... ..###.. .....##', (pen) => drawLine(pen, at(6, 2), at(0, 0)));
    expectArt('#.#.#.', (pen) => drawLine(pen, at(0, 0), at(5, 0)), true);
  });

  test('a triangle has its edges, and is never dotted', () => {
    const corners = [at(0, 0), at(3, 0), at(0, 3)];
    expectArt('####. ###.. ##... #.... .....', (pen) => fillTriangle(pen, corners), true);
  });

  test('arcs go anticlockwise from three o’clock', () => {
    const area = rect(0, 0, 4, 4);
    expectArt('.##. #### #### .##.', (pen) => fillCurve(pen, arc(area, 77, 360)));
    expectArt('..#. ..## .... ....', (pen) => fillCurve(pen, arc(area, 0, 90)));
    expectArt('.... .... ..## ..#.', (pen) => fillCurve(pen, arc(area, 720, -90)));
    expectArt('.##. #### ##.. .#..', (pen) => fillCurve(pen, arc(area, 0, 270)));
    expectArt('.###. #...# #...# ..... .....', (pen) => drawCurve(pen, arc(area, 0, 180)));
    expectArt('.... ....', (pen) => fillCurve(pen, arc(area, 90, 0)));
  });

  test('45 degrees points at the corner, however wide the arc', () => {
    const { has } = drawn((pen) => fillCurve(pen, arc(rect(0, 0, 40, 10), 0, 45)));
    expect([has(32, 2), has(28, 2)]).toEqual([true, false]);
  });

  test('a round rectangle loses its corners', () => {
    expectArt('.####. ###### ###### .####.', (pen) =>
      fillCurve(pen, roundRect(rect(0, 0, 6, 4), 4, 4)),
    );
  });
});

describe('curves', () => {
  const small = areas(between(1, 5), between(1, 30));

  test('an ellipse takes the pixels whose centres are inside it', () => {
    fc.assert(
      fc.property(between(8, 20), between(8, 20), (width, height) => {
        const { has } = drawn((pen) => fillCurve(pen, arc(rect(0, 0, width, height), 0, 360)));
        const isInside = ({ x, y }) =>
          ((2 * x + 1) / width - 1) ** 2 + ((2 * y + 1) / height - 1) ** 2 <= 1;
        expect(POINTS.filter(({ x, y }) => has(x, y))).toEqual(POINTS.filter(isInside));
      }),
    );
  });

  test('an outline closes round its fill with no gap, and reaches one pixel further', () => {
    fc.assert(
      fc.property(small, between(0, 40), between(0, 40), (area, across, down) => {
        const curve = roundRect(area, across, down);
        const [fill, line] = [fillCurve, drawCurve].map((draw) => drawn((pen) => draw(pen, curve)));
        const outside = new Set([0]);
        for (const place of outside) {
          for (const next of [place - 1, place + 1, place - SIDE, place + SIDE])
            if (POINTS[next] && !line.pixels[next]) outside.add(next);
        }
        const isWrong = ({ x, y }, place) =>
          !line.has(x, y) && fill.has(x, y) === outside.has(place);
        expect(POINTS.filter(isWrong)).toEqual([]);
        const inked = POINTS.filter(({ x, y }) => line.has(x, y));
        const spread = (axis) =>
          [Math.min, Math.max].map((end) => end(...inked.map((point) => point[axis])));
        expect([spread('x'), spread('y')]).toEqual([
          [area.x, area.x + area.width],
          [area.y, area.y + area.height],
        ]);
      }),
    );
  });
});

describe('everything that is drawn', () => {
  const picture = pictureOf({
    width: 9,
    height: 7,
    pixels: Int32Array.from({ length: 63 }, (_, place) => rgba(place, 0, 0)),
  });
  const font = {
    ...metricsOf({ width: 240, height: 320 }, 'large'),
    isItalic: true,
    isUnderlined: true,
  };
  const far = (area) => at(area.x + area.width, area.y + area.height);
  const DRAWINGS = Object.entries({
    line: (pen, area) => drawLine(pen, area, far(area)),
    rectangle: drawRect,
    'filled rectangle': fillRect,
    triangle: (pen, area, a, b) =>
      fillTriangle(pen, [area, far(area), at(area.x + a, area.y + (b % 30))]),
    arc: (pen, area, a, b) => drawCurve(pen, arc(area, a, b)),
    'filled arc': (pen, area, a, b) => fillCurve(pen, arc(area, a, b)),
    'round rectangle': (pen, area, a, b) => drawCurve(pen, roundRect(area, a, b)),
    'filled round rectangle': (pen, area, a, b) => fillCurve(pen, roundRect(area, a, b)),
    picture: (pen, { x, y }, a) => blit(pen, picture, rect(1, 2, 7, 4), a & 7, x, y),
    text: (pen, { x, y }) => drawText(pen, font, 'Éj国', x, y, BLACK),
  });

  test.each(DRAWINGS)('%s is only cut by a clip, and only moved by a move', (_, draw) => {
    const near = areas(between(-20, 35), between(-5, 50));
    const angle = between(-400, 400);
    fc.assert(
      fc.property(near, near, angle, angle, fc.boolean(), (area, clip, a, b, isDotted) => {
        const cutOff = drawn((pen) => draw(pen, area, a, b), { clip, isDotted });
        const whole = drawn((pen) => draw(pen, shift(area, 61, 47), a, b), {
          width: 160,
          height: 160,
          isDotted,
        });
        const expected = POINTS.map(({ x, y }) =>
          contains(clip, { x, y }) ? whole.pixels[(y + 47) * 160 + x + 61] : CLEAR,
        );
        expect(cutOff.pixels.join()).toBe(expected.join());
      }),
    );
  });

  test.each(DRAWINGS)(
    '%s takes little work and keeps to the clip, whatever its numbers',
    (_, draw) => {
      const any = fc.oneof(
        fc.integer(),
        between(-50, 50),
        fc.constantFrom(MAX_INT, ~MAX_INT, -(2 ** 30)),
      );
      const clip = rect(5, 5, 20, 20);
      fc.assert(
        fc.property(areas(any, any), any, any, (area, a, b) => {
          const { has, touched } = drawn((pen) => draw(pen, area, a, b), { clip });
          expect(touched).toBeLessThan(SIDE * SIDE);
          expect(POINTS.filter((point) => has(point.x, point.y) && !contains(clip, point))).toEqual(
            [],
          );
        }),
      );
    },
  );

  test('a line between the ends of the numbers passes through the screen', () => {
    expectArt('#.. .#. ..#', (pen) => drawLine(pen, at(-MAX_INT, -MAX_INT), at(MAX_INT, MAX_INT)));
  });
});

describe('pictures', () => {
  const mirror = (rows) => rows.map((row) => row.toReversed());
  const turn = (rows) => rows[0].map((_, x) => rows.map((row) => row[x]).toReversed());
  /** By their numbers in the specification. A turn is a quarter, clockwise. */
  const STEPS = [
    [],
    [mirror, turn, turn],
    [mirror],
    [turn, turn],
    [mirror, turn, turn, turn],
    [turn],
    [turn, turn, turn],
    [mirror, turn],
  ];
  const source = {
    width: 9,
    height: 9,
    pixels: Int32Array.from({ length: 81 }, (_, place) => place),
  };

  test('each transform is its mirror and turns, and a part goes where its pixels do', () => {
    fc.assert(
      fc.property(areas(between(0, 4), between(2, 5)), between(0, 7), (region, transform) => {
        const rows = Array.from({ length: region.height }, (_row, y) =>
          Array.from({ length: region.width }, (_, x) => (region.y + y) * 9 + region.x + x),
        );
        const expected = STEPS[transform].reduce((result, step) => step(result), rows);
        const { width, pixels } = cut(source, region, transform);
        expect([width, ...pixels]).toEqual([expected[0].length, ...expected.flat()]);
        const { x, y } = transformedPart(rect(1, 0, 1, 1), region, transform);
        expect(expected[y][x]).toBe(rows[0][1]);
      }),
    );
  });

  test.each([
    ['opaque', BLACK, BLACK],
    ['masked', rgba(9, 9, 9, 0), WHITE],
    ['blended', rgba(255, 0, 0, 51), rgba(255, 204, 204)],
  ])('a picture that is %s shows as it should', (coverage, colour, expected) => {
    const picture = pictureOf({ width: 2, height: 1, pixels: Int32Array.of(BLACK, colour) });
    const raster = { width: 2, height: 1, pixels: Int32Array.of(WHITE, WHITE) };
    blit(targetOf(raster), picture, boundsOf(picture), 0, 0, 0);
    expect([picture.coverage, ...raster.pixels]).toEqual([coverage, BLACK, expected]);
  });
});
