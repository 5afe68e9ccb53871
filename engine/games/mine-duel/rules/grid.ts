// The minefield. Squares are numbered row by row.
import { intersect, rect, type Rect } from '../../../base/geometry';
import { randomBelow, type Random } from '../../../base/random';
import { placeOfSquare, squareAt } from '../../../kit/squares';

export const SIDE = 16;
export const FIELD = rect(0, 0, SIDE, SIDE);
export const SQUARES = Array.from({ length: SIDE * SIDE }, (_, square) => square);
export const MINES = 52;
export const WINNING_SCORE = MINES / 2 + 1;
export const BOMB_REACH = 2;

export interface Cell {
  mine: boolean;
  open: boolean;
}

/** The block that reaches so far each way from a square, less what falls off the field. */
export function blockAround(square: number, reach: number): Rect {
  const { x, y } = placeOfSquare(square, FIELD);
  return intersect(FIELD, rect(x - reach, y - reach, 2 * reach + 1, 2 * reach + 1));
}

export function squaresAround(square: number, reach: number): number[] {
  const block = blockAround(square, reach);
  return Array.from({ length: block.width * block.height }, (_, index) => {
    const { x, y } = placeOfSquare(index, block);
    return squareAt({ x: block.x + x, y: block.y + y }, FIELD);
  });
}

const NEIGHBOURS = SQUARES.map((square) =>
  squaresAround(square, 1).filter((other) => other !== square),
);

export function neighboursOf(square: number): readonly number[] {
  return NEIGHBOURS[square] ?? [];
}

export function layMines(random: Random): Cell[] {
  const mines = new Set<number>();
  while (mines.size < MINES) mines.add(randomBelow(random, SQUARES.length));
  return SQUARES.map((square) => ({ mine: mines.has(square), open: false }));
}

export function minesBeside(cells: readonly Cell[], square: number): number {
  let mines = 0;
  for (const other of neighboursOf(square)) if (cells[other]?.mine) mines++;
  return mines;
}

/** Opens squares, and the area and rim of any that is empty. Returns those that were shut. */
export function openSquares(cells: Cell[], squares: readonly number[]): number[] {
  const opened: number[] = [];
  const waiting = [...squares];
  for (const square of waiting) {
    const cell = cells[square];
    if (!cell || cell.open) continue;
    cell.open = true;
    opened.push(square);
    if (!cell.mine && minesBeside(cells, square) === 0) waiting.push(...neighboursOf(square));
  }
  return opened;
}
