// The squares of a board are numbered row by row, from 0.
import type { Point, Size } from '../base/geometry';

export function squareAt({ x, y }: Point, board: Size): number {
  return y * board.width + x;
}

export function placeOfSquare(square: number, board: Size): Point {
  return { x: square % board.width, y: Math.floor(square / board.width) };
}
