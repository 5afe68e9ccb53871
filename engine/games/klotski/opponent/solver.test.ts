import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { endOf, routesOf } from '../rules/grid';
import { formatGrid, parseGrid } from '../rules/notation';
import { LEVELS, puzzleOf } from '../rules/levels';
import { mirrorOf, positionOf } from './position';
import { parOf } from './solver';
import { starsFor } from '../rules/stars';
import { distancesFrom, successorsOf } from '../testing/oracle';

const PUBLISHED = [
  ['ssCC/HHCC/HHHH/HHHH/..ss', 22],
  ['sCCs/sCCs/.HH./VVVV/VVVV', 32],
  ['VCCs/VCCs/VHHV/VsVV/.sV.', 39],
  ['VCCV/VCCV/ssss/VHHV/V..V', 60],
  ['VCCV/VCCV/VHHV/VssV/s..s', 81],
  ['VCCV/VCCV/sHHs/sHHs/.HH.', 102],
] as const;

/** A level or a roomier grid, after some moves. */
const anyGrid = fc
  .tuple(
    fc.constantFrom('CCs./CC../VHH./Vs.s/.ss.', ...LEVELS.map(({ grid }) => grid)),
    fc.array(fc.nat(), { maxLength: 30 }),
  )
  .map(([start, picks]) =>
    picks.reduce((grid, pick) => {
      const successors = successorsOf(grid);
      return successors[pick % successors.length];
    }, start),
  );

test.each(PUBLISHED)('%s has its published par of %i, and is a level', (grid, par) => {
  expect(parOf(parseGrid(grid))).toBe(par);
  expect(LEVELS).toContainEqual(expect.objectContaining({ grid, par }));
});

test('there are at least 20 levels, whose pars rise and are the solver’s', () => {
  const pars = LEVELS.map(({ par }) => par);
  expect(pars.length).toBeGreaterThanOrEqual(20);
  expect(pars).toEqual([...new Set(pars)].toSorted((a, b) => a - b));
  expect(LEVELS.map(({ grid }) => parOf(parseGrid(grid)))).toEqual(pars);
});

test('the solver agrees with the oracle all over a layout’s positions', () => {
  const distances = [...distancesFrom(PUBLISHED[0][0])].filter(([, distance]) => distance > 0);
  const property = fc.property(fc.constantFrom(...distances), ([grid, distance]) => {
    expect(parOf(parseGrid(grid))).toBe(distance);
  });
  fc.assert(property, { numRuns: 60 });
});

test('the moves from any position are the oracle’s', () => {
  const property = fc.property(anyGrid, (grid) => {
    const pieces = parseGrid(grid);
    const successors = pieces.flatMap((piece, index) =>
      routesOf(pieces, piece).map((route) =>
        formatGrid(pieces.with(index, { ...piece, square: endOf(route) })),
      ),
    );
    expect(successors.toSorted()).toEqual(successorsOf(grid).toSorted());
  });
  fc.assert(property);
});

test('a position’s mirror is that of its rows reversed', () => {
  const property = fc.property(anyGrid, (grid) => {
    const reversed = grid.replaceAll(/(.)(.)(.)(.)(\/|$)/g, '$4$3$2$1$5');
    expect(mirrorOf(positionOf(parseGrid(grid)))).toBe(positionOf(parseGrid(reversed)));
  });
  fc.assert(property);
});

test.each([
  [81, 3],
  [82, 2],
  [122, 2],
  [123, 1],
  [9999, 1],
])('%i moves against a par of 81 earn %i stars', (moves, stars) => {
  expect(starsFor({ moves, par: 81 })).toBe(stars);
});

describe('a layout is refused with its cause', () => {
  test.each([
    ['', 'a level from 1 to 24'],
    ['0', 'a level from 1 to 24'],
    ['25', 'a level from 1 to 24'],
    ['VCCV/VCCV/VHHV/VssV', '5 rows joined by "/", and this has 4'],
    ['VCCV/VCCV/VHHV/VssVs/s..s', 'Row 4 does not have 4 squares'],
    ['VCCV/VCCV/VHHV/VsxV/s..s', '"x" at row 4, column 3 is none of'],
    ['VCCV/VCsV/VHHV/VssV/s..s', '"C" at row 1, column 2 is not part of a whole piece'],
    ['VCCV/VCCV/VHHV/VssV/V..s', '"V" at row 5, column 1 is not part of a whole piece'],
    ['sCCH/HCCs/ssss/ssss/s..s', '"H" at row 1, column 4 is not part of a whole piece'],
    ['VssV/VssV/VHHV/VssV/s..s', 'one general, C, and this has 0'],
    ['CCCC/CCCC/VHHV/VssV/s..s', 'one general, C, and this has 2'],
    ['VHHV/VssV/s..s/VCCV/VCCV', 'solved already'],
    ['VCCV/VCCV/HHHH/HHHH/.HH.', 'unsolvable'],
    ['VCCV/VCCV/VHHV/VssV/ssss', 'unsolvable'],
  ])('%j: %s', (layout, cause) => {
    expect(() => puzzleOf(layout)).toThrow(cause);
  });
});
