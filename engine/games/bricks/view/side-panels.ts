// What stands to either side of the well in Marathon and Sprint.
import { withOpacity } from '../../../gfx/colour';
import { inset, rect, type Rect } from '../../../base/geometry';
import { formatClock, formatTime, msIn } from '../../../base/time';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { drawTray } from './backdrop';
import { drawMonoCallout } from './callout';
import type { Moment } from './effects';
import { drawKeys, showsKeys } from './legend';
import { levelOf, LINES_PER_LEVEL, SPRINT_LINES } from '../rules/modes';
import { GOLD, LILAC, OLD_GOLD } from './palette';
import { drawPreview, PanelColumn, scoreText, type Figure } from './panels';
import { PREVIEWS, type BricksState } from '../rules/state';
import { PANEL_LABELS } from './words';

/** A side is at least this many of a preview's bricks tall, which leaves room for the figures. */
const PREVIEW_CELLS_DOWN = 18;
const GAUGE_MARKS = 10;
const UNLIT = withOpacity(LILAC, 0.12);

/** What the mode is played for. */
export function mainFigure(state: BricksState): Figure {
  return state.mode === 'sprint'
    ? [PANEL_LABELS.time, formatTime(msIn(state.ticks))]
    : [PANEL_LABELS.score, scoreText(state)];
}

/** The rest, with those that can be spared last. */
function otherFigures(state: BricksState): Figure[] {
  const { mode, lines, streak } = state;
  const isSprint = mode === 'sprint';
  return [
    [PANEL_LABELS.level, String(levelOf(state))],
    isSprint
      ? [PANEL_LABELS.toGo, String(Math.max(0, SPRINT_LINES - lines))]
      : [PANEL_LABELS.lines, String(lines)],
    isSprint
      ? [PANEL_LABELS.score, scoreText(state)]
      : [PANEL_LABELS.time, formatClock(msIn(state.ticks))],
    [PANEL_LABELS.combo, streak > 1 ? String(streak - 1) : '-'],
  ];
}

/** The size of a preview's bricks, of which four fit across a tray, and the height that it takes. */
function previewSize(screen: Screen, area: Rect): { cell: number; height: number } {
  if (screen.isMono) return { cell: 3, height: 9 };
  const cell = Math.min((area.width - 3) >> 2, Math.floor(area.height / PREVIEW_CELLS_DOWN));
  return { cell, height: 4 * cell - 2 };
}

/** It fills on the way to the next level, or to the end of a Sprint. */
function drawGauge(screen: Screen, area: Rect, { mode, lines }: BricksState): void {
  const lit = mode === 'sprint' ? (GAUGE_MARKS * lines) / SPRINT_LINES : lines % LINES_PER_LEVEL;
  const padding = screen.size === 'large' ? 4 : 2;
  const inner = inset(area, (area.width >> 2) + padding, padding);
  const pitch = Math.floor((inner.height + 1) / GAUGE_MARKS);
  if (pitch < 2) return;
  drawTray(screen, inset({ ...inner, height: GAUGE_MARKS * pitch - 1 }, -padding));
  for (let mark = 0; mark < GAUGE_MARKS; mark++) {
    const bar = rect(inner.x, inner.y + mark * pitch, inner.width, pitch - 1);
    fillBox(screen, bar, GAUGE_MARKS - mark <= lit ? [GOLD, OLD_GOLD] : UNLIT);
  }
}

export function drawLeftPanels(screen: Screen, area: Rect, moment: Moment): void {
  const { mode, hold, canHold } = moment.state;
  const { cell, height } = previewSize(screen, area);
  const column = new PanelColumn(screen, area);
  const tray = column.addTray(PANEL_LABELS.hold, height + 2);
  const spent = screen.isMono ? 'settled' : 'stone';
  if (hold)
    drawPreview(screen, tray, { mode, kind: hold, cell, look: canHold ? 'falling' : spent });
  if (screen.isMono && drawMonoCallout(screen, column.rest, moment)) return;
  if (screen.isMono && showsKeys(moment)) return drawKeys(screen, column.rest, moment);
  for (const figure of otherFigures(moment.state)) column.addFigure(figure);
}

export function drawRightPanels(screen: Screen, area: Rect, state: BricksState): void {
  const { cell, height } = previewSize(screen, area);
  const column = new PanelColumn(screen, area);
  const tray = column.addTray(PANEL_LABELS.next, PREVIEWS * height + 2);
  state.queue.slice(0, PREVIEWS).forEach((kind, index) => {
    const place = rect(tray.x, tray.y + 1 + index * height, tray.width, height);
    drawPreview(screen, place, { mode: state.mode, kind, cell, look: 'falling' });
  });
  // Mono has no header for the main figure.
  if (screen.isMono) column.addFigure(mainFigure(state));
  else drawGauge(screen, column.rest, state);
}
