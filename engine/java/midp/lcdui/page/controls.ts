// The faces of things in a form that can be worked.
import type { PhoneKey } from '../../../../../common/keys';
import type { Words } from '../../../../../common/language/words';
import { centreOf, inset, rightOf, type Point, type Rect } from '../../../../base/geometry';
import { withOpacity } from '../../../../gfx/colour';
import { drawArrow, fillBox, strokeBox } from '../../../../gfx/shapes';
import { drawHighlight, METRICS } from '../../../../ui/chrome';
import type { Look } from './look';
import { inkOf } from './option-row';
import { drawPicture, placeIn, sizeWithin, type Picture } from './pictures';
import type { Row } from './scroller';
import { ALIGN, labelIn } from './text';

export const SIDEWAYS: Partial<Record<PhoneKey, 1 | -1>> = { left: -1, right: 1 };

/** The ground of a button or a stepper. */
export function drawPlate({ screen }: Look, area: Rect, isFocused: boolean): void {
  if (isFocused) drawHighlight(screen, area);
  else if (screen.isMono) strokeBox(screen, area, screen.theme.text);
  else fillBox(screen, area, withOpacity(screen.theme.text, 0.14), screen.pick(METRICS).radius);
}

/** The edge of a field or a picture, which is thicker when it has the focus. */
export function drawEdge({ screen }: Look, area: Rect, isFocused: boolean): void {
  const { text, accent } = screen.theme;
  if (isFocused) strokeBox(screen, area, accent, 2);
  else strokeBox(screen, area, screen.isMono ? text : withOpacity(text, 0.45));
}

/** A value between two arrows. */
export function stepperRow(look: Look, text: Words, picture: Picture | null = null): Row {
  const { screen, margin, gap } = look;
  const arrow = screen.pick({ mono: 3, small: 3, medium: 4, large: 6 });
  const icon = picture && sizeWithin(picture.image, look.width >> 2, look.width >> 2);
  const iconWidth = icon ? icon.width + gap : 0;
  const words = labelIn(look, 'body', text, look.width - 2 * (2 * margin + arrow) - iconWidth);
  return {
    height: Math.max(words.height, icon?.height ?? 0) + margin + 1,
    draw(whole, clip, isFocused) {
      const area = { ...whole, height: whole.height - 1 };
      const [ink, { y }] = [inkOf(look, isFocused), centreOf(area)];
      drawPlate(look, area, isFocused);
      drawArrow(screen, { x: area.x + margin, y }, 'left', arrow, ink);
      drawArrow(screen, { x: rightOf(area) - margin - 1, y }, 'right', arrow, ink);
      const both = { width: iconWidth + words.width, height: area.height };
      const middle = placeIn(inset(area, margin, 0), both, ALIGN.centre);
      if (picture && icon) drawPicture(look, picture, placeIn(middle, icon, ALIGN.left));
      words.draw(placeIn(middle, words, ALIGN.right), clip, ink, ALIGN.centre);
    },
  };
}

/** The key that a tap on a stepper stands for. */
export const stepperKeyAt = (point: Point, area: Rect): PhoneKey =>
  point.x < area.x + area.width / 3 ? 'left' : 'right';
