// A line of words whose size depends on the language: longer than English, or with ink above its capitals.
import type { Words } from '../../common/language/words';
import { shift, type Rect } from '../base/geometry';
import type { Font } from '../gfx/font';
import type { Screen, TextStyle } from '../gfx/screen';

/** Every layout has room for these. */
const ASCII = /[ -~]/g;

/** How far accents and ideographs reach above the capitals. */
export function riseOf(font: Font, words: Words): number {
  return font.overhangOf(String(words).replace(ASCII, '')).above;
}

/** Of a strip behind words, which leaves `padding` clear of their ink. */
export function heightAround(font: Font, words: Words, padding: number): number {
  return font.capHeight + 2 * (riseOf(font, words) + padding);
}

/** For measuring what shares a line, with no less than a space between. */
export function sideBySide(left: Words, right: Words): string {
  return `${String(left)} ${String(right)}`;
}

/** Keeps within its box: in a smaller font if it is too wide, and lower if an accent would stick out. */
export function drawLabel(screen: Screen, words: Words, box: Rect, style: TextStyle): void {
  const font = style.font.fitting(words, box.width);
  const headroom = Math.max(0, (box.height - font.capHeight) >> 1);
  const drop = Math.max(0, riseOf(font, words) - headroom);
  screen.text(words, shift(box, 0, drop), { ...style, font });
}
