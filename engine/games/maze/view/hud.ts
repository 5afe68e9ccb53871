import { t } from '../../../../common/language/words';
import { BLACK, hex, WHITE, withOpacity } from '../../../gfx/colour';
import { centreIn, inset, rect, splitLeft, splitRight, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { dither, fillBox } from '../../../gfx/shapes';
import { drawCentred } from '../../../gfx/sprite';
import { formatClock, formatTime, msIn } from '../../../base/time';
import { drawBar, METRICS } from '../../../ui/chrome';
import { figure, ROBOT_BLUE } from './figures';
import { LEVEL_LABELS } from '../options';
import { formatSize } from '../rules/levels';
import type { MazeState } from '../rules/state';

const PALE_GREEN = hex('#cfeec4');

/** Past this the tenths are dropped, so that the clock keeps its width. */
const TENTHS_UNTIL_MS = 600_000;

function clockOf({ ticks }: MazeState): string {
  const ms = msIn(ticks);
  return ms < TENTHS_UNTIL_MS ? formatTime(ms) : formatClock(ms);
}

/** How far the robot is through its walk, since it may be out of view. */
function drawRobotMeter(screen: Screen, { robotWalk }: MazeState, area: Rect): void {
  const size = area.height;
  const [course, finish] = splitRight(area, size);
  const covered = Math.round(((course.width - size) * robotWalk.steps) / robotWalk.totalSteps);
  const track = centreIn(course, { width: course.width - 2, height: Math.max(1, size >> 2) });
  if (screen.isMono) {
    dither(screen, track, BLACK);
  } else {
    fillBox(screen, track, withOpacity(BLACK, 0.45), track.height >> 1);
    fillBox(screen, { ...track, width: covered + (size >> 1) }, ROBOT_BLUE, track.height >> 1);
  }
  drawCentred(screen, figure('flag', size, screen.isMono), finish);
  drawCentred(
    screen,
    figure('robot', size, screen.isMono, 'right'),
    rect(area.x + covered, area.y, size, size),
  );
}

/** Mono's panel, beside the maze. */
export function drawSidePanel(
  screen: Screen,
  state: MazeState,
  panel: Rect,
  canShowMap: boolean,
): void {
  const { caption, item } = screen.fonts;
  const line = (top: number, height: number) => rect(panel.x, panel.y + top, panel.width, height);
  const style = { font: caption, colour: BLACK, align: 'centre' } as const;
  fillBox(screen, line(0, 11), BLACK, 1);
  screen.text(clockOf(state), line(0, 11), { ...style, font: item, colour: WHITE });
  screen.text(formatSize(state.size), line(14, 5), style);
  screen.text(t('maze|Steps'), line(23, 5), style);
  screen.text(String(state.playerWalk.steps), line(30, 7), { ...style, font: item });
  if (state.isRace) drawRobotMeter(screen, state, line(canShowMap ? 40 : 45, 8));
  if (canShowMap) screen.text(t('0: map'), line(51, 5), style);
}

export function drawTopBar(screen: Screen, state: MazeState, bar: Rect): void {
  const { theme, fonts } = screen;
  drawBar(screen, bar);
  const inner = inset(bar, screen.pick(METRICS).margin, 0);
  const style = { font: fonts.title, colour: theme.barText };
  screen.text(formatSize(state.size), inner, style);
  screen.text(clockOf(state), inner, { ...style, align: 'right' });
}

/** The strip between the top bar and the maze. */
export function drawStatusStrip(
  screen: Screen,
  state: MazeState,
  strip: Rect,
  canShowMap: boolean,
): void {
  const inner = inset(strip, screen.pick(METRICS).margin, 0);
  const style = { font: screen.fonts.caption, colour: PALE_GREEN };
  const { steps } = state.playerWalk;
  if (steps === 0) {
    const hint = canShowMap ? t('Hold 0 to see it all') : t('Find your way to the flag');
    return screen.text(hint, inner, { ...style, align: 'centre' });
  }
  const [left, right] = splitLeft(inner, Math.round(inner.width / 3));
  screen.text(t('Steps {steps}', { steps }), left, style);
  if (state.isRace) drawRobotMeter(screen, state, inset(right, 0, 1));
  else screen.text(LEVEL_LABELS[state.level], right, { ...style, align: 'right' });
}
