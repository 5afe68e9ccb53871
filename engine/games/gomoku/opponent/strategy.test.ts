import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeds } from '../../../../test/support/mashing';
import { seedRandom } from '../../../base/random';
import { Search } from '../../../session/search';
import { SQUARES } from '../rules/grid';
import { beginner, phoneAt, winShare } from '../testing/match';
import { gapsIn, shortestWin } from '../testing/oracle';
import { drawnGame } from '../testing/pilot';
import { convertsWin, scattered, stopsWin, swapped } from '../testing/positions';
import { winByFours } from './fours';
import { Position } from './position';
import { THREATS } from './shapes';

const LEVELS = ['easy', 'normal', 'expert'];
const moveOf = (level, grid, seed = 1) => phoneAt(level)(grid, 1, seedRandom(seed));
const finish = (thoughts) => new Search(nullForNothing(thoughts)).finish();

function* nullForNothing(thoughts) {
  return (yield* thoughts) ?? null;
}

test('a position finds the same fives and fours as the oracle, also after a take-back', () => {
  const property = fc.property(seeds, (seed) => {
    const grid = scattered(seed, 70, 4);
    const position = finish(Position.of(grid));
    const { stones } = position;
    for (const player of [1, 2]) {
      const fours = position.squaresMaking(THREATS.four, player);
      expect(new Set(fours)).toEqual(new Set(gapsIn(grid, player, 3)));
      for (const square of fours) {
        const fives = new Set(gapsIn(grid.with(square, player), player, 4));
        expect(new Set(position.fivesAfter(square, player))).toEqual(fives);
        position.place(square, player);
        expect(new Set(position.squaresMaking(THREATS.five, player))).toEqual(fives);
        position.takeBackTo(stones);
      }
    }
  });
  fc.assert(property, { numRuns: 15 });
});

test('the search for fours finds a win exactly where the oracle does', () => {
  const verdicts = Array.from({ length: 30 }, (_, seed) => {
    const grid = scattered(seed, 36, 4);
    const isWon = finish(winByFours(finish(Position.of(grid)), 1, [1, 2, 3])) !== null;
    expect(isWon).toBe(shortestWin(grid, 1, 7) !== undefined);
    return isWon;
  });
  expect(new Set(verdicts)).toEqual(new Set([true, false]));
});

describe.each(LEVELS)('%s', (level) => {
  function expectAnswers(squaresOf) {
    const property = fc.property(seeds, (seed) => {
      const grid = scattered(seed, 70, 5);
      const squares = squaresOf(grid);
      fc.pre(squares.length > 0);
      expect(squares).toContain(moveOf(level, grid, seed));
    });
    fc.assert(property, { numRuns: 15 });
  }

  test('takes a win', () => expectAnswers((grid) => gapsIn(grid, 1, 4)));

  test.runIf(level !== 'easy')('blocks a four, unless it can win', () =>
    expectAnswers((grid) => (gapsIn(grid, 1, 4).length > 0 ? [] : gapsIn(grid, 2, 4))),
  );

  test('plays the last free squares of a board', () => {
    const order = drawnGame();
    for (const free of [1, 2, 5]) {
      const grid = SQUARES.map(() => 0);
      order.slice(0, -free).forEach((square, move) => (grid[square] = 1 + (move % 2)));
      expect(order.slice(-free)).toContain(moveOf(level, grid));
    }
  });
});

describe.each([
  [3971, 11],
  [4069, 11],
  [2943, 11],
  [785, 13],
  [2959, 15],
])('position %i, with a win by fours in %i plies and no fewer', (seed, plies) => {
  const grid = scattered(seed, 32, 4);

  test('is won by Expert in that many', () => {
    expect(shortestWin(grid, 1, plies)).toBe(plies);
    expect(convertsWin(grid, plies)).toBe(true);
  });

  test('is saved by Expert from the other side', () => {
    expect(stopsWin(swapped(grid), plies)).toBe(true);
  });
});

test('a beginner mostly beats Easy, and mostly loses to Normal', () => {
  expect(winShare(beginner, phoneAt('easy'), 10)).toBeGreaterThan(0.5);
  expect(winShare(beginner, phoneAt('normal'), 4)).toBeLessThan(0.5);
});
