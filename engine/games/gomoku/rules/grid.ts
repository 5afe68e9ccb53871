// Five in a row itself: 225 squares, numbered row by row from 0. A stone sits on a square's crossing.
import type { Point } from '../../../base/geometry';
import type { Player } from '../../../kit/players';
import { placeOfSquare, squareAt } from '../../../kit/squares';

export const SIDE = 15;
export const GRID_SIZE = { width: SIDE, height: SIDE };
export const SQUARES = Array.from({ length: SIDE * SIDE }, (_, square) => square);
export const CENTRE = SQUARES.length >> 1;
export const WINNING_LENGTH = 5;
export const EMPTY = 0;

export type Grid = readonly (Player | typeof EMPTY)[];

export const DIRECTIONS: readonly Point[] = [
  { x: 1, y: 0 },
  { x: 0, y: 1 },
  { x: 1, y: 1 },
  { x: -1, y: 1 },
];

const COLUMNS = 'ABCDEFGHIJKLMNO';

/** As players write it: A1 is at the bottom left, and H8 is the centre. */
export function nameOfSquare(square: number): string {
  const { x, y } = placeOfSquare(square, GRID_SIZE);
  return `${COLUMNS.charAt(x)}${SIDE - y}`;
}

/** From names such as `H8 I9`. */
export function squaresNamed(names: string): number[] {
  return names.split(/\s+/).map((name) => {
    const place = { x: COLUMNS.indexOf(name.charAt(0)), y: SIDE - Number(name.slice(1)) };
    return squareAt(place, GRID_SIZE);
  });
}

export function isOnBoard(x: number, y: number): boolean {
  return x >= 0 && x < SIDE && y >= 0 && y < SIDE;
}

export function stoneCount(grid: Grid): number {
  return grid.filter((owner) => owner !== EMPTY).length;
}

/** The stones of the same colour that follow on from a square, the nearest first. */
function runFrom(grid: Grid, square: number, stepX: number, stepY: number): number[] {
  const { x, y } = placeOfSquare(square, GRID_SIZE);
  const next = { x: x + stepX, y: y + stepY };
  const neighbour = squareAt(next, GRID_SIZE);
  if (!isOnBoard(next.x, next.y) || grid[neighbour] !== grid[square]) return [];
  return [neighbour, ...runFrom(grid, neighbour, stepX, stepY)];
}

/** The unbroken row in each direction that a stone is part of, from end to end. */
export function rowsThrough(grid: Grid, square: number): number[][] {
  return DIRECTIONS.map(({ x, y }) => [
    ...runFrom(grid, square, -x, -y).toReversed(),
    square,
    ...runFrom(grid, square, x, y),
  ]);
}
