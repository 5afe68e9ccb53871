import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';
import * as z from 'zod/mini';

/** A random generator as plain data, to keep in a run's state. An all-zero one would never move. */
export const randomSchema = z.array(z.int32()).check(
  z.length(4),
  z.refine((words) => words.some((word) => word !== 0)),
);

export type Random = z.infer<typeof randomSchema>;

export function seedRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Without a jump, neighbouring seeds begin with nearly the same numbers.
  generator.jump();
  return [...generator.getState()];
}

/** A whole number from 0 up to, but not including, `limit`. Advances `random`. */
export function randomBelow(random: Random, limit: number): number {
  const generator = xoroshiro128plusFromState(random);
  const value = uniformInt(generator, 0, limit - 1);
  random.splice(0, random.length, ...generator.getState());
  return value;
}

export function randomItem<Item>(random: Random, items: readonly Item[]): Item {
  const item = items.length > 0 ? items[randomBelow(random, items.length)] : undefined;
  if (item === undefined) throw new Error('There is nothing to choose from.');
  return item;
}
