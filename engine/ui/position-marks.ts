import { BLACK, WHITE } from '../gfx/colour';
import { bottomOf, inset, rect, rightOf, type Rect } from '../base/geometry';
import type { Screen } from '../gfx/screen';

const THICKNESS = { mono: 2, small: 1, large: 2 };

function drawMark(screen: Screen, mark: Rect): void {
  screen.fillRect(inset(mark, -1), screen.isMono ? WHITE : BLACK);
  screen.fillRect(mark, screen.isMono ? BLACK : WHITE);
}

/** An area with a gutter for the marks added (1) or taken away (-1), below it and at its right. */
function withGutter(screen: Screen, area: Rect, way: 1 | -1): Rect {
  const gutter = way * (screen.pick(THICKNESS) + 1);
  return { ...area, width: area.width + gutter, height: area.height + gutter };
}

/** What is left of a room for a board that scrolls, so that its marks cover none of it. */
export function clearOfMarks(screen: Screen, room: Rect): Rect {
  return withGutter(screen, room, -1);
}

/** Bars just outside the edges of a view, which show what part of a larger board it is on. */
export function drawPositionMarks(screen: Screen, seen: Rect, whole: Rect): void {
  const view = withGutter(screen, seen, 1);
  const board = withGutter(screen, whole, 1);
  const thickness = screen.pick(THICKNESS);
  if (board.width > view.width) {
    const scale = view.width / board.width;
    const x = view.x + Math.round((view.x - board.x) * scale);
    drawMark(
      screen,
      rect(x, bottomOf(view) - thickness, Math.round(view.width * scale), thickness),
    );
  }
  if (board.height > view.height) {
    const scale = view.height / board.height;
    const y = view.y + Math.round((view.y - board.y) * scale);
    drawMark(
      screen,
      rect(rightOf(view) - thickness, y, thickness, Math.round(view.height * scale)),
    );
  }
}
