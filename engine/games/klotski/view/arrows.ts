// Arrows on the free squares: the ways that the piece in hand can go, or the way of a hint.
import { DIRECTION_KEYS, type DirectionKey } from '../../../../common/keys';
import { BLACK, WHITE, withOpacity } from '../../../gfx/colour';
import { centreOf, inset, rect, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { drawArrow, fillBox } from '../../../gfx/shapes';
import { SHAPES, type Kind } from '../rules/grid';
import { STEPS, stepOf } from '../rules/moves';
import { chosenPiece, hintedRoute } from '../rules/state';
import { HINT, INK } from './palette';
import type { Scene } from './pieces';
import { cornerRadius, sizeOf } from './tiles';
import { rectOf, type Yard } from './board';

const HEADINGS = { up: [0, -1], down: [0, 1], left: [-1, 0], right: [1, 0] } as const;

/** The squares that a piece newly covers, when a step that way brings it to `square`. */
function leadingEdge(yard: Yard, kind: Kind, square: number, direction: DirectionKey): Rect {
  const { cell } = yard;
  const { x, y, width, height } = rectOf(yard, square, sizeOf(kind, cell));
  const [across, down] = HEADINGS[direction];
  if (across === 0)
    return rect(x, y + Math.max(0, down) * (SHAPES[kind].height - 1) * cell, width, cell);
  return rect(x + Math.max(0, across) * (SHAPES[kind].width - 1) * cell, y, cell, height);
}

function drawArrowIn(screen: Screen, area: Rect, direction: DirectionKey, isHint: boolean): void {
  const side = Math.min(area.width, area.height);
  const length = Math.ceil(side * 0.28);
  const [across, down] = HEADINGS[direction];
  const { x, y } = centreOf(area);
  const tipAt = (reach: number) => ({ x: x + across * reach, y: y + down * reach });
  if (screen.isMono) {
    screen.fill(area.x + 1, area.y + 1, area.width - 1, area.height - 1, WHITE);
    return drawArrow(screen, tipAt(length >> 1), direction, length, BLACK);
  }
  if (isHint) fillBox(screen, inset(area, 1), withOpacity(HINT, 0.45), cornerRadius(side));
  drawArrow(screen, tipAt((length >> 1) + 2), direction, length + 3, INK);
  drawArrow(screen, tipAt(length >> 1), direction, length, isHint ? HINT : WHITE);
}

export function drawArrows(screen: Screen, { yard, state }: Scene): void {
  const hinted = hintedRoute(state);
  const { kind } = state.pieces[state.hint?.piece ?? -1] ?? chosenPiece(state);
  const ways = state.isHeld
    ? DIRECTION_KEYS.map((direction) => stepOf(state, direction) ?? [])
    : [];
  for (const route of hinted ? [hinted] : ways) {
    route.slice(1).forEach((square, index) => {
      const direction = DIRECTION_KEYS.find((key) => route[index] === square - STEPS[key]);
      if (!direction) return;
      drawArrowIn(screen, leadingEdge(yard, kind, square, direction), direction, route === hinted);
    });
  }
}
