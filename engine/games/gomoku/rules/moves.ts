// What a player can do: put a stone down, or ask for a hint.
import type { Outcome, RuleContext } from '../../../kit/game';
import { gridCursor, refuseSquare } from '../../../kit/grid-cursor';
import { rivalOf } from '../../../kit/players';
import { roundOutcome, withRound } from '../../../kit/tally';
import type { Feedback } from '../../../sound/cues';
import { EMPTY, GRID_SIZE, rowsThrough, WINNING_LENGTH } from './grid';
import { SOUNDS } from './sounds';
import { isOver, isThinking, stoneOf, winnerOf, type GomokuState } from './state';

const BUZZ_MS = { four: 60, five: 250 };

export const cursor = gridCursor(GRID_SIZE, SOUNDS.cursor);

export function outcome(state: GomokuState): Outcome | null {
  return isOver(state) ? roundOutcome(winnerOf(state)) : null;
}

export function place(state: GomokuState, square: number, feedback: Feedback): void {
  const { board, turn: mover } = state;
  board[square] = mover;
  state.turn = rivalOf(mover);
  state.lastSquare = square;
  state.turnTicks = 0;
  state.hint = state.hintTicks = state.refusalTicks = null;
  state.tally = withRound(state.tally, outcome(state));

  const longest = Math.max(...rowsThrough(board, square).map((row) => row.length));
  const isFour = longest === WINNING_LENGTH - 1;
  feedback.play(SOUNDS[isFour ? 'four' : 'stone'][stoneOf(state, mover)]);
  if (isFour) feedback.vibrate(BUZZ_MS.four);
  if (longest >= WINNING_LENGTH) feedback.vibrate(BUZZ_MS.five);
}

export function placeAtCursor(state: GomokuState, context: RuleContext): void {
  const square = cursor.squareOf(state);
  if (state.board[square] !== EMPTY || isThinking(state)) return refuseSquare(state, context);
  context.markTurn();
  place(state, square, context);
}

export function showHint(state: GomokuState, square: number, feedback: Feedback): void {
  state.hint = square;
  state.hintTicks = null;
  cursor.point(state, square);
  feedback.play(SOUNDS.hint);
}

export function askForHint(state: GomokuState, feedback: Feedback): void {
  if (isThinking(state)) return refuseSquare(state, feedback);
  if (state.hint !== null) return showHint(state, state.hint, feedback);
  state.hintTicks = 0;
  feedback.play(SOUNDS.hintAsked);
}
