// A cursor on a board of squares: how keys move it, and how it looks.
import * as z from 'zod/mini';
import type { PhoneKey } from '../../common/keys';
import { BLACK, WHITE, type Colour } from '../gfx/colour';
import { cornersOf, inset, type Point, type Rect, type Size } from '../base/geometry';
import { shake, SHAKE_MS } from '../gfx/motion';
import type { Screen } from '../gfx/screen';
import { invert, strokeBox } from '../gfx/shapes';
import type { Repeat } from '../stage/stage';
import { msIn, ticksIn } from '../base/time';
import { wrapIndex } from '../ui/navigation';

const CURSOR_REPEAT: Repeat = { delay: ticksIn(250), interval: ticksIn(70) };

/** The corner digits are the diagonals, as they lie on the keypad. */
const STEPS: Partial<Record<PhoneKey, readonly [x: number, y: number]>> = {
  up: [0, -1],
  down: [0, 1],
  left: [-1, 0],
  right: [1, 0],
  '1': [-1, -1],
  '3': [1, -1],
  '7': [-1, 1],
  '9': [1, 1],
};

export function cursorSchema({ width, height }: Size) {
  const below = (limit: number) => z.int().check(z.nonnegative(), z.lt(limit));
  return z.object({ x: below(width), y: below(height) });
}

export function cursorRepeatOf(key: PhoneKey): Repeat | null {
  return key in STEPS ? CURSOR_REPEAT : null;
}

/** Where a key takes the cursor, wrapping at the edges. Null for a key that does not move it. */
export function movedCursor(cursor: Point, key: PhoneKey, board: Size): Point | null {
  const step = STEPS[key];
  if (!step) return null;
  return {
    x: wrapIndex(cursor.x, step[0], board.width),
    y: wrapIndex(cursor.y, step[1], board.height),
  };
}

/** Squares are numbered row by row. */
export function squareAt({ x, y }: Point, board: Size): number {
  return y * board.width + x;
}

export function placeOfSquare(square: number, board: Size): Point {
  return { x: square % board.width, y: Math.floor(square / board.width) };
}

/** Lets the squares of a board that fills `area` be clicked. The rules hear of it through `point`. */
export function offerSquares(
  screen: Screen,
  area: Rect,
  board: Size,
  { tapsFire = true } = {},
): void {
  screen.offer(area, (place) => {
    const x = Math.floor(((place.x - area.x) * board.width) / area.width);
    const y = Math.floor(((place.y - area.y) * board.height) / area.height);
    return { index: squareAt({ x, y }, board), key: tapsFire ? 'fire' : undefined };
  });
}

/** A cursor shakes for this long when its square is refused. */
const REFUSAL_TICKS = ticksIn(SHAKE_MS);

/** The ticks since a refusal, one tick later: null once the shaking is over. */
export function refusalAfterTick(refusalTicks: number | null): number | null {
  return refusalTicks === null || refusalTicks + 1 >= REFUSAL_TICKS ? null : refusalTicks + 1;
}

/** Its pixels to one side, so many ticks after a refusal: up to `reach`, and dying away. */
export function swayOf(screen: Screen, refusalTicks: number | null, reach: number): number {
  if (refusalTicks === null || screen.isCalm) return 0;
  return Math.round(reach * shake(msIn(refusalTicks)));
}

/** A square smaller than this gets a whole frame, since corners alone would be specks. */
const CORNERS_FROM = 16;
const MONO_FRAME_FROM = 10;

/**
 * Marks a square with an edged frame, which shows on any ground. A tiny square on mono is
 * inverted instead, since a frame there is lost among the board's own marks.
 */
export function drawCursor(screen: Screen, square: Rect, colour: Colour): void {
  const thickness =
    screen.pick({ mono: 1, small: 1, large: 2 }) + (square.width >= 2 * CORNERS_FROM ? 1 : 0);
  const isSmall = square.width < CORNERS_FROM;
  if (screen.isMono && square.width < MONO_FRAME_FROM) return invert(screen, square);
  const frame = isSmall ? inset(square, -thickness) : square;
  const edge = inset(frame, -1);
  for (const part of isSmall ? [edge] : cornersOf(edge, Math.round(edge.width * 0.3))) {
    screen.within(part, () => {
      strokeBox(screen, edge, screen.isMono ? WHITE : BLACK, thickness + (isSmall ? 1 : 2));
      strokeBox(screen, frame, screen.isMono ? BLACK : colour, thickness);
    });
  }
}
