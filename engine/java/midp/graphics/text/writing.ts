import { bottomOf, rect, rightOf } from '../../../../base/geometry';
import type { Colour } from '../../../../gfx/colour';
import { fillRect, type Pen } from '../lines';
import type { Target } from '../raster';
import { FACES } from './face';
import { isLetter, VARIANT, type Glyph } from './glyph';
import type { Metrics } from './metrics';

/** Italics lean one pixel in so many rows. */
const ROWS_PER_SLANT = 4;
/** No glyph reaches further than this from its place in a line, before it is scaled. */
const OVERHANG = 8;

export interface Lettering extends Metrics {
  isBold: boolean;
  isItalic: boolean;
  isUnderlined: boolean;
  isMonospace: boolean;
}

function glyphOf(font: Lettering, code: number): Glyph {
  const variant = (font.isBold ? VARIANT.bold : 0) | (font.isMonospace ? VARIANT.monospace : 0);
  return FACES[isLetter(code) ? font.letters : font.ideographs].glyphOf(code, variant);
}

export function textWidth(font: Lettering, text: string): number {
  let width = 0;
  for (let at = 0; at < text.length; at++) width += glyphOf(font, text.charCodeAt(at)).advance;
  return width * font.scale;
}

function drawGlyph(pen: Pen, font: Lettering, glyph: Glyph, x: number, baseline: number): void {
  const { raster, clip, colour } = pen;
  const { scale, isItalic } = font;
  const top = baseline - glyph.top * scale;
  const bottom = Math.min(top + glyph.rows.length * scale, bottomOf(clip));
  for (let y = Math.max(top, clip.y); y < bottom; y++) {
    const mask = glyph.rows[Math.floor((y - top) / scale)] ?? 0;
    const lean = isItalic ? Math.floor((baseline - y) / ROWS_PER_SLANT) : 0;
    const left = x + glyph.left * scale + lean;
    const right = Math.min(left + (32 - Math.clz32(mask)) * scale, rightOf(clip));
    for (let column = Math.max(left, clip.x); column < right; column++)
      if ((mask >> ((column - left) / scale)) & 1)
        raster.pixels[y * raster.width + column] = colour;
  }
}

/** From the top left corner of its line. Returns about how many pixels it visited. */
export function drawText(
  { raster, clip }: Target,
  font: Lettering,
  text: string,
  x: number,
  y: number,
  colour: Colour,
): number {
  const { height, scale } = font;
  const reach = OVERHANG * scale;
  if (y - reach >= bottomOf(clip) || y + height + reach <= clip.y) return 0;
  const pen = { raster, clip, colour, isDotted: false };
  const baseline = y + font.baseline;
  let left = x;
  let touched = 0;
  for (let at = 0; at < text.length && left - reach < rightOf(clip); at++) {
    const glyph = glyphOf(font, text.charCodeAt(at));
    const advance = glyph.advance * scale;
    if (left + advance + reach > clip.x) {
      drawGlyph(pen, font, glyph, left, baseline);
      touched += advance * height;
    }
    left += advance;
  }
  if (font.isUnderlined)
    fillRect(pen, rect(x, Math.min(baseline + scale, y + height - scale), left - x, scale));
  return touched;
}
