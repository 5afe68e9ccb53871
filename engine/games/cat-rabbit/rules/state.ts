import * as z from 'zod/mini';
import { randomSchema } from '../../../base/random';
import { tallySchema } from '../../../kit/tally';
import { cursorSchema } from '../../../kit/grid-cursor';
import { PLAYERS, rivalOf, type Player } from '../../../kit/players';
import { ANIMALS, type Animal } from './cast';
import { EMPTY, GRID_SIZE, isOver, SQUARES, squaresWith } from './grid';

export const OPPONENTS = ['easy', 'classic', 'perfect', 'human'] as const;
export const YOU = 1;
export const RIVAL = 2;

const count = z.int().check(z.nonnegative());

const fields = z.object({
  /** Player 1's. */
  animal: z.enum(ANIMALS),
  opponent: z.enum(OPPONENTS),
  board: z.array(z.literal([EMPTY, ...PLAYERS])).check(z.length(SQUARES.length)),
  turn: z.literal(PLAYERS),
  cursor: cursorSchema(GRID_SIZE),
  /** This round is counted in as it ends. */
  tally: tallySchema,
  random: randomSchema,
  lastSquare: z.nullable(count.check(z.lt(SQUARES.length))),
  /** Since the last piece or the start of the round, for as long as anything moves. */
  turnTicks: count,
  /** Since a piece was refused, while the cursor still shakes. */
  refusalTicks: z.nullable(count),
});

export type CatRabbitState = z.infer<typeof fields>;
export type OpponentName = (typeof OPPONENTS)[number];

function hasTakenTurns({ board, turn }: CatRabbitState): boolean {
  const lead = squaresWith(board, rivalOf(turn)).length - squaresWith(board, turn).length;
  return lead === 0 || lead === 1;
}

export const stateSchema = fields.check(z.refine(hasTakenTurns));

export function animalOf({ animal }: CatRabbitState, player: Player): Animal {
  if (player === YOU) return animal;
  return animal === 'cat' ? 'rabbit' : 'cat';
}

export function isPhonesTurn({ opponent, turn, board }: CatRabbitState): boolean {
  return opponent !== 'human' && turn === RIVAL && !isOver(board);
}
