import { clamp, easeOut, inset, shift, type Rect } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import { drawCentred } from '../../../gfx/sprite';
import { placeOfSquare, squareAt } from '../../../kit/squares';
import { offerSquares, swayOf } from '../../../kit/grid-view';
import { CENTRE, EMPTY, GRID_SIZE } from '../rules/grid';
import {
  isOver,
  isThinking,
  LANDING_MS,
  stoneOf,
  winningRows,
  type GomokuState,
  type Stone,
} from '../rules/state';
import { drawAim, drawHint, drawLastMove, drawVeil, drawWinningRow, halo, litPart } from './marks';
import { spotOf, type Plan } from './plan';
import { ghostOf, shadowSprite, stoneSprite } from './stones';
import { dottedBoard, woodenBoard } from './wood';

/** How far above the board a stone is let go, as a share of its width. */
const DROP = 0.5;

/** How many squares from the middle of the view these may stray before it follows them. */
const LEASH = { lastStone: 4, cursor: 3 };

function pulledTowards(square: number, target: number, leash: number): number {
  const from = placeOfSquare(square, GRID_SIZE);
  const to = placeOfSquare(target, GRID_SIZE);
  const x = clamp(from.x, to.x - leash, to.x + leash);
  return squareAt({ x, y: clamp(from.y, to.y - leash, to.y + leash) }, GRID_SIZE);
}

/** The square in the middle of a view that is too small for the board. */
export function focusOf(state: GomokuState): number {
  const [row = []] = winningRows(state);
  const nearLast = pulledTowards(CENTRE, state.lastSquare ?? CENTRE, LEASH.lastStone);
  const cursor = squareAt(state.cursor, GRID_SIZE);
  return row[row.length >> 1] ?? pulledTowards(nearLast, cursor, LEASH.cursor);
}

/** A stone that was let go `ms` ago. In the air it is nearer, and so larger. */
export function drawStone(screen: Screen, stone: Stone, spot: Rect, ms = Infinity): void {
  const height = screen.isCalm ? 0 : Math.round((1 - easeOut(ms / LANDING_MS)) * DROP * spot.width);
  if (!screen.isMono) {
    const offset = Math.ceil(spot.width / 16) + (height >> 1);
    screen.blit(shadowSprite(spot.width), spot.x + offset, spot.y + offset);
  }
  const width = screen.isMono ? spot.width : spot.width + 2 * (height >> 1);
  drawCentred(screen, stoneSprite(screen, stone, width), shift(spot, 0, -height));
}

export function drawHalo(screen: Screen, spot: Rect): void {
  const rim = Math.ceil(spot.width / 6);
  if (!screen.isMono) drawCentred(screen, halo(inset(spot, -rim).width), spot);
}

function drawStones(screen: Screen, state: GomokuState, plan: Plan, lit: number[], ms: number) {
  const draw = (square: number) => {
    const owner = state.board[square] ?? EMPTY;
    const landedMs = square === state.lastSquare ? ms : Infinity;
    if (owner !== EMPTY) drawStone(screen, stoneOf(state, owner), spotOf(plan, square), landedMs);
  };
  const onTop = state.lastSquare === null ? lit : [...new Set([...lit, state.lastSquare])];
  for (const square of state.board.keys()) if (!onTop.includes(square)) draw(square);
  if (lit.length > 0) drawVeil(screen, plan.board);
  for (const square of lit) drawHalo(screen, spotOf(plan, square));
  onTop.forEach(draw);
}

/** The cursor holds the ghost of the stone that fire would put down. */
function drawPlayersMarks(screen: Screen, state: GomokuState, plan: Plan): void {
  const square = squareAt(state.cursor, GRID_SIZE);
  const spot = spotOf(plan, square);
  const isReady = !isThinking(state);
  if (isReady && state.board[square] === EMPTY && !screen.isMono) {
    drawCentred(screen, ghostOf(stoneSprite(screen, stoneOf(state, state.turn), plan.stone)), spot);
  }
  if (state.hint !== null) drawHint(screen, spotOf(plan, state.hint));
  const sway = swayOf(screen, state.refusalTicks, Math.ceil(plan.stone / 4));
  drawAim(screen, shift(spot, sway, 0), isReady);
}

/** The board and all that is on it, `turnMs` after the last stone was let go. */
export function drawBoard(screen: Screen, state: GomokuState, plan: Plan, turnMs: number): void {
  const { board, pitch } = plan;
  const litRows = winningRows(state).map((row) => litPart(row, turnMs - LANDING_MS));
  screen.copy((screen.isMono ? dottedBoard : woodenBoard)(pitch), board.x, board.y);
  offerSquares(screen, board, GRID_SIZE);
  drawStones(screen, state, plan, litRows.flat(), turnMs);
  for (const row of litRows) drawWinningRow(screen, plan, row);
  if (state.lastSquare !== null && litRows.length === 0 && turnMs >= LANDING_MS / 2) {
    drawLastMove(screen, spotOf(plan, state.lastSquare));
  }
  if (!isOver(state)) drawPlayersMarks(screen, state, plan);
}
