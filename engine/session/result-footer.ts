import { t } from '../../common/language/words';
import { BLACK, darken, WHITE } from '../gfx/colour';
import { bottomOf, centreIn, centreOf, inset, splitRight, type Rect } from '../base/geometry';
import type { BySize, Screen } from '../gfx/screen';
import { drawArrow, fillBox } from '../gfx/shapes';
import { METRICS } from '../ui/chrome';
import { heightAround } from '../ui/label';

export const FOOTER_HEIGHT: BySize<number> = { mono: 7, small: 11, medium: 15, large: 21 };

/** The strip above a result's soft keys: the run's number, and the key for its replay. */
export function drawResultFooter(screen: Screen, room: Rect, number: string): void {
  const { theme, fonts, isMono } = screen;
  const { margin, radius } = screen.pick(METRICS);
  const style = { font: fonts.caption, colour: theme.barText };
  const height = Math.max(room.height, heightAround(fonts.caption, number, 1));
  const strip = { ...room, y: bottomOf(room) - height, height };
  screen.fillRect(strip, isMono ? BLACK : darken(theme.bar, 0.12));
  const inner = inset(strip, isMono ? 1 : margin, 0);
  screen.text(number, inner, style);
  screen.offer(strip, { key: 'hash' });

  const labelWidth = isMono ? 3 : fonts.caption.widthOf(t('footer|Replay'));
  const [rest, label] = splitRight(inner, labelWidth);
  if (isMono) drawArrow(screen, { x: label.x + 2, y: centreOf(label).y }, 'right', 3, WHITE);
  else screen.text(t('footer|Replay'), label, style);

  const side = fonts.caption.capHeight + (isMono ? 2 : 4);
  const cap = centreIn(splitRight(rest, side + margin)[1], { width: side, height: side });
  if (!isMono) fillBox(screen, cap, theme.barText, radius >> 1);
  screen.text('0', cap, { ...style, colour: isMono ? WHITE : theme.bar, align: 'centre' });
  screen.offer(splitRight(strip, labelWidth + side + 2 * margin)[1], { key: '0' });
}
