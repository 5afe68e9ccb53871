// Where the board lies on the screen.
import { follow } from '../../../gfx/camera';
import { rect, type Point, type Rect } from '../../../base/geometry';
import { placeOfSquare } from '../../../kit/squares';
import { FIELD, SIDE } from '../rules/grid';

export interface Plan {
  /** All of the board, which may reach beyond the view. */
  board: Rect;
  view: Rect;
  pitch: number;
}

/** With the grid line that closes it. */
export const extentOf = (pitch: number) => SIDE * pitch + 1;

export function planOf(view: Rect, pitch: number, focus: Point): Plan {
  const size = { width: extentOf(pitch), height: extentOf(pitch) };
  const middle = (pitch + 1) / 2;
  const corner = follow(view, size, { x: focus.x * pitch + middle, y: focus.y * pitch + middle });
  return { board: { ...corner, ...size }, view, pitch };
}

/** A block of squares, inside the grid lines that go round it. */
export function blockRect({ board, pitch }: Plan, { x, y, width, height }: Rect): Rect {
  return rect(
    board.x + x * pitch + 1,
    board.y + y * pitch + 1,
    width * pitch - 1,
    height * pitch - 1,
  );
}

export function squareRect(plan: Plan, square: number): Rect {
  const { x, y } = placeOfSquare(square, FIELD);
  return blockRect(plan, rect(x, y, 1, 1));
}
