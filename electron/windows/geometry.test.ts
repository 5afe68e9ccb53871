import fc from 'fast-check';
import { expect, test } from 'vitest';
import { HANDSETS, requireHandset } from '../../common/handsets';
import { FLOATING_ZOOMS, VIEWS } from '../../common/settings';
import { DESK_MARGIN, TOOLBAR_HEIGHT } from '../../common/window-layout';
import {
  centreOf,
  fitBeside,
  fitInto,
  FRAME_ALLOWANCE,
  sizeNameOf,
  snugSize,
  type Look,
} from './geometry';

const RUBY = requireHandset('ruby');
const SIDEWAYS = { ...RUBY, width: 900, height: 400 };
const DESK: Look = { view: 'desk', handset: RUBY, floatingZoom: 100, onTop: false };

const coordinates = fc.integer({ min: -8000, max: 8000 });
const rectangles = fc.record({
  x: coordinates,
  y: coordinates,
  width: fc.integer({ min: 320, max: 7680 }),
  height: fc.integer({ min: 480, max: 4320 }),
});
const looks = fc.record({
  view: fc.constantFrom(...VIEWS),
  handset: fc.constantFrom(...HANDSETS, SIDEWAYS),
  floatingZoom: fc.constantFrom(...FLOATING_ZOOMS),
  onTop: fc.boolean(),
});

test('every look fits every work area, frame and all', () => {
  fc.assert(
    fc.property(looks, rectangles, (look, workArea) => {
      const { width, height } = snugSize(look, workArea);
      const frame = look.view === 'floating' ? 0 : FRAME_ALLOWANCE;
      expect(width).toBeLessThanOrEqual(workArea.width);
      expect(height + frame).toBeLessThanOrEqual(workArea.height);
    }),
  );
});

test('the desk has the phone’s shape, inside its margin and under its toolbar', () => {
  fc.assert(
    fc.property(looks, rectangles, ({ handset }, workArea) => {
      const { width, height } = snugSize({ ...DESK, handset }, workArea);
      const shape = (width - 2 * DESK_MARGIN) / (height - 2 * DESK_MARGIN - TOOLBAR_HEIGHT);
      expect(shape / (handset.width / handset.height)).toBeCloseTo(1, 1);
    }),
  );
});

test('a laptop’s whole height is used', () => {
  expect(snugSize(DESK, { width: 1366, height: 720 }).height).toBe(720 - FRAME_ALLOWANCE);
});

test('each step of zoom is larger than the last, on a monitor with room', () => {
  const heights = FLOATING_ZOOMS.map(
    (floatingZoom) =>
      snugSize({ ...DESK, view: 'floating', floatingZoom }, { width: 1920, height: 1040 }).height,
  );
  expect(heights).toEqual([...new Set(heights)].toSorted((a, b) => a - b));
});

test('a size that suits an upright handset is not forced on a sideways one', () => {
  expect(sizeNameOf({ ...DESK, handset: requireHandset('mono') })).toBe(sizeNameOf(DESK));
  expect(sizeNameOf({ ...DESK, handset: SIDEWAYS })).not.toBe(sizeNameOf(DESK));
});

test('a window from anywhere ends up wholly in the work area, no smaller than it must, and then stays put', () => {
  fc.assert(
    fc.property(rectangles, rectangles, (workArea, window) => {
      const fitted = fitInto(workArea, centreOf(window), window);
      expect(fitted.width).toBe(Math.min(window.width, workArea.width));
      expect(fitted.height).toBe(Math.min(window.height, workArea.height));
      expect(fitted.x).toBeGreaterThanOrEqual(workArea.x);
      expect(fitted.y).toBeGreaterThanOrEqual(workArea.y);
      expect(fitted.x + fitted.width).toBeLessThanOrEqual(workArea.x + workArea.width);
      expect(fitted.y + fitted.height).toBeLessThanOrEqual(workArea.y + workArea.height);
      expect(fitInto(workArea, centreOf(fitted), fitted)).toEqual(fitted);
    }),
  );
});

test.each([
  ['to the right of a phone on the left', 100, 500],
  ['to the left of a phone on the right', 1400, 600],
  ['against the edge when neither side has room', 760, 1120],
])('a second window opens %s', (_where, phoneX, x) => {
  const workArea = { x: 0, y: 0, width: 1920, height: 1040 };
  const phone = { x: phoneX, y: 100, width: 400, height: 800 };
  const size = { width: 800, height: 600 };
  expect(fitBeside(workArea, phone, size)).toEqual({ x, y: 200, ...size });
});
