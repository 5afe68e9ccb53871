import * as z from 'zod/mini';
import { DIRECTION_KEYS } from '../../../../common/keys';
import { randomSchema } from '../../../base/random';
import { ticksIn } from '../../../base/time';
import { LAYOUTS, SQUARES } from './grid';

/** How long a step takes at each speed. */
export const STEP_MS = [350, 275, 217, 175, 142, 117, 100, 83, 67];

export const MOST_TURNS = 2;
export const BONUS_STEPS = 30;

const count = z.int().check(z.nonnegative());
const square = count.check(z.lt(SQUARES.length));
const way = z.enum(DIRECTION_KEYS);

export const stateSchema = z.object({
  speed: z.int().check(z.gte(1), z.lte(STEP_MS.length)),
  wraps: z.boolean(),
  layout: z.enum(LAYOUTS),
  /** The head first. */
  body: z.tuple([square], square).check(z.maxLength(SQUARES.length)),
  /** The square that the tail is leaving, or null if the snake has just grown. */
  vacated: z.nullable(square),
  heading: way,
  /** Asked for and not yet taken: one is taken each step. */
  turns: z.array(way).check(z.maxLength(MOST_TURNS)),
  food: z.nullable(square),
  bonus: z.nullable(z.object({ square, stepsLeft: count.check(z.positive(), z.lte(BONUS_STEPS)) })),
  score: count,
  ticks: count,
  /** The tick of the last step, and of the last meal. */
  steppedAt: count,
  ateAt: z.nullable(count),
  result: z.nullable(z.enum(['won', 'over'])),
  random: randomSchema,
});

export type SnakeState = z.infer<typeof stateSchema>;

export function ticksPerStep({ speed }: SnakeState): number {
  return ticksIn(STEP_MS[speed - 1] ?? 0);
}
