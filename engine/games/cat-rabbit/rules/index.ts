import type { PhoneKey } from '../../../../common/keys';
import { CUES, type Feedback } from '../../../sound/cues';
import type { Opponent, Outcome, RuleContext, Rules } from '../../../kit/game';
import { randomBelow, randomItem } from '../../../base/random';
import { newTally, roundOutcome, withRound } from '../../../kit/tally';
import { ticksIn } from '../../../base/time';
import { movedCursor, placeOfSquare, refusalAfterTick, squareAt } from '../../../kit/grid-cursor';
import {
  EMPTY,
  GRID_SIZE,
  isOver,
  PLAYERS,
  rivalOf,
  SQUARES,
  winnerOf,
  winningSquares,
} from './grid';
import { LANDING_MS } from '../../../gfx/motion';
import { favouredSquares } from '../opponent';
import type { CatRabbitOptions } from '../options';
import { SOUNDS } from './sounds';
import { animalOf, isPhonesTurn, stateSchema, type CatRabbitState } from './state';

/** Long enough to read the phone's face and its remark. */
const REPLY_TICKS = ticksIn(750);
const BUZZ_MS = { refusal: 40, line: 200 };

function outcome({ board }: CatRabbitState): Outcome | null {
  return isOver(board) ? roundOutcome(winnerOf(board)) : null;
}

function place(state: CatRabbitState, square: number, feedback: Feedback): void {
  const { board, turn: mover } = state;
  board[square] = mover;
  state.turn = rivalOf(mover);
  state.lastSquare = square;
  state.turnTicks = 0;
  state.refusalTicks = null;
  state.tally = withRound(state.tally, outcome(state));

  const isThreat = !isOver(board) && winningSquares(board, mover).length > 0;
  feedback.play(SOUNDS[isThreat ? 'threat' : 'piece'][animalOf(state, mover)]);
  if (winnerOf(board) !== null) feedback.vibrate(BUZZ_MS.line);
}

function chooseSquare(state: CatRabbitState, square: number, context: RuleContext): void {
  state.cursor = placeOfSquare(square, GRID_SIZE);
  if (state.board[square] === EMPTY && !isPhonesTurn(state)) {
    context.markTurn();
    return place(state, square, context);
  }
  state.refusalTicks = 0;
  context.play(CUES.refuse);
  context.vibrate(BUZZ_MS.refusal);
}

/** The digits lie on the keypad as the squares do on the board. */
function squareChosenBy(key: PhoneKey, { cursor }: CatRabbitState): number | undefined {
  if (key === 'fire') return squareAt(cursor, GRID_SIZE);
  return SQUARES.find((square) => String(square + 1) === key);
}

export const phonePlayer: Opponent<CatRabbitState> = {
  ticksUntilMove: (state) =>
    isPhonesTurn(state) ? Math.max(0, REPLY_TICKS - state.turnTicks) : null,

  *think(state) {
    const squares = yield* favouredSquares(state.opponent, state.board, state.turn);
    return randomItem([...state.random], squares);
  },

  move(state, square, context) {
    // Thinking may only read, so it drew from a copy. This uses that number up.
    randomBelow(state.random, SQUARES.length);
    place(state, square, context);
  },
};

export const rules: Rules<CatRabbitState, CatRabbitOptions> = {
  stateSchema,
  isRealTime: false,
  usesDigits: true,
  opponent: phonePlayer,
  outcome,

  start: (options, random, previous) => ({
    animal: options.animal,
    opponent: options.opponent,
    board: SQUARES.map(() => EMPTY),
    turn: randomItem(random, PLAYERS),
    cursor: { x: 1, y: 1 },
    tally: { ...(previous?.tally ?? newTally()) },
    random,
    lastSquare: null,
    turnTicks: 0,
    refusalTicks: null,
  }),

  key(state, { key, action }, context) {
    if (action !== 'press') return;
    const square = squareChosenBy(key, state);
    if (square !== undefined) return chooseSquare(state, square, context);
    const cursor = movedCursor(state.cursor, key, GRID_SIZE);
    if (!cursor) return;
    state.cursor = cursor;
    context.play(SOUNDS.cursor);
  },

  point(state, square) {
    state.cursor = placeOfSquare(square, GRID_SIZE);
  },

  isMoving(state) {
    const isSettling = state.turnTicks < ticksIn(LANDING_MS) || state.refusalTicks !== null;
    return isPhonesTurn(state) || (isSettling && !isOver(state.board));
  },

  tick(state) {
    state.turnTicks++;
    state.refusalTicks = refusalAfterTick(state.refusalTicks);
  },
};
