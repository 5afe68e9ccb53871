// What a position is worth to the player who is to dig in it.
import { ALL, both, sizeOf, type SampleSet } from './samples';

/**
 * A guess that fails helps the rival, so only near-sure mines are worth much: a dig counts for its
 * odds to this power.
 */
const SURENESS = 4;
/** The streak is followed while the odds are this good, and while enough samples bear them out. */
const LEAST_ODDS = 0.3;
const LEAST_SAMPLES = 4;
const LONGEST_STREAK = 8;

/**
 * The mines to be had by digging the likeliest of some squares until a miss, if the truth is among
 * `samples`. Each square is given as the samples in which it is mined.
 */
export function streakIn(samples: SampleSet, squares: readonly SampleSet[]): number {
  const total = sizeOf(samples);
  const undug = [...squares];
  let alive = samples;
  let worth = 0;
  for (let digs = 0; digs < LONGEST_STREAK; digs++) {
    const hits = undug.map((mined) => sizeOf(alive, mined));
    const most = Math.max(0, ...hits);
    if (most === 0) break;
    const tries = sizeOf(alive);
    worth += (tries / total) * (most / tries) ** SURENESS;
    if (most / tries < LEAST_ODDS || most < LEAST_SAMPLES) break;
    const [dug = ALL] = undug.splice(hits.indexOf(most), 1);
    alive = both(alive, dug);
  }
  return worth;
}
