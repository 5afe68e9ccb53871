import * as z from 'zod/mini';
import { randomSchema } from '../../../base/random';
import { COLUMNS, depthOf, HIGHEST_FIRST_LEVEL, MODES } from './modes';
import { FULL_TURN, KINDS } from './pieces';
import { SPINS } from './turning';
import { fits, isFull } from './well';

export const MOST_LINES_AT_ONCE = 4;
export const PREVIEWS = 3;

/** No piece's box is ever further than this from the well's top left. */
const REACH = 24;

const count = z.int().check(z.nonnegative());
const coordinate = z.int().check(z.gte(-REACH), z.lte(REACH));
const kind = z.enum(KINDS);
const row = z.array(count.check(z.lte(KINDS.length))).check(z.length(COLUMNS));
const piece = z.object({ kind, x: coordinate, y: coordinate, turns: count.check(z.lt(FULL_TURN)) });

/** What has just happened, each with its tick. The rules write these for the view, and never read them. */
const effects = z.object({
  landing: z.nullable(
    z.object({
      at: count,
      piece,
      /** The rows that it fell in a hard drop. */
      dropRows: count.check(z.lte(REACH)),
      cleared: z
        .array(z.object({ y: coordinate, bricks: row }))
        .check(z.maxLength(MOST_LINES_AT_ONCE)),
      /** The run's score as it then stood. */
      score: count,
    }),
  ),
  award: z.nullable(
    z.object({
      at: count,
      points: count,
      lines: count.check(z.lte(MOST_LINES_AT_ONCE)),
      spin: z.enum(SPINS),
      combo: count,
      isBackToBack: z.boolean(),
      isLevelUp: z.boolean(),
    }),
  ),
  /** A step or a turn for which there was no room. */
  bump: z.nullable(z.object({ at: count, way: z.literal([1, -1]) })),
});

const fields = z.object({
  mode: z.enum(MODES),
  firstLevel: z.int().check(z.gte(1), z.lte(HIGHEST_FIRST_LEVEL)),
  random: randomSchema,
  ticks: count,
  hasToppedOut: z.boolean(),

  /** The rows out of sight above the well, and those in view. Both run from the top. */
  above: z.array(row),
  well: z.array(row),

  piece,
  /** How the piece in play is getting on. Each new piece starts this afresh. */
  fall: z.object({
    /** Towards its next row. What is left over from one row counts towards the next. */
    ticks: z.number().check(z.nonnegative()),
    /** Towards its locking, and how often a move has put that back to 0 since its lowest row. */
    restTicks: count,
    resets: count,
    lowestY: coordinate,
    spin: z.enum(SPINS),
    /** If the piece before it locked by itself: until this tick, a drop was meant for that one. */
    lateDropUntil: z.optional(count),
  }),
  queue: z.array(kind).check(z.minLength(1), z.maxLength(PREVIEWS + KINDS.length)),
  hold: z.nullable(kind),
  canHold: z.boolean(),

  score: count,
  lines: count,
  /** How many pieces in a row have cleared lines. */
  streak: count,
  /** Whether the last clear was of four lines or by a T-spin. */
  wasDifficult: z.boolean(),

  effects,
});

export type BricksState = z.infer<typeof fields>;
export type Landing = NonNullable<BricksState['effects']['landing']>;
export type Award = NonNullable<BricksState['effects']['award']>;

function isPlayable(state: BricksState): boolean {
  const { mode, above, well } = state;
  const { visible, hidden } = depthOf(mode);
  return (
    well.length === visible &&
    above.length === hidden &&
    ![...above, ...well].some(isFull) &&
    (state.hasToppedOut || fits(state, state.piece))
  );
}

export const stateSchema = fields.check(z.refine(isPlayable));
