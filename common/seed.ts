import { phrase } from './language/words';
import { wholeNumberIn } from './whole-number';
import { WordedError } from './worded-error';

export const MAX_SEED = 0xffff_ffff;

export function parseSeed(text: string): number {
  const seed = wholeNumberIn(text, MAX_SEED);
  if (seed !== undefined) return seed;
  throw new WordedError(
    phrase('A seed is a whole number from 0 to {most}, not "{text}".', { most: MAX_SEED, text }),
  );
}

export function randomSeed(): number {
  return Math.floor(Math.random() * (MAX_SEED + 1));
}
