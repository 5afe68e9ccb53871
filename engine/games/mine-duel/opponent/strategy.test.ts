import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { seeds } from '../../../../test/support/mashing';
import { seedRandom } from '../../../base/random';
import { layMines, neighboursOf, SQUARES } from '../rules/grid';
import { layoutsOf, oddsOf } from './layouts';
import { luckFrom } from './luck';
import { opponent } from '.';
import { rules } from '../rules';
import { drawSamples, SAMPLE_COUNT, sizeOf } from './samples';
import { sightOf } from '../rules/sight';
import { chooseMove } from './strategy';
import { tangledPosition } from '../testing/positions';
import { finish, likeliestMine, phoneAt, pointShare } from '../testing/match';

const LEVELS = ['easy', 'normal', 'expert'];

const WINDOW = SQUARES.filter((square) => square % 16 < 6 && square < 5 * 16);

/** All is dug but part of a corner, where so many squares are flags that few counts help. */
const endings = fc
  .record({
    mines: fc.shuffledSubarray(WINDOW, { minLength: 8, maxLength: 20 }),
    hidden: fc.shuffledSubarray(WINDOW, { minLength: 8, maxLength: 14 }),
  })
  .map(({ mines, hidden }) => {
    const all = [...mines, ...SQUARES.slice(mines.length - 52)];
    return sightOf(SQUARES.map((at) => ({ mine: all.includes(at), open: !hidden.includes(at) })));
  });

/** Any field, with any share of it dug. */
const scatters = fc
  .tuple(seeds, fc.double({ min: 0, max: 0.6, noNaN: true }))
  .map(([seed, share]) => {
    const luck = luckFrom(seed);
    return sightOf(layMines(seedRandom(seed)).map(({ mine }) => ({ mine, open: luck() < share })));
  });

/** An oracle that tries every way to fill the hidden squares. */
function bruteForceOdds(sight) {
  const hidden = SQUARES.filter((square) => sight[square] === 'hidden');
  const left = 52 - sight.filter((face) => face === 'flag').length;
  const counts = [...new Set(hidden.flatMap(neighboursOf))].filter((at) => sight[at] >= 0);
  const fits = [];
  for (let bits = 0; bits < 2 ** hidden.length; bits++) {
    const mines = hidden.filter((_, index) => bits & (1 << index));
    const isMine = (square) => sight[square] === 'flag' || mines.includes(square);
    const agrees = (square) => neighboursOf(square).filter(isMine).length === sight[square];
    if (mines.length === left && counts.every(agrees)) fits.push(mines);
  }
  return SQUARES.map((at) => fits.filter((mines) => mines.includes(at)).length / fits.length);
}

const widestGap = (a, b) => Math.max(...a.map((value, index) => Math.abs(value - b[index])));

describe('the odds', () => {
  test('are those of brute force, counting the mines left', () => {
    let inDoubt = 0;
    const property = fc.property(endings, (sight) => {
      const expected = bruteForceOdds(sight);
      if (expected.some((odds) => odds > 0 && odds < 1)) inDoubt++;
      expect(widestGap(oddsOf(finish(layoutsOf(sight))), expected)).toBeLessThan(1e-12);
    });
    fc.assert(property, { numRuns: 300 });
    expect(inDoubt).toBeGreaterThan(50);
  });

  test('add up to every count and to the mines left, on whole boards', () => {
    const property = fc.property(scatters, (sight) => {
      const layouts = finish(layoutsOf(sight));
      fc.pre(layouts.isExact);
      const odds = oddsOf(layouts);
      const minesIn = (squares) =>
        squares.reduce((sum, at) => sum + (sight[at] === 'flag' ? 1 : odds[at]), 0);
      expect(minesIn(SQUARES)).toBeCloseTo(52, 9);
      for (const square of SQUARES.filter((at) => sight[at] >= 0)) {
        expect(minesIn(neighboursOf(square))).toBeCloseTo(sight[square], 9);
      }
    });
    fc.assert(property, { numRuns: 25 });
  });

  test('are what the samples show, to within five standard errors', () => {
    const property = fc.property(fc.oneof(endings, scatters), seeds, (sight, seed) => {
      const layouts = finish(layoutsOf(sight));
      const minedIn = finish(drawSamples(layouts, luckFrom(seed)));
      const shares = SQUARES.map((square) => sizeOf(minedIn(square)) / SAMPLE_COUNT);
      expect(widestGap(shares, oddsOf(layouts))).toBeLessThan((5 * 0.5) / Math.sqrt(SAMPLE_COUNT));
    });
    fc.assert(property, { numRuns: 20 });
  });
});

describe.each(LEVELS)('%s', (level) => {
  test('digs a hidden square on any board, in a bounded number of slices', () => {
    const tangles = seeds.map((seed) => tangledPosition(seed).sight);
    const property = fc.property(fc.oneof(scatters, tangles), (sight) => {
      const position = { sight, score: 0, rivalScore: 0, canBomb: false };
      const thoughts = chooseMove(level, position, luckFrom(1));
      let step = thoughts.next();
      for (let slice = 0; slice < 200 && !step.done; slice++) step = thoughts.next();
      expect(sight[step.value.square]).toBe('hidden');
    });
    fc.assert(property, { numRuns: 15 });
  });

  test('plays the same wherever the unseen mines lie', () => {
    const moves = [1, 2, 3, 4].map((seed) => {
      const state = rules.start({ opponent: level, bombs: 'off' }, seedRandom(seed));
      return finish(opponent.think({ ...state, turn: 2, luck: 5 }));
    });
    expect(new Set(moves).size).toBe(1);
  });
});

describe('strength', () => {
  test('the yardstick digs anywhere when all squares are alike', () => {
    const position = { sight: SQUARES.map(() => 'hidden') };
    const luck = luckFrom(1);
    const digs = Array.from({ length: 500 }, () => likeliestMine(position, luck));
    // 500 fair draws from 256 give 220 different ones, give or take 5.
    expect(new Set(digs).size).toBeGreaterThan(205);
  });

  test('Expert beats the likeliest mine', () => {
    expect(pointShare(phoneAt('expert'), likeliestMine, 30)).toBeGreaterThanOrEqual(0.75);
  });

  test('Normal beats Easy', () => {
    expect(pointShare(phoneAt('normal'), phoneAt('easy'), 30)).toBeGreaterThanOrEqual(0.75);
  });
});
