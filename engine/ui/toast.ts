import type { Words } from '../../common/language/words';
import { centreIn, inset, rect } from '../base/geometry';
import { BLACK, WHITE, withOpacity } from '../gfx/colour';
import { fittingFont } from '../gfx/font';
import type { Screen } from '../gfx/screen';
import { fillBox } from '../gfx/shapes';
import { METRICS } from './chrome';

/** A few words over the top of any screen, which take no key and go by themselves. */
export interface Toast {
  text: Words;
  ms: number;
  /** A mere hint is left out of the spoken status. */
  isSpoken: boolean;
}

const SHADE = withOpacity(BLACK, 0.78);

export function drawToast(screen: Screen, text: Words): void {
  const { fonts, isMono } = screen;
  const { margin, radius } = screen.pick(METRICS);
  const room = screen.width - 3 * margin;
  const font = fittingFont(text, room, [fonts.body, fonts.caption]);
  const lines = font.widthOf(text) <= room ? [text] : font.wrap(text, room);
  const oneLine = font.capHeight + margin + 4;
  const height = oneLine + (lines.length - 1) * font.lineHeight;
  const width = Math.max(...lines.map((line) => font.widthOf(line))) + 2 * margin;
  const strip = rect(0, margin, screen.width, height);
  const pill = centreIn(strip, { width, height });
  fillBox(screen, inset(pill, -1), isMono ? WHITE : withOpacity(WHITE, 0.5), radius + 1);
  fillBox(screen, pill, isMono ? BLACK : SHADE, radius);
  lines.forEach((line, index) => {
    const box = rect(pill.x, pill.y + index * font.lineHeight, width, oneLine);
    screen.text(line, box, { font, colour: WHITE, align: 'centre' });
  });
}
