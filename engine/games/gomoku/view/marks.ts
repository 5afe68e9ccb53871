// What is drawn over the stones: the last move, the hint, the cursor and the winning line.
import { BLACK, hex, WHITE, withOpacity } from '../../../gfx/colour';
import { centreIn, easeOut, inset, shift, type Rect } from '../../../base/geometry';
import { ellipse, paint, polygon } from '../../../gfx/painter';
import type { Screen } from '../../../gfx/screen';
import { dither, fillBox, invert, strokeBox } from '../../../gfx/shapes';
import { cached, drawCentred, pixelArt } from '../../../gfx/sprite';
import { drawCursor } from '../../../kit/grid-view';
import { spotOf, type Plan } from './plan';

const STRIKE_MS = 600;

export const GOLD = hex('#ffd83d');
const RED = hex('#f0302a');
const CURSOR = { ready: hex('#22c8ff'), waiting: hex('#c9b79a') };
const VEIL = withOpacity(hex('#e8b56a'), 0.5);
const MONO_HINT = pixelArt('#.# .#. #.#');

const hintMark = cached((width: number) =>
  paint([[polygon(0, [50, 14], [86, 50], [50, 86], [14, 50]), hex('#19c24a'), WHITE]], width),
);

export const halo = cached((width: number) =>
  paint(
    [
      [ellipse(50, 50, 50), withOpacity(RED, 0.9)],
      [ellipse(50, 50, 47), GOLD],
    ],
    width,
  ),
);

/** In red, or on mono in the opposite of what is under it. */
export function drawLastMove(screen: Screen, spot: Rect): void {
  const width = screen.pick({ mono: 1, small: 3, large: 5 });
  const dot = centreIn(spot, { width, height: width });
  if (screen.isMono) invert(screen, dot);
  else fillBox(screen, dot, RED, width >> 2);
}

export function drawHint(screen: Screen, spot: Rect): void {
  drawCentred(screen, screen.isMono ? MONO_HINT : hintMark(spot.width), spot);
}

export function drawAim(screen: Screen, spot: Rect, isReady: boolean): void {
  if (screen.isMono) return strokeBox(screen, inset(spot, -1), BLACK);
  const frame = inset(spot, screen.size === 'small' ? 0 : 1);
  drawCursor(screen, frame, CURSOR[isReady ? 'ready' : 'waiting']);
}

/** Fades what has been drawn so far, so that a winning row stands out from a crowded board. */
export function drawVeil(screen: Screen, board: Rect): void {
  if (screen.isMono) dither(screen, board, WHITE);
  else screen.fillRect(board, VEIL);
}

/** The stones of a winning row that have lit up, one after another, so long after the win. */
export function litPart(row: readonly number[], ms: number): number[] {
  return row.slice(0, Math.ceil(row.length * easeOut(ms / STRIKE_MS)));
}

/** A thread through the stones, from the middle of the first to the middle of the last. */
export function drawWinningRow(screen: Screen, plan: Plan, row: readonly number[]): void {
  const [first, last] = [row[0], row.at(-1)];
  if (first === undefined || last === undefined) return;
  const [from, to] = [spotOf(plan, first), spotOf(plan, last)];
  const width = screen.pick({ mono: 1, small: 1, large: 3 });
  const colour = screen.isMono ? BLACK : RED;
  const start = centreIn(from, { width, height: width });
  const steps = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y), 1);
  for (let step = 0; step <= steps; step++) {
    const along = (distance: number) => Math.round((distance * step) / steps);
    screen.fillRect(shift(start, along(to.x - from.x), along(to.y - from.y)), colour);
  }
}
