import * as z from 'zod/mini';
import { tallySchema } from '../../../kit/tally';
import { cursorSchema } from '../../../kit/grid-cursor';
import { PLAYERS, rivalOf, type Player } from '../../../kit/players';
import { EMPTY, GRID_SIZE, rowsThrough, SQUARES, WINNING_LENGTH } from './grid';

export const OPPONENTS = ['easy', 'normal', 'expert', 'human'] as const;
export const YOU = 1;
export const RIVAL = 2;
export const LUCK_LIMIT = 2 ** 30;
/** How long a stone takes to come down. */
export const LANDING_MS = 240;

const count = z.int().check(z.nonnegative());
const square = count.check(z.lt(SQUARES.length));

const fields = z.object({
  opponent: z.enum(OPPONENTS),
  board: z.array(z.literal([EMPTY, ...PLAYERS])).check(z.length(SQUARES.length)),
  turn: z.literal(PLAYERS),
  cursor: cursorSchema(GRID_SIZE),
  /** Who moved first, and so has black. */
  starter: z.literal(PLAYERS),
  /** This round is counted in as it ends. */
  tally: tallySchema,
  /** Seeds the phone's choices. */
  luck: count.check(z.lt(LUCK_LIMIT)),
  lastSquare: z.nullable(square),
  /** The square that was suggested for this turn. */
  hint: z.nullable(square),
  /** Since a hint was asked for, until it comes. */
  hintTicks: z.nullable(count),
  /** Since the last stone or the start of the round, for as long as anything moves. */
  turnTicks: count,
  /** Since a key was refused, while the cursor still shakes. */
  refusalTicks: z.nullable(count),
});

export type GomokuState = z.infer<typeof fields>;
export type Stone = 'black' | 'white';
export type OpponentName = (typeof OPPONENTS)[number];

export const stateSchema = fields.check(
  z.refine(
    ({ board, lastSquare, turn }) => lastSquare === null || board[lastSquare] === rivalOf(turn),
  ),
);

export function stoneOf({ starter }: GomokuState, player: Player): Stone {
  return player === starter ? 'black' : 'white';
}

/** One stone can complete several. */
export function winningRows({ board, lastSquare }: GomokuState): number[][] {
  if (lastSquare === null) return [];
  return rowsThrough(board, lastSquare).filter((row) => row.length >= WINNING_LENGTH);
}

export function winnerOf(state: GomokuState): Player | null {
  return winningRows(state).length > 0 ? rivalOf(state.turn) : null;
}

export function isOver(state: GomokuState): boolean {
  return !state.board.includes(EMPTY) || winnerOf(state) !== null;
}

export function isPhonesTurn(state: GomokuState): boolean {
  return state.opponent !== 'human' && state.turn === RIVAL && !isOver(state);
}

/** The phone is working out its own move or a hint, and the board must stay as it is. */
export function isThinking(state: GomokuState): boolean {
  return isPhonesTurn(state) || (state.hintTicks !== null && !isOver(state));
}
