// Clicks and drags.
import { lengthOf } from '../../../base/geometry';
import type { RuleContext } from '../../../kit/game';
import { placeOfSquare, squareAt } from '../../../kit/squares';
import { BOARD, coverOf, endOf, has, pieceAt, routesOf } from './grid';
import { bump, pickUp, putCursor, putDown, slide, slideAndPutDown } from './moves';
import { chosenIndex, chosenPiece, type KlotskiState } from './state';

function isOnChosen(state: KlotskiState, square: number): boolean {
  return pieceAt(state.pieces, square) === chosenIndex(state);
}

function pressPiece(state: KlotskiState, square: number, context: RuleContext): void {
  const wasHeld = state.isHeld && isOnChosen(state, square);
  putCursor(state, square);
  if (!wasHeld) pickUp(state, context);
  if (state.isHeld) state.grip = wasHeld ? 'regripped' : 'lifted';
}

/** The piece goes just far enough to cover it. */
function pressFreeSquare(state: KlotskiState, square: number, context: RuleContext): void {
  const piece = chosenPiece(state);
  const route = routesOf(state.pieces, piece).find((candidate) =>
    has(coverOf({ ...piece, square: endOf(candidate) }), square),
  );
  if (state.isHeld && route) slideAndPutDown(state, route, context);
  else bump(state, 'x', context);
}

export function press(state: KlotskiState, square: number, context: RuleContext): void {
  state.grip = null;
  (pieceAt(state.pieces, square) >= 0 ? pressPiece : pressFreeSquare)(state, square, context);
}

function distanceBetween(square: number, other: number): number {
  const [a, b] = [placeOfSquare(square, BOARD), placeOfSquare(other, BOARD)];
  return lengthOf(a.x - b.x, a.y - b.y);
}

/** The part of the piece that was pressed comes as near to the pointer as it can. */
export function drag(state: KlotskiState, square: number, context: RuleContext): void {
  if (!state.grip || !state.isHeld) return;
  const piece = chosenPiece(state);
  const offset = squareAt(state.cursor, BOARD) - piece.square;
  const gapAt = (corner: number) => distanceBetween(corner + offset, square);
  const [nearest] = routesOf(state.pieces, piece)
    .filter((route) => gapAt(endOf(route)) < gapAt(piece.square))
    .toSorted((a, b) => gapAt(endOf(a)) - gapAt(endOf(b)));
  // A hand that only wobbles on the piece is still clicking.
  if (nearest || !isOnChosen(state, square)) state.grip = 'dragged';
  if (nearest) slide(state, nearest, context);
}

/** A click sends a piece to the only place that it has, or else leaves it in hand for a choice. */
export function lift(state: KlotskiState, context: RuleContext): void {
  const { grip } = state;
  state.grip = null;
  if (!grip || !state.isHeld) return;
  const [route, another] = routesOf(state.pieces, chosenPiece(state));
  if (grip !== 'dragged' && route && !another) slideAndPutDown(state, route, context);
  else if (grip !== 'lifted') putDown(state, context);
}
