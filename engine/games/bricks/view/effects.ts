// What a landing looks like: the streak behind a hard drop, the gleam of the lock, and the thump.
import { BLACK, WHITE, withOpacity } from '../../../gfx/colour';
import { rect, type Point } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { fillBox } from '../../../gfx/shapes';
import { msIn } from '../../../base/time';
import { cellsAt, dustOf, type Grid } from './gems';
import { brickOf, cellsOf } from '../rules/pieces';
import type { BricksState, Landing } from '../rules/state';

const STREAK_MS = 200;
const GLEAM_MS = 180;
const THUMP_MS = 170;
const BUMP_MS = 110;

/** A run as the view sees it. Its ticks stop when it ends, and its effects go on by `endedMs`. */
export interface Moment {
  state: BricksState;
  endedMs: number | null;
  /** It is neither paused nor over. */
  isPlaying: boolean;
}

export function ageOf({ state, endedMs }: Moment, effect: { at: number } | null): number {
  return effect ? Math.max(0, msIn(state.ticks - effect.at)) + (endedMs ?? 0) : Infinity;
}

/** From 1 when an effect starts, down to 0 when it has run its course. */
function strengthOf(moment: Moment, effect: { at: number } | null, ms: number): number {
  return Math.max(0, 1 - ageOf(moment, effect) / ms);
}

/** The well gives a little under a hard drop, and to the side when a piece is pushed against it. */
export function jolted(screen: Screen, grid: Grid, moment: Moment): Grid {
  if (screen.isCalm) return grid;
  const { landing, bump } = moment.state.effects;
  const give = screen.pick({ mono: 1, small: 1, large: 3 });
  const thump = landing?.dropRows ? strengthOf(moment, landing, THUMP_MS) : 0;
  const push = Math.round(0.6 * give * strengthOf(moment, bump, BUMP_MS));
  return { ...grid, x: grid.x + (bump?.way ?? 0) * push, y: grid.y + Math.round(give * thump) };
}

function highestOfEachColumn(cells: Point[]): Point[] {
  return cells.filter(({ x, y }) => !cells.some((other) => other.x === x && other.y < y));
}

export function drawStreak(screen: Screen, grid: Grid, moment: Moment, landing: Landing): void {
  const strength = strengthOf(moment, landing, screen.isMono ? STREAK_MS / 2 : STREAK_MS);
  const length = Math.round(landing.dropRows * grid.cell * strength);
  const colour = dustOf(screen, brickOf(landing.piece.kind));
  const light = [withOpacity(colour, 0), withOpacity(colour, 0.5 * strength)] as const;
  for (const top of highestOfEachColumn(cellsOf(moment.state.mode, landing.piece))) {
    const { x, y } = cellsAt(grid, top.x, top.y);
    if (screen.isMono) screen.fill(x + 1, y - (length >> 1) - 1, 1, length >> 1, BLACK);
    else fillBox(screen, rect(x, y - length, grid.cell - 1, length), light);
  }
}

export function drawGleam(screen: Screen, grid: Grid, moment: Moment, landing: Landing): void {
  const strength = strengthOf(moment, landing, GLEAM_MS);
  if (screen.isMono || strength === 0 || landing.cleared.length > 0) return;
  for (const { x, y } of cellsOf(moment.state.mode, landing.piece)) {
    screen.fillRect(cellsAt(grid, x, y), withOpacity(WHITE, 0.6 * strength));
  }
}
