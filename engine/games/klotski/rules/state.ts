import * as z from 'zod/mini';
import { cursorSchema } from '../../../kit/grid-cursor';
import { squareAt } from '../../../kit/squares';
import {
  BOARD,
  endOf,
  freeSquares,
  has,
  KINDS,
  pieceAt,
  placesFor,
  routesOf,
  SHAPES,
  SQUARE_COUNT,
  type Piece,
} from './grid';
import { LEVELS } from './levels';

/** The count stops here. */
export const MOST_MOVES = 9999;

const below = (limit: number) => z.int().check(z.nonnegative(), z.lt(limit));
const square = below(SQUARE_COUNT);
const pieceIndex = below(SQUARE_COUNT);
const ticks = z.int().check(z.nonnegative());

const fields = z.object({
  /** Null for a grid from a script. */
  level: z.nullable(z.int().check(z.positive(), z.lte(LEVELS.length))),
  par: below(1000),
  moves: below(MOST_MOVES + 1),
  pieces: z.array(z.object({ kind: z.enum(KINDS), square })).check(z.maxLength(SQUARE_COUNT)),
  /** Always on a piece. Which of its squares decides where the cursor jumps to next. */
  cursor: cursorSchema(BOARD),
  isHeld: z.boolean(),
  /** While the pointer is down on that piece: what it has done with it. */
  grip: z._default(z.nullable(z.enum(['lifted', 'regripped', 'dragged'])), null),
  /** The piece that can slide on within the same move. */
  lastMoved: z.nullable(pieceIndex),
  /** While that piece is still seen on its way. */
  glide: z.nullable(
    z.object({ route: z.array(square).check(z.minLength(2), z.maxLength(SQUARE_COUNT)), ticks }),
  ),
  /** Since the piece under the cursor could not do as it was asked, while it still shakes. */
  bump: z.nullable(z.object({ axis: z.enum(['x', 'y']), ticks })),
  /** Since a hint was asked for, until it shows. */
  thinkingTicks: z.nullable(ticks),
  hint: z.nullable(z.object({ piece: pieceIndex, square })),
});

export type KlotskiState = z.infer<typeof fields>;

function isLaidOut({ pieces }: KlotskiState): boolean {
  const fits = ({ kind, square: corner }: Piece, index: number) =>
    has(placesFor(SHAPES[kind], freeSquares(pieces.slice(0, index))), corner);
  return pieces.every(fits) && pieces.filter(({ kind }) => kind === 'general').length === 1;
}

export const stateSchema = fields.check(
  z.refine(isLaidOut),
  z.refine((state) => chosenIndex(state) >= 0),
);

/** That of the piece under the cursor. */
export function chosenIndex({ pieces, cursor }: KlotskiState): number {
  return pieceAt(pieces, squareAt(cursor, BOARD));
}

export function chosenPiece(state: KlotskiState): Piece {
  const piece = state.pieces[chosenIndex(state)];
  if (!piece) throw new Error('The cursor is on no piece.');
  return piece;
}

/** The way that the hinted piece still has to go. */
export function hintedRoute({ pieces, hint }: KlotskiState): number[] | undefined {
  const piece = hint && pieces[hint.piece];
  return piece ? routesOf(pieces, piece).find((route) => endOf(route) === hint.square) : undefined;
}
