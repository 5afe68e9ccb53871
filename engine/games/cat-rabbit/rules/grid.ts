// Noughts and crosses itself: nine squares, numbered row by row from 0.
import { PLAYERS, type Player } from '../../../kit/players';

export const EMPTY = 0;
export const GRID_SIZE = { width: 3, height: 3 };
export const SQUARES = [0, 1, 2, 3, 4, 5, 6, 7, 8];

export type Grid = readonly (Player | typeof EMPTY)[];
export type Line = readonly [first: number, middle: number, last: number];

const LINES: readonly Line[] = [
  [0, 1, 2],
  [3, 4, 5],
  [6, 7, 8],
  [0, 3, 6],
  [1, 4, 7],
  [2, 5, 8],
  [0, 4, 8],
  [2, 4, 6],
];

export function squaresWith(grid: Grid, mark: Grid[number]): number[] {
  return SQUARES.filter((square) => grid[square] === mark);
}

function isHeldBy(grid: Grid, line: Line, player: Player): boolean {
  return grid[line[0]] === player && grid[line[1]] === player && grid[line[2]] === player;
}

export function hasWon(grid: Grid, player: Player): boolean {
  return LINES.some((line) => isHeldBy(grid, line, player));
}

export function winnerOf(grid: Grid): Player | null {
  return PLAYERS.find((player) => hasWon(grid, player)) ?? null;
}

/** One move can complete two. */
export function winningLines(grid: Grid): Line[] {
  return LINES.filter((line) => PLAYERS.some((player) => isHeldBy(grid, line, player)));
}

export function isOver(grid: Grid): boolean {
  return winnerOf(grid) !== null || !grid.includes(EMPTY);
}

/** The empty squares that would give the player a line. */
export function winningSquares(grid: Grid, player: Player): number[] {
  return squaresWith(grid, EMPTY).filter((square) => hasWon(grid.with(square, player), player));
}
