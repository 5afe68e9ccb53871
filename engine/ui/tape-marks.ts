import { t } from '../../common/language/words';
import { BLACK, hex, WHITE, withOpacity } from '../gfx/colour';
import { centreIn, centreOf, inset, splitLeft, type Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';
import { drawArrow, fillBox } from '../gfx/shapes';
import { aboveSoftKeys, METRICS } from './chrome';

const SCAN_LINE = withOpacity(hex('#10306a'), 0.3);
const TRACKING_BAND = withOpacity(WHITE, 0.16);
const BAND_ROUND_MS = 1600;

function drawScanLines(screen: Screen, area: Rect, msBack: number): void {
  for (let y = 0; y < area.height; y += 2)
    screen.fill(area.x, area.y + y, area.width, 1, SCAN_LINE);
  if (screen.isCalm) return;
  const y = Math.round(area.height * (1 - ((msBack / BAND_ROUND_MS) % 1)));
  screen.fill(area.x, area.y + y, area.width, area.height >> 5, TRACKING_BAND);
}

function inSeconds(ms: number): string {
  return t('rewound|{seconds, number, ::.0} s', { seconds: Number((ms / 1000).toFixed(1)) });
}

/** The look of a tape that is being wound back, with how far it has gone. */
export function drawTapeMarks(screen: Screen, signRoom: Rect, msBack: number): void {
  const area = aboveSoftKeys(screen);
  if (!screen.isMono) screen.within(area, () => drawScanLines(screen, area, msBack));
  const { margin, radius } = screen.pick(METRICS);
  const font = screen.isMono ? screen.fonts.caption : screen.fonts.title;
  const arrow = (font.capHeight + 1) >> 1;
  const height = font.capHeight + 2 * margin;
  const width = 2 * arrow + font.widthOf(`0${inSeconds(0)}`) + 3 * margin;
  const sign = centreIn(signRoom, { width, height });
  fillBox(screen, inset(sign, -1), WHITE, radius + 1);
  fillBox(screen, sign, BLACK, radius);

  const [arrows, figure] = splitLeft(inset(sign, margin, 0), 2 * arrow);
  for (const x of [arrows.x, arrows.x + arrow]) {
    drawArrow(screen, { x, y: centreOf(arrows).y }, 'left', arrow, WHITE);
  }
  screen.text(inSeconds(msBack), figure, { font, colour: WHITE, align: 'right' });
}
