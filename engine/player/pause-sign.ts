import { t } from '../../common/language/words';
import {
  bottomOf,
  centreIn,
  clamp,
  inset,
  rect,
  shift,
  splitBottom,
  type Rect,
} from '../base/geometry';
import { BLACK, darken, WHITE } from '../gfx/colour';
import type { Screen } from '../gfx/screen';
import { fillBox } from '../gfx/shapes';
import { METRICS } from '../ui/chrome';
import { drawPlaque } from '../ui/plaque';

/** "Paused", with a tab for the speed, in percent, if that can be changed. With no room, it lies between the soft keys. */
export function drawPauseSign(screen: Screen, room: Rect, speed: number | null): void {
  if (speed === null) return void drawPlaque(screen, room, t('Paused'));
  const { fonts, theme, isMono } = screen;
  const { margin, radius, softKeyBar } = screen.pick(METRICS);
  const height = fonts.caption.capHeight + margin + (isMono ? 0 : 2);
  const gap = 1 + (margin >> 1);
  const [above] = splitBottom(room, height + gap);
  const hasRoom = !isMono && above.height >= fonts.display.capHeight + 2 * margin;
  const sign = drawPlaque(screen, hasRoom ? above : room, t('Paused'));

  const label = hasRoom ? t('* Speed {speed}%', { speed }) : `* ${speed}%`;
  const width = fonts.caption.widthOf(label) + 2 * margin;
  const strip = hasRoom
    ? rect(sign.x, bottomOf(sign) + gap, sign.width, height)
    : shift(splitBottom(screen.bounds, softKeyBar)[1], margin, isMono ? 1 : 0);
  const tab = centreIn(strip, { width, height });
  tab.x = clamp(tab.x, 1, screen.width - width - 1);
  fillBox(screen, inset(tab, -1), WHITE, radius);
  fillBox(screen, tab, isMono ? BLACK : darken(theme.bar, 0.2), Math.max(0, radius - 1));
  screen.text(label, tab, { font: fonts.caption, colour: theme.barText, align: 'centre' });
  screen.offer(inset(tab, -gap), { key: 'star' });
}
