import { expect, test } from 'vitest';
import { EMPTY_BOARD, placeOf, withRun } from './records';

const won = { result: 'won', score: 0 };
const boardOf = (entries) =>
  entries.reduce(
    (board, entry) => withRun(board, { outcome: won, entry, playedMs: 0 }, new Date(0)),
    EMPTY_BOARD,
  );

test('a higher score ranks first, then a shorter time', () => {
  const { top } = boardOf([
    { score: 5, ms: 100 },
    { score: 7, ms: 900 },
    { score: 7, ms: 800 },
  ]);
  expect(top.map(({ ms }) => ms)).toEqual([800, 900, 100]);
});

test('ten are kept, and every run is counted', () => {
  const board = boardOf(Array.from({ length: 12 }, (_, score) => ({ score, ms: 0 })));
  const after = withRun(
    board,
    { outcome: { result: 'lost', score: 0 }, entry: null, playedMs: 0 },
    new Date(0),
  );
  expect(after).toMatchObject({ played: 13, won: 12 });
  expect(after.top.map(({ score }) => score)).toEqual([11, 10, 9, 8, 7, 6, 5, 4, 3, 2]);
});

test('equalling the record does not take it, even by a fraction that storing rounded away', () => {
  const entry = { score: 5, ms: 1016.67 };
  expect(placeOf(EMPTY_BOARD, entry)).toBe(1);
  expect(placeOf(boardOf([entry]), entry)).toBe(2);
  expect(placeOf(boardOf(Array(10).fill(entry)), entry)).toBeNull();
});
