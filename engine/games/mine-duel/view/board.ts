import { WHITE } from '../../../gfx/colour';
import { rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { strokeBox } from '../../../gfx/shapes';
import type { Sprite } from '../../../gfx/sprite';
import { msIn } from '../../../base/time';
import { PLAYERS } from '../../../kit/players';
import { placeOfSquare } from '../../../kit/squares';
import { offerSquares } from '../../../kit/grid-view';
import { colourTiles, TURF_LINE } from './colour-tiles';
import { drawEffect } from './effects';
import { FIELD, SIDE, SQUARES } from '../rules/grid';
import { drawAim, drawLastDigs } from './marks';
import { MONO_TILES } from './mono-tiles';
import type { Plan } from './plan';
import { faceOf } from '../rules/sight';
import { seatOf, type DuelState } from '../rules/state';
import type { Tileset } from './tileset';

/** At the end, the mines that are left come to light a row at a time. */
const REVEAL_MS_PER_ROW = 25;

function tileOf(tiles: Tileset, state: DuelState, square: number, revealedRows: number): Sprite {
  const face = faceOf(state.cells, square);
  if (face === 'hidden') {
    const { x, y } = placeOfSquare(square, FIELD);
    if (y < revealedRows && state.cells[square]?.mine) return tiles.mine;
    return tiles.turf[(x + y) % 2 === 0 ? 0 : 1];
  }
  const digger = PLAYERS.find((player) => state.lastDigs[seatOf(player)] === square);
  if (face !== 'flag')
    return (digger ? tiles[digger].lastCounts : tiles.counts)[face] ?? tiles.mine;
  const owner = state.flags[0].includes(square) ? 1 : 2;
  return digger === owner ? tiles[owner].lastFlag : tiles[owner].flag;
}

export function drawBoard(
  screen: Screen,
  state: DuelState,
  plan: Plan,
  endedMs: number | null,
): void {
  const { board, pitch } = plan;
  const tiles = screen.isMono ? MONO_TILES : colourTiles(pitch);
  const revealedRows = (endedMs ?? 0) / REVEAL_MS_PER_ROW;
  strokeBox(screen, board, screen.isMono ? WHITE : TURF_LINE);
  offerSquares(screen, rect(board.x, board.y, SIDE * pitch, SIDE * pitch), FIELD);
  for (const square of SQUARES) {
    const x = board.x + (square % SIDE) * pitch;
    const y = board.y + Math.floor(square / SIDE) * pitch;
    screen.copy(tileOf(tiles, state, square, revealedRows), x, y);
  }
  drawLastDigs(screen, state, plan);
  if (endedMs === null) drawAim(screen, state, plan);
  const { effect } = state;
  if (effect && !screen.isCalm)
    drawEffect(screen, plan, effect, msIn(effect.ticks) + (endedMs ?? 0));
}
