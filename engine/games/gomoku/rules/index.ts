import { CUES, type Feedback } from '../../../sound/cues';
import type { Opponent, Outcome, RuleContext, Rules } from '../../../kit/game';
import { randomBelow, seedRandom } from '../../../base/random';
import { playerWhoStarts } from '../../../kit/starter';
import { newTally, roundOutcome, withRound } from '../../../kit/tally';
import { ticksIn } from '../../../base/time';
import {
  cursorRepeatOf,
  movedCursor,
  placeOfSquare,
  refusalAfterTick,
  squareAt,
} from '../../../kit/grid-cursor';
import {
  CENTRE,
  EMPTY,
  GRID_SIZE,
  rivalOf,
  rowsThrough,
  SQUARES,
  stoneCount,
  WINNING_LENGTH,
} from './grid';
import { chooseMove } from '../opponent/levels';
import type { GomokuOptions } from '../options';
import { SOUNDS } from './sounds';
import {
  isOver,
  isPhonesTurn,
  isThinking,
  LUCK_LIMIT,
  stateSchema,
  stoneOf,
  winnerOf,
  YOU,
  type GomokuState,
} from './state';
import { LANDING_MS } from '../view/marks';

/** At 60 frames a second this is 126 slices of thought, and Expert needs at most 100. */
export const THINKING_MS = 700;
const BUZZ_MS = { refusal: 40, four: 60, five: 250 };

function outcome(state: GomokuState): Outcome | null {
  return isOver(state) ? roundOutcome(winnerOf(state)) : null;
}

function place(state: GomokuState, square: number, feedback: Feedback): void {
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

function refuse(state: GomokuState, feedback: Feedback): void {
  state.refusalTicks = 0;
  feedback.play(CUES.refuse);
  feedback.vibrate(BUZZ_MS.refusal);
}

function placeAtCursor(state: GomokuState, context: RuleContext): void {
  const square = squareAt(state.cursor, GRID_SIZE);
  if (state.board[square] !== EMPTY || isThinking(state)) return refuse(state, context);
  context.markTurn();
  place(state, square, context);
}

function showHint(state: GomokuState, square: number, feedback: Feedback): void {
  state.hint = square;
  state.hintTicks = null;
  state.cursor = placeOfSquare(square, GRID_SIZE);
  feedback.play(SOUNDS.hint);
}

function askForHint(state: GomokuState, feedback: Feedback): void {
  if (isThinking(state)) return refuse(state, feedback);
  if (state.hint !== null) return showHint(state, state.hint, feedback);
  state.hintTicks = 0;
  feedback.play(SOUNDS.hintAsked);
}

/** A hint is the move that Expert would make. */
const phone: Opponent<GomokuState> = {
  ticksUntilMove(state) {
    if (!isThinking(state)) return null;
    return Math.max(0, ticksIn(THINKING_MS) - (state.hintTicks ?? state.turnTicks));
  },

  think({ opponent, board, turn, luck }) {
    const level = opponent === 'human' || turn === YOU ? 'expert' : opponent;
    return chooseMove(level, board, turn, seedRandom(luck + stoneCount(board)));
  },

  move: (state, square, context) =>
    (isPhonesTurn(state) ? place : showHint)(state, square, context),
};

export const rules: Rules<GomokuState, GomokuOptions> = {
  stateSchema,
  isRealTime: false,
  opponent: phone,
  outcome,
  repeatOf: cursorRepeatOf,
  canHint: (state) => !isThinking(state),

  start(options, random, previous) {
    const starter = playerWhoStarts(options.starter);
    return {
      opponent: options.opponent,
      board: SQUARES.map(() => EMPTY),
      turn: starter,
      cursor: placeOfSquare(CENTRE, GRID_SIZE),
      starter,
      tally: { ...(previous?.tally ?? newTally()) },
      luck: randomBelow(random, LUCK_LIMIT),
      lastSquare: null,
      hint: null,
      hintTicks: null,
      turnTicks: 0,
      refusalTicks: null,
    };
  },

  key(state, { key, action }, context) {
    if (action === 'release') return;
    if (key === 'fire') return placeAtCursor(state, context);
    if (key === 'hash') return askForHint(state, context);
    const cursor = movedCursor(state.cursor, key, GRID_SIZE);
    if (!cursor) return;
    state.cursor = cursor;
    context.play(SOUNDS.cursor);
  },

  point(state, square) {
    state.cursor = placeOfSquare(square, GRID_SIZE);
  },

  isMoving(state) {
    const isLanding = state.lastSquare !== null && state.turnTicks < ticksIn(LANDING_MS);
    return !isOver(state) && (isLanding || state.refusalTicks !== null || isThinking(state));
  },

  tick(state) {
    state.turnTicks++;
    if (state.hintTicks !== null) state.hintTicks++;
    state.refusalTicks = refusalAfterTick(state.refusalTicks);
  },
};
