import { expect, test } from 'vitest';
import { requireHandset } from '../../common/handsets';
import { startMidlet } from '../../test/java/midlet-rig';
import { BLACK, greenOf, redOf, rgba, WHITE } from '../gfx/colour';
import { setSmooth } from '../gfx/scaling';
import { Screen } from '../gfx/screen';
import { spriteFrom } from '../gfx/sprite';
import { drawMidlet } from './draw-midlet';
import { drawFitted, pixelAt, placeOf } from './fit-picture';
import { lookOn } from './midp/lcdui/page/look';

function drawn(
  handset,
  width,
  height,
  softKeys = {},
  colourAt = (x, y) => ((x + y) % 2 ? BLACK : WHITE),
) {
  const screen = new Screen(requireHandset(handset).screen);
  const place = drawMidlet(
    lookOn(startMidlet('Tiny').machine.vm, screen),
    screen.bounds,
    spriteFrom(width, height, colourAt),
    softKeys,
    () => {},
  );
  return { screen, place };
}

test.each([
  [240, 320, { x: 0, y: 0, width: 240, height: 320 }],
  [120, 160, { x: 0, y: 0, width: 240, height: 320 }],
  [112, 128, { x: 8, y: 32, width: 224, height: 256 }],
  [176, 208, { x: 0, y: 18, width: 240, height: 284 }],
  [480, 320, { x: 0, y: 80, width: 240, height: 160 }],
])('a picture of %i×%i fills what it can of a large LCD', (width, height, place) => {
  expect(drawn('ruby', width, height).place).toEqual(place);
});

test('labels never shrink a picture that fits exactly, and can be clicked', () => {
  const { screen, place } = drawn('ruby', 240, 320, { left: 'Next', right: 'Exit' });
  expect(place).toEqual(screen.bounds);
  expect(new Set(screen.pixels.subarray(0, 240 * 300))).toEqual(new Set([BLACK, WHITE]));
  const keys = [2, 120, 238].map((x) => screen.targetAt({ x, y: 316 })?.key);
  expect(keys).toEqual(['softLeft', undefined, 'softRight']);
});

test('on mono, grey is a pattern', () => {
  const { screen } = drawn('mono', 96, 65, {}, () => 0xff808080 | 0);
  const dark = screen.pixels.filter((pixel) => pixel === BLACK).length;
  expect(dark / screen.pixels.length).toBeCloseTo(0.5, 1);
});

test.each([208, 320])(
  'labels in any script have their own glyphs, under a picture %i high',
  (height) => {
    const pictures = ['退出', '返回', 'Да', '??'].map((left) =>
      drawn('ruby', 240, height, { left }).screen.pixels.join(),
    );
    expect(new Set(pictures).size).toBe(4);
  },
);

test.each([
  ['ruby', 120, 160, true],
  ['ruby', 176, 208, true],
  ['ruby', 240, 320, false],
  ['ruby', 360, 640, false],
  ['mono', 48, 32, false],
])(
  'on %s, whether smooth scaling changes a picture of %i×%i is %s',
  (handset, width, height, changes) => {
    const screen = new Screen(requireHandset(handset).screen);
    const stairs = spriteFrom(width, height, (x, y) => (x > y ? BLACK : WHITE));
    const [sharp, smooth, sharpAgain] = [false, true, false].map((isOn) => {
      setSmooth(screen, isOn);
      drawFitted(screen, stairs, placeOf(stairs, screen.bounds));
      return screen.pixels.join();
    });
    expect([smooth !== sharp, sharpAgain === sharp]).toEqual([changes, true]);
  },
);

test.each([
  [112, 128],
  [176, 208],
  [101, 80],
])('a point on an enlarged picture of %i×%i is the pixel that shows there', (width, height) => {
  const { screen, place } = drawn('ruby', width, height, {}, (x, y) => rgba(x, y, 0));
  const corner = { x: place.x + place.width - 1, y: place.y + place.height - 1 };
  for (const point of [place, { x: 57, y: 130 }, { x: 200, y: 171 }, corner]) {
    const shown = screen.pixelAt(point.x, point.y);
    expect(pixelAt({ width, height }, place, point)).toEqual({
      x: redOf(shown),
      y: greenOf(shown),
    });
  }
});
