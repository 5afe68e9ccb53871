// Crowded positions made by chance, and what the oracle says of Expert's play in them.
import { randomBelow, seedRandom } from '../../../base/random';
import { rivalOf, type Player } from '../../../kit/players';
import { EMPTY, SIDE, SQUARES, type Grid } from '../rules/grid';
import { phoneAt } from './match';
import { beginsWin, gapsIn, hasFive, quietDefences, winsByFours } from './oracle';

const PATCH = 10;

/** Stones in turn, anywhere in a patch that may touch the edges. None makes a line of `tooLong`. */
export function scattered(seed: number, tries: number, tooLong: 4 | 5): Grid {
  const random = seedRandom(seed);
  const along = (from: number) => from + randomBelow(random, PATCH);
  const [left, top] = [
    randomBelow(random, SIDE - PATCH + 1),
    randomBelow(random, SIDE - PATCH + 1),
  ];
  let grid: Grid = SQUARES.map(() => EMPTY);
  let turn: Player = 1;
  for (let tried = 0; tried < tries; tried++) {
    const square = along(top) * SIDE + along(left);
    if (grid[square] !== EMPTY || gapsIn(grid, turn, tooLong - 1).includes(square)) continue;
    grid = grid.with(square, turn);
    turn = rivalOf(turn);
  }
  return grid;
}

const expertsMove = (grid: Grid) => phoneAt('expert')(grid, 1, seedRandom(1));

/** Whether Expert, as player 1, makes five within so many plies, each of its moves forcing. */
export function convertsWin(grid: Grid, plies: number): boolean {
  const square = expertsMove(grid);
  const after = grid.with(square, 1);
  if (hasFive(after, 1)) return true;
  if (plies < 3 || !beginsWin(grid, 1, square, plies)) return false;
  return gapsIn(after, 1, 4).every((block) => convertsWin(after.with(block, 2), plies - 2));
}

/** Whether Expert, as player 1, stops player 2's win. Null where no quiet move can, or it can win. */
export function stopsWin(grid: Grid, plies: number): boolean | null {
  const square = expertsMove(grid);
  if (gapsIn(grid, 1, 3).includes(square)) {
    if (beginsWin(grid, 1, square, 25)) return null;
    const [block = square] = gapsIn(grid.with(square, 1), 1, 4);
    if (!winsByFours(grid.with(square, 1).with(block, 2), 2, plies)) return true;
  } else if (!winsByFours(grid.with(square, 1), 2, plies)) return true;
  return quietDefences(grid, 1, plies).length > 0 ? false : null;
}

export function swapped(grid: Grid): Grid {
  return grid.map((owner) => (owner === EMPTY ? EMPTY : rivalOf(owner)));
}
