import type { Words } from '../../common/language/words';
import { inset, type Rect } from '../base/geometry';
import type { Font } from '../gfx/font';
import { heightAround } from '../ui/label';

/** The ground behind a line of text, made taller if accents or ideographs would reach its edge. */
export function withHeadroom(ground: Rect, font: Font, words: Words): Rect {
  return ground.height >= heightAround(font, words, 1) ? ground : inset(ground, 0, -1);
}
