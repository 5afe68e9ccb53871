import { expect, test } from 'vitest';
import { randomBelow, seedRandom } from './random';

// The 99.9th percentile of chi-squared with six degrees of freedom.
const CRITICAL_VALUE = 22.46;

function chiSquared(values, kinds) {
  const expected = values.length / kinds;
  const counts = Array.from(
    { length: kinds },
    (_, kind) => values.filter((value) => value === kind).length,
  );
  return counts.reduce((sum, count) => sum + (count - expected) ** 2 / expected, 0);
}

test('draws are even, along one seed and across neighbouring seeds', () => {
  const random = seedRandom(1);
  const along = Array.from({ length: 7000 }, () => randomBelow(random, 7));
  const across = Array.from({ length: 7000 }, (_, seed) => randomBelow(seedRandom(seed), 7));
  expect(chiSquared(along, 7)).toBeLessThan(CRITICAL_VALUE);
  expect(chiSquared(across, 7)).toBeLessThan(CRITICAL_VALUE);
});
