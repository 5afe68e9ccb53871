import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Animation } from './animation';
import { Camera } from './camera';
import { rgba } from './colour';
import { rect } from '../base/geometry';
import { spriteFrom } from './sprite';
import { Surface } from './surface';
import { drawTiles } from './tiled-layer';

test('each pixel of a view shows the tile that lies under it, wherever the layer is', () => {
  const offset = fc.integer({ min: -90, max: 90 });
  const colourOf = (column, row) => rgba(column & 255, row & 255, 0);
  const property = fc.property(offset, offset, fc.boolean(), (x, y, isOpaque) => {
    const surface = new Surface(30, 20);
    const tileAt = (column, row) => spriteFrom(7, 5, () => colourOf(column, row));
    drawTiles(surface, rect(2, 0, 28, 20), {
      origin: { x, y },
      tile: { width: 7, height: 5 },
      isOpaque,
      tileAt,
    });
    const expected = spriteFrom(30, 20, (atX, atY) =>
      atX < 2 ? 0 : colourOf(Math.floor((atX - x) / 7), Math.floor((atY - y) / 5)),
    );
    expect(surface.pixels.join()).toBe(expected.pixels.join());
  });
  fc.assert(property);
});

test('an animation loops or plays once, and paints each frame only once', () => {
  const painted = [];
  const animation = new Animation(4, 400, (share) => {
    painted.push(share);
    return new Surface(1 + 4 * share, 1);
  });
  expect([0, 199, 399, 400, -1].map((ms) => animation.looping(ms).width)).toEqual([1, 2, 4, 1, 4]);
  expect([-1, 0, 400].map((ms) => animation.once(ms)?.width)).toEqual([undefined, 1, undefined]);
  expect(painted).toEqual([0, 0.25, 0.75]);
});

test('a camera shows the same part of the world at any scale', () => {
  const world = { width: 2000, height: 500 };
  const [large, small] = [1, 0.5].map(
    (scale) => new Camera(rect(0, 0, 240 * scale, 320 * scale), scale, world, { x: 1000, y: 20 }),
  );
  expect(large.seen).toEqual(rect(880, 0, 240, 320));
  expect(small.seen).toEqual(large.seen);
  expect(small.toScreen({ x: 1000, y: 20 })).toEqual({ x: 60, y: 10 });
  expect([small.sees({ x: 870, y: 0 }), small.sees({ x: 870, y: 0 }, 10)]).toEqual([false, true]);
});
