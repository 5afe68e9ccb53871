import type { Words } from '../../common/language/words';
import { inset, type Rect } from '../base/geometry';
import type { Font } from '../gfx/font';

/** The ground behind a line of text, made taller if accents or ideographs would reach its edge. */
export function withHeadroom(ground: Rect, font: Font, words: Words): Rect {
  const clearRows = ((ground.height - font.capHeight) >> 1) - font.overhangOf(words).above;
  return clearRows > 0 ? ground : inset(ground, 0, -1);
}
