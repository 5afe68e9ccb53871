// What the player can do to the piece under the cursor.
import type { DirectionKey } from '../../../../common/keys';
import { CUES, type Feedback } from '../../../sound/cues';
import type { RuleContext } from '../../../kit/game';
import { placeOfSquare, squareAt } from '../../../kit/squares';
import { BOARD, canMove, endOf, isSolved, routesOf } from './grid';
import { SOUNDS } from './sounds';
import { chosenIndex, chosenPiece, MOST_MOVES, type KlotskiState } from './state';

export const STEPS: Record<DirectionKey, number> = {
  up: -BOARD.width,
  down: BOARD.width,
  left: -1,
  right: 1,
};

const BUZZ_MS = { bump: 30, escape: 250 };

/** A longer slide is a faster one. */
export const glideMs = (route: readonly number[]) => 110 * Math.sqrt(route.length - 1);

export function putCursor(state: KlotskiState, square: number): void {
  state.cursor = placeOfSquare(square, BOARD);
  state.bump = null;
}

export function bump(state: KlotskiState, axis: 'x' | 'y', feedback: Feedback): void {
  state.bump = { axis, ticks: 0 };
  feedback.play(CUES.refuse);
  feedback.vibrate(BUZZ_MS.bump);
}

export function pickUp(state: KlotskiState, feedback: Feedback): void {
  state.isHeld = canMove(state.pieces, chosenPiece(state));
  if (state.isHeld) feedback.play(SOUNDS.pickUp);
  else bump(state, 'x', feedback);
}

export function putDown(state: KlotskiState, feedback: Feedback): void {
  state.isHeld = false;
  feedback.play(SOUNDS.putDown);
}

/** It is a new move unless this piece was the last to slide. */
export function slide(state: KlotskiState, route: number[], context: RuleContext): void {
  const index = chosenIndex(state);
  const piece = chosenPiece(state);
  if (index !== state.lastMoved) {
    context.markTurn();
    state.moves = Math.min(MOST_MOVES, state.moves + 1);
    state.lastMoved = index;
  }
  putCursor(state, squareAt(state.cursor, BOARD) + endOf(route) - piece.square);
  piece.square = endOf(route);
  state.glide = { route, ticks: 0 };
  state.thinkingTicks = null;
  if (state.hint?.piece !== index || state.hint.square === piece.square) state.hint = null;

  context.play(SOUNDS.slide[piece.kind]);
  if (isSolved(state.pieces)) context.vibrate(BUZZ_MS.escape);
}

export function slideAndPutDown(state: KlotskiState, route: number[], context: RuleContext): void {
  slide(state, route, context);
  state.isHeld = false;
}

/** The route of one square that way, if there is room. */
export function stepOf(state: KlotskiState, direction: DirectionKey): number[] | undefined {
  const piece = chosenPiece(state);
  return routesOf(state.pieces, piece).find(
    (route) => route.length === 2 && endOf(route) === piece.square + STEPS[direction],
  );
}
