import type { Point } from '../../../base/geometry';
import { COLUMNS, type Mode } from './modes';
import { brickOf, cellsOf, moved, type Piece } from './pieces';

export const EMPTY = 0;

/** The settled bricks. Row 0 is the first of `well`, and row -1 is the last of `above`. */
export interface Stack {
  mode: Mode;
  above: number[][];
  well: number[][];
}

/** A row that was full, and where it stood. */
export interface ClearedRow {
  y: number;
  bricks: number[];
}

export function emptyRows(count: number): number[][] {
  return Array.from({ length: count }, () => Array<number>(COLUMNS).fill(EMPTY));
}

export const isFull = (row: number[]) => !row.includes(EMPTY);

function rowAt({ above, well }: Stack, y: number): number[] | undefined {
  return y < 0 ? above.at(y) : well[y];
}

/** False for the walls and the floor too. */
export function isFree(stack: Stack, { x, y }: Point): boolean {
  return rowAt(stack, y)?.[x] === EMPTY;
}

/** How many rows are empty from the top of the well down. */
export function headroomOf({ well }: Stack): number {
  const top = well.findIndex((row) => row.some((brick) => brick !== EMPTY));
  return top < 0 ? well.length : top;
}

export function fits(stack: Stack, piece: Piece): boolean {
  return cellsOf(stack.mode, piece).every((cell) => isFree(stack, cell));
}

export function isResting(stack: Stack, piece: Piece): boolean {
  return !fits(stack, moved(piece, 0, 1));
}

/** Where the piece would come to rest if it fell straight down, by no more than `limit` rows. */
export function dropped(stack: Stack, piece: Piece, limit = Infinity): Piece {
  let fallen = piece;
  while (fallen.y - piece.y < limit && !isResting(stack, fallen)) fallen = moved(fallen, 0, 1);
  return fallen;
}

/** Builds the piece into the stack, and takes out the rows that it fills. */
export function settle(stack: Stack, piece: Piece): ClearedRow[] {
  for (const { x, y } of cellsOf(stack.mode, piece)) {
    const row = rowAt(stack, y);
    if (row) row[x] = brickOf(piece.kind);
  }
  const hidden = stack.above.length;
  const rows = [...stack.above, ...stack.well];
  const cleared = rows.flatMap((bricks, at) =>
    isFull(bricks) ? [{ y: at - hidden, bricks }] : [],
  );
  const left = [...emptyRows(cleared.length), ...rows.filter((row) => !isFull(row))];
  stack.above = left.slice(0, hidden);
  stack.well = left.slice(hidden);
  return cleared;
}
