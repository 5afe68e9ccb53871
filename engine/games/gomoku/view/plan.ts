import { follow } from '../../../gfx/camera';
import { rect, type Point, type Rect, type Size } from '../../../base/geometry';
import { placeOfSquare } from '../../../kit/squares';
import { GRID_SIZE, SIDE } from '../rules/grid';

/** Where the board lies on the screen, and the size of one of its squares. */
export interface Plan {
  board: Rect;
  pitch: Size;
  /** The width of a stone. It is odd, so that a stone is centred on a line one pixel thick. */
  stone: number;
}

function crossingOf(pitch: Size, square: number): Point {
  const { x, y } = placeOfSquare(square, GRID_SIZE);
  return { x: x * pitch.width + (pitch.width >> 1), y: y * pitch.height + (pitch.height >> 1) };
}

/** A board that is too large for the view is moved to show the `focus` square. */
export function planOf(view: Rect, pitch: Size, focus: number): Plan {
  const size = { width: SIDE * pitch.width, height: SIDE * pitch.height };
  const origin = follow(view, size, crossingOf(pitch, focus));
  return { board: { ...origin, ...size }, pitch, stone: (pitch.height - 1) | 1 };
}

/** What a stone on that square covers. */
export function spotOf({ board, pitch, stone }: Plan, square: number): Rect {
  const { x, y } = crossingOf(pitch, square);
  return rect(board.x + x - (stone >> 1), board.y + y - (stone >> 1), stone, stone);
}
