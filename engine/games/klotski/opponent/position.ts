// A position packed into one number, for the solver. Pieces of one kind are not told apart.
// It is two sets of squares and then the general's square. The first set has the upright pieces'
// corners, the second the lying ones', and a soldier is in both.
import { ALL_SQUARES, BOARD, SQUARE_COUNT, SQUARES, type Kind, type Piece } from '../rules/grid';

export type Position = number;

const SECOND_SET = 2 ** SQUARE_COUNT;
const GENERALS_SQUARE = SECOND_SET ** 2;

/** What a piece on each square adds to a position. */
export const WEIGHTS: Record<Kind, readonly number[]> = {
  general: SQUARES.map((square) => square * GENERALS_SQUARE),
  upright: SQUARES.map((square) => 2 ** square),
  lying: SQUARES.map((square) => 2 ** square * SECOND_SET),
  soldier: SQUARES.map((square) => 2 ** square * (SECOND_SET + 1)),
};

export function positionOf(pieces: readonly Piece[]): Position {
  return pieces.reduce((sum, { kind, square }) => sum + (WEIGHTS[kind][square] ?? 0), 0);
}

export const firstSetOf = (position: Position) => position & ALL_SQUARES;
export const secondSetOf = (position: Position) => (position / SECOND_SET) & ALL_SQUARES;
export const generalOf = (position: Position) => (position / GENERALS_SQUARE) | 0;

function flipped(squares: number): number {
  const pairsSwapped = ((squares & 0x33333) << 2) | ((squares >> 2) & 0x33333);
  return ((pairsSwapped & 0x55555) << 1) | ((pairsSwapped >> 1) & 0x55555);
}

/** The same with left and right swapped, which is just as far from solved. */
export function mirrorOf(position: Position): Position {
  const first = firstSetOf(position);
  const second = secondSetOf(position);
  const general = generalOf(position);
  // A wide piece's corner is then its other square.
  const newSecond = flipped(first & second) | (flipped(second & ~first) >> 1);
  const newGeneral = general + 2 - 2 * (general % BOARD.width);
  return flipped(first) + newSecond * SECOND_SET + newGeneral * GENERALS_SQUARE;
}
