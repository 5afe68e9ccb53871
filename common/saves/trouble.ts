// What stays on show while a write keeps failing.
import { phrase, type Words } from '../language/words';
import { passage, wordsOf } from '../worded-error';

export function savingTrouble(outcome: Words, error: unknown): Words {
  return passage(outcome, wordsOf(error), phrase('Play on; saving is tried again.'));
}

/** A retry that fails as the last one did is no news. */
export function isSameTrouble(a: Words | null, b: Words | null): boolean {
  return a?.toString() === b?.toString();
}
