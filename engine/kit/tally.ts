import * as z from 'zod/mini';
import { phrase, type Words } from '../../common/language/words';
import type { Outcome } from './game';
import type { Player } from './players';

const count = z.int().check(z.nonnegative());

/** The first player's results over the rounds of one sitting. */
export const tallySchema = z.object({ won: count, lost: count, draw: count });

export type Tally = z.infer<typeof tallySchema>;

export function newTally(): Tally {
  return { won: 0, lost: 0, draw: 0 };
}

export function hasRounds({ won, lost, draw }: Tally): boolean {
  return won + lost + draw > 0;
}

/** A finished round that has no score, as the first player sees it. */
export function roundOutcome(winner: Player | null): Outcome {
  if (winner === null) return { result: 'draw', score: 0 };
  return winner === 1 ? { result: 'won', score: 1 } : { result: 'lost', score: 0 };
}

/** The tally with a round counted in, if that round has ended. */
export function withRound(tally: Tally, outcome: Outcome | null): Tally {
  if (outcome === null || outcome.result === 'over') return { ...tally };
  return { ...tally, [outcome.result]: tally[outcome.result] + 1 };
}

/** A line for a result's facts. */
export function tallyFact({ won, lost, draw }: Tally): [label: Words, value: Words] {
  const score = `${won} - ${lost}`;
  const drawn = phrase('{score}, {draw, plural, one {# drawn} other {# drawn}}', { score, draw });
  return [phrase('tally|Rounds'), draw > 0 ? drawn : score];
}
