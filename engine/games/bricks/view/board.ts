// The inside of the well, which every mode shares.
import { WHITE, withOpacity } from '../../../gfx/colour';
import { inset, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { halfAwayFrom } from '../../../ui/plaque';
import { drawEmptyWell } from './backdrop';
import { drawCallout } from './callout';
import { drawClearing, drawStack } from './clearing';
import { ageOf, drawGleam, drawStreak, type Moment } from './effects';
import { LOCK_DELAY_TICKS } from '../rules/falling';
import { cellsAt, drawBrick, type Grid, type Look } from './gems';
import { drawKeys, showsKeys } from './legend';
import { COLUMNS, hasFinishedSprint } from '../rules/modes';
import { ALARM, colourOf } from './palette';
import { brickOf, cellsOf, type Piece } from '../rules/pieces';
import type { BricksState } from '../rules/state';
import { dropped, headroomOf } from '../rules/well';

/** The top of the well glows once the stack reaches into this many rows. */
const DANGER_ROWS = 5;
/** When the run is lost the bricks turn to stone, from the floor up. */
const PETRIFY_MS = 900;

function drawDanger(screen: Screen, grid: Grid, headroom: number): void {
  if (headroom >= DANGER_ROWS) return;
  const glow = withOpacity(ALARM, 0.5 - 0.06 * headroom);
  fillBox(screen, cellsAt(grid, 0, 0, COLUMNS, DANGER_ROWS - 1), [glow, withOpacity(ALARM, 0)]);
}

function drawPiece(screen: Screen, grid: Grid, state: BricksState, piece: Piece, look: Look): void {
  for (const cell of cellsOf(state.mode, piece)) {
    drawBrick(screen, grid, cell, brickOf(piece.kind), look);
  }
}

/** It has a halo, and pales as its lock delay runs out. */
function drawFallingPiece(screen: Screen, grid: Grid, state: BricksState): void {
  const { mode, piece, fall } = state;
  const squares = screen.isMono ? [] : cellsOf(mode, piece).map(({ x, y }) => cellsAt(grid, x, y));
  const halo = withOpacity(colourOf(brickOf(piece.kind)), 0.16);
  for (const reach of screen.size === 'large' ? [4, 2] : [1]) {
    for (const square of squares) fillBox(screen, inset(square, -reach), halo, reach);
  }
  drawPiece(screen, grid, state, piece, 'falling');
  const pallor = withOpacity(WHITE, 0.45 * Math.min(1, fall.restTicks / LOCK_DELAY_TICKS));
  for (const square of squares) screen.fillRect(square, pallor);
}

function lookOfRow({ state, endedMs }: Moment, y: number): Look {
  if (endedMs === null || hasFinishedSprint(state)) return 'settled';
  return y + 1 > state.well.length * (1 - endedMs / PETRIFY_MS) ? 'stone' : 'settled';
}

/** Returns the room for a sign. */
export function drawPlayfield(screen: Screen, grid: Grid, moment: Moment): Rect {
  const { state, endedMs } = moment;
  const { landing } = state.effects;
  const clearing = { cleared: landing?.cleared ?? [], ageMs: ageOf(moment, landing) };
  const well = cellsAt(grid, 0, 0, COLUMNS, state.well.length);
  screen.within(well, () => {
    drawEmptyWell(screen, grid, state.well.length);
    if (!screen.isMono) {
      const headroom = headroomOf(state);
      drawDanger(screen, grid, headroom);
      drawCallout(screen, cellsAt(grid, 0, 0, COLUMNS, headroom), moment);
      if (showsKeys(moment)) drawKeys(screen, cellsAt(grid, 0, 0, COLUMNS, headroom), moment);
    }
    if (landing) drawStreak(screen, grid, moment, landing);
    if (endedMs === null && state.mode !== 'classic') {
      drawPiece(screen, grid, state, dropped(state, state.piece), 'ghost');
    }
    drawStack(screen, grid, state.well, clearing, (y) => lookOfRow(moment, y));
    if (landing) drawGleam(screen, grid, moment, landing);
    drawClearing(screen, grid, clearing);
    if (!hasFinishedSprint(state)) drawFallingPiece(screen, grid, state);
  });
  return halfAwayFrom(well, cellsAt(grid, 0, state.piece.y).y);
}
