// A board of squares on the screen: its clicks, and how its cursor looks.
import { cornersOf, inset, type Rect, type Size } from '../base/geometry';
import { msIn } from '../base/time';
import { BLACK, WHITE, type Colour } from '../gfx/colour';
import { shake } from '../base/motion';
import type { Screen } from '../gfx/screen';
import { invert, strokeBox } from '../gfx/shapes';
import { squareAt } from './squares';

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
    const side = area.width / board.width;
    return { index: squareAt({ x, y }, board), key: tapsFire ? 'fire' : undefined, side };
  });
}

/** A cursor's pixels to one side, so many ticks after a refusal: up to `reach`, and dying away. */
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
