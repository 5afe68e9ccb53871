import { WHITE } from '../../../gfx/colour';
import { centreIn, inset, rect, rightOf, splitTop, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import type { View } from '../../../kit/game';
import { offerSquares } from '../../../kit/grid-view';
import { BOARD, isSolved } from '../rules/grid';
import type { KlotskiState } from '../rules/state';
import { drawArrows } from './arrows';
import { drawHeader, drawSidePanel } from './hud';
import { MONO_CELL } from './mono-figures';
import { drawPieces } from './pieces';
import { describe } from './words';
import { drawYard, mountains, wallOf, yardAt, type Yard } from './board';

const HEADER_SHARE = 0.135;

/** The largest that fits there with its wall. */
function yardIn(room: Rect): Yard {
  let cell = Math.floor(room.height / BOARD.height);
  const fits = (cells: number, length: number) => cell * cells + 2 * wallOf(cell) <= length;
  while (!fits(BOARD.height, room.height) || !fits(BOARD.width, room.width)) cell--;
  return yardAt(centreIn(room, { width: cell * BOARD.width, height: cell * BOARD.height }), cell);
}

/** Draws all that goes round the yard, and says where that is. */
function drawSurroundings(screen: Screen, state: KlotskiState, area: Rect): Yard {
  if (screen.isMono) screen.fillRect(area, WHITE);
  else screen.copy(mountains(area.width)(area.height), area.x, area.y);
  if (area.height > area.width) {
    const [header, room] = splitTop(area, Math.round(area.height * HEADER_SHARE));
    drawHeader(screen, state, header);
    return yardIn(room);
  }
  const fitted = screen.isMono ? yardAt(area, MONO_CELL) : yardIn(area);
  const wall = wallOf(fitted.cell);
  const yard = { ...fitted, x: area.x + (screen.isMono ? 1 : wall) };
  const left = rightOf(yard) + wall;
  drawSidePanel(
    screen,
    state,
    inset(rect(left, area.y, rightOf(area) - left, area.height), screen.isMono ? 0 : 1),
  );
  return yard;
}

export const view: View<KlotskiState> = {
  describe,

  draw(screen, state, { area, endedMs }) {
    const yard = drawSurroundings(screen, state, area);
    const scene = { yard, state, endedMs: endedMs ?? 0 };
    drawYard(screen, yard);
    if (!isSolved(state.pieces)) drawArrows(screen, scene);
    drawPieces(screen, scene);
    offerSquares(screen, yard, BOARD, { tapsFire: false });
    // The general leaves by the lower half.
    return splitTop(yard, yard.height >> 1)[0];
  },
};
