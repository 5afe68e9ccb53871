import { describe, expect, test } from 'vitest';
import { seedRandom } from '../../../base/random';
import { rules } from '.';
import { scoreLock } from './scoring';

/** The points for each of a series of locks, given as lines or as a spin and lines. */
function pointsFor(locks, mode = 'marathon', speed = '1') {
  const state = rules.start({ mode, speed }, seedRandom(1));
  return locks.map((lock) => {
    const [spin, lines] = Array.isArray(lock) ? lock : ['none', lock];
    const before = state.score;
    state.fall.spin = spin;
    scoreLock(state, lines);
    return state.score - before;
  });
}

describe('the published scores', () => {
  test.each([
    ['none', [0, 100, 300, 500, 800]],
    ['mini', [100, 200, 400]],
    ['full', [400, 800, 1200, 1600]],
  ])('spin %s, times the level', (spin, table) => {
    table.forEach((points, lines) => {
      expect(pointsFor([[spin, lines]])).toEqual([points]);
      expect(pointsFor([[spin, lines]], 'sprint', '7')).toEqual([7 * points]);
    });
  });

  test('fours and T-spin clears score half as much again back to back', () => {
    expect(pointsFor([4, 0, ['full', 2], 0, ['mini', 1]])).toEqual([800, 0, 1800, 0, 300]);
  });

  test('an easy clear ends back-to-back', () => {
    expect(pointsFor([4, 0, 1, 0, 4])).toEqual([800, 0, 100, 0, 800]);
  });

  test('a T-spin without lines neither starts nor ends back-to-back', () => {
    expect(pointsFor([['full', 0], 4, ['full', 0], 4])).toEqual([400, 800, 400, 1200]);
  });

  test('a combo adds 50 a step, which back-to-back does not multiply', () => {
    expect(pointsFor([1, 1, 1, 0, 1])).toEqual([100, 150, 200, 0, 100]);
    expect(pointsFor([4, 4])).toEqual([800, 1250]);
  });

  test('a clear is paid at the level before it', () => {
    expect(pointsFor([3, 0, 3, 0, 3, 0, 3, 0, 3]).filter(Boolean)).toEqual([
      500, 500, 500, 500, 1000,
    ]);
  });
});

test('in Classic a line scores 10, at any speed', () => {
  expect(pointsFor([1, 2, 0, 4, 4, 3], 'classic', '5')).toEqual([10, 20, 0, 40, 40, 30]);
});
