import * as z from 'zod/mini';
import { PHONE_KEYS } from '../../common/keys';
import { phrase, type Words } from '../../common/language/words';
import type { Game, RecordEntry } from '../kit/game';
import { mapOptions, optionSchema, type OptionValues } from '../kit/options';
import type { Mark } from '../player/terms';
import type { Position } from './game-machine';
import { entrySchema } from './records';
import { seedRandom } from '../base/random';

/** The largest prime of six digits, so that round seeds do not fold onto each other. */
export const SEED_COUNT = 999_983;

/** Only a ranked run sets records. The others are marked with why they do not. */
const STANDINGS = ['ranked', 'practice', 'dialled', 'retried'] as const;
export type Standing = (typeof STANDINGS)[number];

/** `verdict` is for the run's result. */
export const MARKS: Record<Standing, (Mark & { verdict: Words }) | null> = {
  ranked: null,
  practice: {
    label: phrase('mark|Practice'),
    spoken: phrase('Practice run.'),
    verdict: phrase('Practice run: no record.'),
  },
  dialled: {
    label: phrase('mark|Dialled'),
    spoken: phrase('Dialled run.'),
    verdict: phrase('Dialled run: no record.'),
  },
  retried: {
    label: phrase('mark|Retry'),
    spoken: phrase('Retry run.'),
    verdict: phrase('Retry run: no record.'),
  },
};

/** All that it takes to start the same run again. */
export interface Deal {
  seed: number;
  options: OptionValues;
}

/** All there is to a run, as plain JSON data. */
export interface RunData extends Deal, Position {
  standing: Standing;
  playedMs: number;
  /** The score of the friend who sent its number. */
  toBeat?: RecordEntry | undefined;
}

export function runSchema(game: Game): z.ZodMiniType<RunData> {
  return z.object({
    seed: z.int().check(z.gte(0), z.lt(SEED_COUNT)),
    options: z.object(mapOptions(game.options, optionSchema)),
    held: z.array(z.enum(PHONE_KEYS)).check(z.maxLength(PHONE_KEYS.length)),
    state: game.rules.stateSchema,
    standing: z.enum(STANDINGS),
    playedMs: z.number().check(z.nonnegative(), z.lte(Number.MAX_SAFE_INTEGER)),
    toBeat: z.optional(entrySchema),
  });
}

/** Any seed is folded into those that fit a phone number. */
export function newRun(game: Game, deal: Deal, standing: Standing, previous?: unknown): RunData {
  const seed = deal.seed % SEED_COUNT;
  const state = game.rules.start(deal.options, seedRandom(seed), previous);
  return { seed, options: deal.options, held: [], state, standing, playedMs: 0 };
}
