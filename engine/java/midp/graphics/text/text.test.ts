import { describe, expect, test } from 'vitest';
import { BLACK } from '../../../../gfx/colour';
import { clearRaster, targetOf } from '../raster';
import { FACES } from './face';
import { UNKNOWN, VARIANT } from './glyph';
import { metricsOf } from './metrics';
import { drawText, textWidth } from './writing';

const range = (first, last) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);
const decoded = (encoding, bytes) => new TextDecoder(encoding).decode(Uint8Array.from(bytes));
const GB2312 = range(0xa1, 0xf7).flatMap((row) => range(0xa1, 0xfe).flatMap((cell) => [row, cell]));
const WRITTEN = [
  String.fromCharCode(...range(0x21, 0x17f)),
  decoded('windows-1251', range(0x80, 0xff)),
  decoded('gbk', GB2312),
]
  .join('')
  .replaceAll(/[\p{C}\p{Z}\ufffd]/gu, '');

const SIZES = ['small', 'medium', 'large'];
const SCREENS = [
  [96, 65, [8, 9, 12]],
  [101, 80, [8, 9, 12]],
  [128, 128, [10, 12, 14]],
  [176, 208, [13, 16, 18]],
  [320, 240, [16, 19, 22]],
  [360, 640, [19, 22, 26]],
];

const MARGIN = 10;

/** The points that it inks, from the corner of its line. */
function inkOf(font, text) {
  const raster = clearRaster(textWidth(font, text) + 2 * MARGIN, font.height + 2 * MARGIN);
  drawText(targetOf(raster), font, text, MARGIN, MARGIN, BLACK);
  return [...raster.pixels].flatMap((colour, at) =>
    colour ? { x: (at % raster.width) - MARGIN, y: Math.floor(at / raster.width) - MARGIN } : [],
  );
}

test.each(Object.entries(FACES))('face %s has Latin, Cyrillic and GB2312', (_, face) => {
  const box = face.glyphOf(UNKNOWN, VARIANT.plain);
  const isLacking = (character) => {
    const glyph = face.glyphOf(character.charCodeAt(0), VARIANT.plain);
    return glyph === box || !glyph.rows.some(Boolean);
  };
  expect(Array.from(WRITTEN).filter(isLacking)).toEqual([]);
  expect(isLacking('\u0e01')).toBe(true);
});

describe.each(SCREENS)('on a screen of %i by %i', (width, height, heights) => {
  const fonts = SIZES.map((size) => metricsOf({ width, height }, size));

  test('lines are as high as on phones of that size', () => {
    expect(fonts.map((font) => font.height)).toEqual(heights);
  });

  test('capitals stand on the baseline, and text keeps within what it measures', () => {
    for (const font of fonts) {
      expect(Math.max(...inkOf(font, 'HЖ').map(({ y }) => y))).toBe(font.baseline - 1);
      const text = 'Wil Ж 09 开始';
      const isOutside = ({ x, y }) =>
        x < 0 || x >= textWidth(font, text) || y < 0 || y >= font.height;
      expect(inkOf(font, text).filter(isOutside)).toEqual([]);
    }
  });

  test('each style shows', () => {
    for (const font of fonts) {
      const styled = (style, text) => inkOf({ ...font, [style]: true }, text);
      for (const text of ['Hello', '开始'])
        expect(styled('isBold', text).length).toBeGreaterThan(inkOf(font, text).length);
      const leaning = styled('isItalic', 'H');
      expect(leaning[0].x).toBeGreaterThan(inkOf(font, 'H')[0].x);
      expect(styled('isUnderlined', ' ')).toHaveLength(textWidth(font, ' ') * font.scale);
      const widths = Array.from('iW .Ж', (letter) =>
        textWidth({ ...font, isMonospace: true }, letter),
      );
      expect(new Set(widths).size).toBe(1);
      expect(textWidth(font, '\r\n')).toBe(0);
    }
  });
});
