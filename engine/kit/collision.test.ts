import fc from 'fast-check';
import { expect, test } from 'vitest';
import { boxesTouch, distanceToBox, hasClearLine, isAground, nearestTo, slide } from './collision';
import { Terrain } from './terrain';

const WORLD = { width: 320, height: 320 };
const BOAT = { width: 26, height: 12 };
const valley = new Terrain(WORLD, 16, (x, y) => y >= 280 - Math.abs(x - 160));

test('boxes touch exactly when they share a unit square', () => {
  const box = fc.record({ x: fc.nat(12), y: fc.nat(12), half: fc.integer({ min: 1, max: 4 }) });
  const squares = ({ x, y, half }) =>
    Array.from(
      { length: 4 * half * half },
      (_, at) => `${x - half + (at % (2 * half))},${y - half + Math.floor(at / (2 * half))}`,
    );
  const size = ({ half }) => ({ width: 2 * half, height: 2 * half });
  fc.assert(
    fc.property(box, box, (a, b) => {
      expect(boxesTouch(a, size(a), b, size(b))).toBe(
        squares(a).some((square) => squares(b).includes(square)),
      );
    }),
  );
});

test('distances are to the nearest edge or corner', () => {
  const distances = [
    [0, 0],
    [20, 0],
    [16, 10],
  ].map(([x, y]) => distanceToBox({ x, y }, { x: 0, y: 0 }, BOAT));
  expect(distances).toEqual([0, 7, 5]);
  expect(
    nearestTo({ x: 0, y: 0 }, [
      { x: 5, y: 0 },
      { x: 3, y: 3 },
      { x: 0, y: 6 },
    ]),
  ).toEqual({ x: 3, y: 3 });
});

test('terrain follows its outline to within a tile, and goes on past its edges', () => {
  fc.assert(
    fc.property(fc.nat(319), fc.nat(319), (x, y) => {
      const below = y - (280 - Math.abs(x - 160));
      fc.pre(Math.abs(below) > 16);
      expect(valley.isSolid(x, y)).toBe(below > 0);
    }),
  );
  expect([valley.isSolid(160, 5000), valley.isSolid(160, -5000)]).toEqual([true, false]);
});

test('a sliding body never enters the ground', () => {
  const speed = fc.integer({ min: -200, max: 200 });
  const property = fc.property(fc.array(fc.tuple(speed, speed), { maxLength: 12 }), (legs) => {
    const body = { x: 160, y: 200, vx: 0, vy: 0 };
    for (const [vx, vy] of legs) {
      for (let tick = 0; tick < 40; tick++) slide(Object.assign(body, { vx, vy }), BOAT, valley);
      expect(isAground(valley, body.x, body.y, BOAT)).toBe(false);
    }
  });
  fc.assert(property);
});

test('a body rides up a slope that it is driven at', () => {
  const body = { x: 160, y: 240, vx: 0, vy: 0 };
  for (let tick = 0; tick < 200; tick++) slide(Object.assign(body, { vx: 60 }), BOAT, valley);
  expect(body.x).toBeGreaterThan(240);
  expect(body.y).toBeLessThan(200);
});

test('ground blocks a line of sight', () => {
  expect(hasClearLine(valley, { x: 160, y: 200 }, { x: 200, y: 100 }, 4)).toBe(true);
  expect(hasClearLine(valley, { x: 160, y: 250 }, { x: 300, y: 250 }, 4)).toBe(false);
});
