// What a player can do: put a piece down.
import type { Outcome, RuleContext } from '../../../kit/game';
import { gridCursor, refuseSquare } from '../../../kit/grid-cursor';
import { rivalOf } from '../../../kit/players';
import { roundOutcome, withRound } from '../../../kit/tally';
import type { Feedback } from '../../../sound/cues';
import { EMPTY, GRID_SIZE, isOver, winnerOf, winningSquares } from './grid';
import { SOUNDS } from './sounds';
import { animalOf, isPhonesTurn, type CatRabbitState } from './state';

const LINE_BUZZ_MS = 200;

export const cursor = gridCursor(GRID_SIZE, SOUNDS.cursor);

export function outcome({ board }: CatRabbitState): Outcome | null {
  return isOver(board) ? roundOutcome(winnerOf(board)) : null;
}

export function place(state: CatRabbitState, square: number, feedback: Feedback): void {
  const { board, turn: mover } = state;
  board[square] = mover;
  state.turn = rivalOf(mover);
  state.lastSquare = square;
  state.turnTicks = 0;
  state.refusalTicks = null;
  state.tally = withRound(state.tally, outcome(state));

  const isThreat = !isOver(board) && winningSquares(board, mover).length > 0;
  feedback.play(SOUNDS[isThreat ? 'threat' : 'piece'][animalOf(state, mover)]);
  if (winnerOf(board) !== null) feedback.vibrate(LINE_BUZZ_MS);
}

export function chooseSquare(state: CatRabbitState, square: number, context: RuleContext): void {
  cursor.point(state, square);
  if (state.board[square] !== EMPTY || isPhonesTurn(state)) return refuseSquare(state, context);
  context.markTurn();
  place(state, square, context);
}
