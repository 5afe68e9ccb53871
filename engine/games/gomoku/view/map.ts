// The whole board in small, for a screen that shows only a part of it.
import { BLACK } from '../../../gfx/colour';
import {
  centreOf,
  contains,
  cornersOf,
  inset,
  intersect,
  rect,
  type Rect,
} from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { strokeBox } from '../../../gfx/shapes';
import { placeOfSquare } from '../../../kit/squares';
import { EMPTY, GRID_SIZE, SIDE } from '../rules/grid';
import { stoneOf, type GomokuState } from '../rules/state';
import { spotOf, type Plan } from './plan';

const PITCH = 2;
const RIM = 2;
const BRACKET = 3;

export const MAP_FRAME = { width: SIDE * PITCH + 2 * RIM, height: SIDE * PITCH + 2 * RIM };

interface Sight {
  plan: Plan;
  view: Rect;
}

function partInView(map: Rect, { plan: { board }, view }: Sight): Rect {
  const { x, y, width, height } = intersect(board, view);
  const scaled = (length: number) => Math.round((length * map.width) / board.width);
  return rect(
    map.x + scaled(x - board.x),
    map.y + scaled(y - board.y),
    scaled(width),
    scaled(height),
  );
}

/**
 * A black stone is a block, and a white one a dot. Brackets hold the part that is in view, and the
 * last stone is boxed if it lies outside that.
 */
export function drawMap(screen: Screen, state: GomokuState, frame: Rect, sight: Sight): void {
  const { board, lastSquare } = state;
  const map = inset(frame, RIM);
  strokeBox(screen, frame, BLACK);
  board.forEach((owner, square) => {
    if (owner === EMPTY) return;
    const { x, y } = placeOfSquare(square, GRID_SIZE);
    const side = stoneOf(state, owner) === 'black' ? PITCH : 1;
    const stone = rect(map.x + x * PITCH, map.y + y * PITCH, side, side);
    screen.fillRect(stone, BLACK);
    if (square === lastSquare && !contains(sight.view, centreOf(spotOf(sight.plan, square)))) {
      strokeBox(screen, inset(stone, -RIM), BLACK);
    }
  });
  const seen = partInView(map, sight);
  for (const corner of cornersOf(seen, BRACKET)) {
    screen.within(corner, () => strokeBox(screen, seen, BLACK));
  }
}
