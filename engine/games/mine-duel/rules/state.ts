import * as z from 'zod/mini';
import { ticksIn } from '../../../base/time';
import { tallySchema } from '../../../kit/tally';
import { cursorSchema } from '../../../kit/grid-cursor';
import { PLAYERS, type Player } from '../../../kit/players';
import { FIELD, MINES, SIDE, SQUARES } from './grid';

export const PHONE = 2;
export const LUCK_LIMIT = 2 ** 30;

/** No wait or animation is longer, so that no saved run can stall. */
const LONGEST_TICKS = ticksIn(5000);

const upTo = (most: number) => z.int().check(z.nonnegative(), z.lte(most));
const ticks = upTo(LONGEST_TICKS);
const square = upTo(SQUARES.length - 1);
const squares = z.array(square).check(z.maxLength(SQUARES.length));
const player = z.literal(PLAYERS);
const between = z.number().check(z.gte(0), z.lt(SIDE));

/** Player 1's, then player 2's. */
const pair = <Item extends z.ZodMiniType>(item: Item) => z.tuple([item, item]);

const fields = z.object({
  opponent: z.enum(['human', 'easy', 'normal', 'expert']),
  starter: player,
  /** The rounds before this one. */
  tally: tallySchema,

  cells: z
    .array(z.object({ mine: z.boolean(), open: z.boolean() }))
    .check(z.length(SQUARES.length)),
  cursor: cursorSchema(FIELD),
  turn: player,
  scores: pair(upTo(MINES)),
  flags: pair(squares),
  lastDigs: pair(z.nullable(square)),
  /** Who still holds a bomb. */
  bombs: pair(z.boolean()),

  /** The seed of the phone's guesses, and the ticks until it next digs, if it is to. */
  luck: upTo(LUCK_LIMIT - 1),
  phoneWait: ticks,

  /** What has just been done, for as long as it is shown. */
  effect: z.nullable(
    z.object({
      kind: z.enum(['mine', 'miss', 'bomb']),
      player,
      square,
      opened: squares,
      ticks,
    }),
  ),
  /** Where a screen that must scroll is looking: it has been gliding for so many ticks. */
  gaze: z.object({ from: z.object({ x: between, y: between }), to: square, ticks }),
});

export type DuelState = z.infer<typeof fields>;
export type Effect = NonNullable<DuelState['effect']>;
export type OpponentName = DuelState['opponent'];

/** A player's place in a pair. */
export const seatOf = (who: Player) => (who === 1 ? 0 : 1);

function flagsMatchMines({ cells, flags, scores }: DuelState): boolean {
  const found = SQUARES.filter((at) => cells[at]?.mine && cells[at].open);
  const flagged = flags.flat().toSorted((a, b) => a - b);
  return (
    cells.filter(({ mine }) => mine).length === MINES &&
    flagged.join() === found.join() &&
    flags.every(({ length }, seat) => length === scores[seat])
  );
}

export const stateSchema = fields.check(z.refine(flagsMatchMines));
