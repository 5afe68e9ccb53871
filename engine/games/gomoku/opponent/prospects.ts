import { DIRECTIONS, isOnBoard, SIDE } from '../rules/grid';
import { bitOf, gapsToFive, REACH, shapeOf, threatOf, WORTHS } from './shapes';

export const AREA = SIDE * SIDE;

/** What one player would make by a stone on each square. */
export class Prospects {
  readonly threats = new Int32Array(AREA).fill(DIRECTIONS.length * threatOf(shapeOf(0)));
  /** Over and above that of a square with nothing near it. */
  readonly worths = new Int32Array(AREA);
  private readonly lines = new Uint16Array(AREA * DIRECTIONS.length);

  /** Notes that a stone has come to a place, or gone from it. */
  toggle(x: number, y: number, isOwn: boolean): void {
    let lines = 0;
    for (const step of DIRECTIONS) {
      for (let offset = -REACH; offset <= REACH; offset++) {
        const nearX = x - offset * step.x;
        const nearY = y - offset * step.y;
        if (offset === 0 || !isOnBoard(nearX, nearY)) continue;
        const square = nearY * SIDE + nearX;
        this.flip(square, lines + square, bitOf(offset, isOwn));
      }
      lines += AREA;
    }
  }

  /** The squares that a stone on this one would leave a move short of five. */
  fivesAfter(square: number): number[] {
    const fives: number[] = [];
    DIRECTIONS.forEach(({ x, y }, direction) => {
      for (const offset of gapsToFive(this.lines[direction * AREA + square] ?? 0)) {
        fives.push(square + offset * (y * SIDE + x));
      }
    });
    return fives;
  }

  private flip(square: number, at: number, bit: number): void {
    const { lines, threats, worths } = this;
    const line = lines[at] ?? 0;
    const before = shapeOf(line);
    const after = shapeOf((lines[at] = line ^ bit));
    if (before === after) return;
    threats[square] = (threats[square] ?? 0) + threatOf(after) - threatOf(before);
    worths[square] = (worths[square] ?? 0) + (WORTHS[after] ?? 0) - (WORTHS[before] ?? 0);
  }
}
