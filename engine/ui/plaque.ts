import type { Words } from '../../common/language/words';
import { BLACK, darken, lighten, WHITE, withOpacity } from '../gfx/colour';
import { fittingFont } from '../gfx/font';
import {
  bottomOf,
  centreIn,
  clamp,
  inset,
  rect,
  rightOf,
  shift,
  type Rect,
  type Size,
} from '../base/geometry';
import { unbreakablePieces } from '../base/line-breaks';
import type { Screen } from '../gfx/screen';
import { fillBox } from '../gfx/shapes';
import { METRICS } from './chrome';
import { heightAround, riseOf } from './label';

/** A half stops short of the middle, where a camera holds the player, so that a sign does not flit. */
const HALF = 0.47;

/** The half of a field in which a sign leaves the player, who is at `y`, in view. */
export function halfAwayFrom(field: Rect, y: number): Rect {
  const height = Math.floor(HALF * field.height);
  return { ...field, height, y: y < field.y + height ? bottomOf(field) - height : field.y };
}

/** A word or two on a small sign in the middle of some room, as large as that room allows. Returns where. */
export function drawPlaque(screen: Screen, room: Rect, text: Words): Rect {
  const { theme, fonts, isMono } = screen;
  const { margin, radius } = screen.pick(METRICS);
  const rim = isMono ? 1 : 2;
  const most = inset(room, rim);
  const font = fittingFont(text, most.width - 2 * margin, [
    ...(isMono ? [] : [fonts.display]),
    fonts.title,
  ]);
  // It would sooner stick out of its room than break a word.
  const wordWidths = unbreakablePieces(String(text)).map((word) => font.widthOf(word.trim()));
  const measure = Math.max(most.width - 2 * margin, ...wordWidths);
  const lines = font.wrap(text, measure);
  const block = {
    width: Math.max(...lines.map((line) => font.widthOf(line))),
    height: font.capHeight + (lines.length - 1) * font.lineHeight,
  };
  const leastPadding = riseOf(font, text) + 1;
  const padding = Math.max(margin, leastPadding);
  const leastHeight = block.height + 2 * leastPadding;
  const height = Math.max(leastHeight, Math.min(most.height, block.height + 2 * padding));
  const width = clamp(block.width + 4 * margin, height, measure + 2 * margin);
  const sign = centreIn(room, { width, height });

  if (!isMono) {
    fillBox(screen, shift(inset(sign, -rim), 0, margin >> 1), withOpacity(BLACK, 0.4), radius + 2);
  }
  fillBox(screen, inset(sign, -1), WHITE, radius + 1);
  const face = isMono ? BLACK : ([lighten(theme.bar, 0.15), darken(theme.bar, 0.2)] as const);
  fillBox(screen, sign, face, radius);
  const { y } = centreIn(sign, block);
  lines.forEach((line, index) => {
    const box = rect(sign.x, y + index * font.lineHeight, sign.width, font.capHeight);
    screen.text(line, box, { font, colour: theme.barText, align: 'centre' });
  });
  screen.offer(sign, { key: 'fire' });
  return sign;
}

export function badgeSize(screen: Screen, letter: string): Size {
  const font = screen.fonts.caption;
  const padding = screen.pick({ mono: 4, small: 4, large: 6 });
  return {
    width: font.widthOf(letter) + padding,
    height: heightAround(font, letter, padding >> 1),
  };
}

/** One letter in the bottom right corner of an area, where a word would hide too much. */
export function drawBadge(screen: Screen, area: Rect, letter: string): void {
  const { theme, fonts } = screen;
  const { width, height } = badgeSize(screen, letter);
  const badge = rect(rightOf(area) - width, bottomOf(area) - height, width, height);
  fillBox(screen, badge, theme.accentText, 2);
  fillBox(screen, inset(badge, 1), theme.accent, 1);
  screen.text(letter, badge, { font: fonts.caption, colour: theme.accentText, align: 'centre' });
}
