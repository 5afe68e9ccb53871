import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { cellsOf, KINDS, newPiece, turned } from './pieces';
import { wellOf } from '../testing/positions';
import { afterTurn, spinOf } from './turning';
import { emptyRows } from './well';

// The SRS tables as they are published: 0, R, 2 and L are the poses, and y counts upwards.
const PUBLISHED = {
  others: `0R 0,0 -1,0 -1,1 0,-2 -1,-2
           R0 0,0 1,0 1,-1 0,2 1,2
           R2 0,0 1,0 1,-1 0,2 1,2
           2R 0,0 -1,0 -1,1 0,-2 -1,-2
           2L 0,0 1,0 1,1 0,-2 1,-2
           L2 0,0 -1,0 -1,-1 0,2 -1,2
           L0 0,0 -1,0 -1,-1 0,2 -1,2
           0L 0,0 1,0 1,1 0,-2 1,-2`,
  I: `0R 0,0 -2,0 1,0 -2,-1 1,2
      R0 0,0 2,0 -1,0 2,1 -1,-2
      R2 0,0 -1,0 2,0 -1,2 2,-1
      2R 0,0 1,0 -2,0 1,-2 -2,1
      2L 0,0 2,0 -1,0 2,1 -1,-2
      L2 0,0 -2,0 1,0 -2,-1 1,2
      L0 0,0 1,0 -2,0 1,-2 -2,1
      0L 0,0 -1,0 2,0 -1,2 2,-1`,
};
const POSES = '0R2L';

function publishedTurns(kind) {
  return PUBLISHED[kind === 'I' ? 'I' : 'others'].split('\n').map((line) => {
    const [name, ...tests] = line.trim().split(' ');
    const [from, to] = name.split('').map((pose) => POSES.indexOf(pose));
    const offsets = tests.map((pair) => pair.split(',').map(Number));
    return { from, to, way: (from + 1) % 4 === to ? 1 : -1, offsets };
  });
}

const stackOf = (well) => ({ mode: 'marathon', above: emptyRows(4), well });

function drawing(mode, piece, size) {
  const rows = Array.from({ length: size }, () => Array(size).fill('.'));
  for (const { x, y } of cellsOf(mode, { ...piece, x: 0, y: 0 })) rows[y][x] = 'X';
  return rows.map((row) => row.join('')).join('/');
}

describe('Classic', () => {
  test('the L turns about the centre of its box', () => {
    const piece = newPiece('classic', 'L');
    expect(drawing('classic', piece, 4)).toBe('.X../.X../.XX./....');
    expect(drawing('classic', turned(piece, 1), 4)).toBe('..../.XXX/.X../....');
  });

  test('a piece against a wall does not kick', () => {
    const stack = { mode: 'classic', above: [], well: emptyRows(15) };
    const piece = { kind: 'I', x: -1, y: 5, turns: 0 };
    expect([afterTurn(stack, piece, 1), afterTurn(stack, piece, -1)]).toEqual([
      undefined,
      undefined,
    ]);
  });
});

describe('SRS', () => {
  test.each([
    ['I', 4, '..../XXXX/..../....', '..X./..X./..X./..X.'],
    ['O', 2, 'XX/XX', 'XX/XX'],
    ['T', 3, '.X./XXX/...', '.X./.XX/.X.'],
    ['S', 3, '.XX/XX./...', '.X./.XX/..X'],
    ['Z', 3, 'XX./.XX/...', '..X/.XX/.X.'],
    ['J', 3, 'X../XXX/...', '.XX/.X./.X.'],
    ['L', 3, '..X/XXX/...', '.X./.X./.XX'],
  ])('%s enters and turns in the standard poses', (kind, size, first, second) => {
    const piece = newPiece('marathon', kind);
    expect(drawing('marathon', piece, size)).toBe(first);
    expect(drawing('marathon', turned(piece, 1), size)).toBe(second);
  });

  test.each(KINDS.filter((kind) => kind !== 'O'))(
    '%s takes the first published kick that fits',
    (kind) => {
      const taken = new Set();
      const row = fc.array(fc.constantFrom(0, 0, 0, 1), { minLength: 10, maxLength: 10 });
      const property = fc.property(fc.array(row, { minLength: 8, maxLength: 8 }), (rows) => {
        const well = [...rows, ...emptyRows(12)];
        const isClear = (piece) => cellsOf('marathon', piece).every(({ x, y }) => well[y][x] === 0);
        for (const { from, to, way, offsets } of publishedTurns(kind)) {
          const places = offsets.map(([x, y]) => ({ kind, x: 3 + x, y: 2 - y, turns: to }));
          const piece = { kind, x: 3, y: 2, turns: from };
          expect(afterTurn(stackOf(well), piece, way)).toEqual(places.find(isClear));
          taken.add(`${from}${to}${places.findIndex(isClear)}`);
        }
      });
      fc.assert(property, { numRuns: 400 });
      // Each of the eight turns has met its five tests, and had them all fail.
      expect(taken.size).toBe(8 * 6);
    },
  );
});

describe('T-spins', () => {
  test.each([
    ['three corners, two in front', 'full', 'OOOO...... OOO...OOOO OOOO.OOOOO', [3, 17, 1], 1],
    ['two corners', 'none', 'OOO...OOOO OOOO.OOOOO', [3, 17, 1], 1],
    ['the wall as its two back corners', 'mini', '.OOOOOOOOO', [0, 17, 0], 1],
    [
      'the last kick, into a triple',
      'full',
      'OO........ O......... O.OOOOOOOO O..OOOOOOO O.OOOOOOOO',
      [1, 15, 0],
      1,
    ],
    [
      'the last kick, with one corner in front',
      'full',
      'OO........ O......... O.OOOOOOOO O..OOOOOOO O..OOOOOOO',
      [1, 15, 0],
      1,
    ],
  ])('%s: %s', (_, spin, well, [x, y, turns], way) => {
    const stack = stackOf(wellOf(well));
    const piece = { kind: 'T', x, y, turns };
    expect(spinOf(stack, piece, afterTurn(stack, piece, way))).toBe(spin);
  });
});
