import { noise } from '../../../base/noise';
import type { Player } from '../../../kit/players';
import type { Thinking } from '../../../kit/thinking';
import { EMPTY, isOnBoard, SIDE, SQUARES, type Grid } from '../rules/grid';
import { AREA, Prospects } from './prospects';

/** Stones put down in about a millisecond, with all the looking that goes with them. */
const STONES_PER_SLICE = 150;
const HASH_LIMIT = 2 ** 30;

/** What a stone changes in a position's hash, by exclusive or. */
export function hashOf(square: number, player: Player): number {
  return noise(square, player) * HASH_LIMIT;
}

/** A board to try moves on, which knows at once what each move would make. */
export class Position {
  /** The same for the same stones, in whatever order they came. */
  hash = 0;
  private readonly owners = new Uint8Array(AREA);
  private readonly placed: number[] = [];
  private readonly first = new Prospects();
  private readonly second = new Prospects();
  private work = 0;

  /** This is a search's first work, when its code may be cold, so it goes a row at a time. */
  static *of(grid: Grid): Thinking<Position> {
    const position = new Position();
    for (let y = -1; y <= SIDE; y++) {
      for (let x = -1; x <= SIDE; x++) {
        const owner = grid[y * SIDE + x];
        if (!isOnBoard(x, y)) position.toggle(x, y, null);
        else if (owner) position.place(y * SIDE + x, owner);
      }
      if (y % 2 !== 0) yield;
    }
    return position;
  }

  get stones(): number {
    return this.placed.length;
  }

  /** True once for each slice of work done. */
  isSliceOver(): boolean {
    if (this.work < STONES_PER_SLICE) return false;
    this.work = 0;
    return true;
  }

  place(square: number, player: Player): void {
    this.owners[square] = player;
    this.placed.push(square);
    this.toggleStone(square, player);
    this.work++;
  }

  /** Lifts the latest stones until so many are left. */
  takeBackTo(stones: number): void {
    for (const square of this.placed.splice(stones)) {
      this.toggleStone(square, this.owners[square] === 1 ? 1 : 2);
      this.owners[square] = EMPTY;
    }
  }

  threatAt(square: number, player: Player): number {
    return this.prospectsOf(player).threats[square] ?? 0;
  }

  worthAt(square: number, player: Player): number {
    return this.prospectsOf(player).worths[square] ?? 0;
  }

  fivesAfter(square: number, player: Player): number[] {
    return this.prospectsOf(player).fivesAfter(square);
  }

  emptySquares(): number[] {
    return SQUARES.filter((square) => this.owners[square] === EMPTY);
  }

  /** The empty squares on which the player would make at least this threat. */
  squaresMaking(least: number, player: Player): number[] {
    const { threats } = this.prospectsOf(player);
    const found: number[] = [];
    for (let square = 0; square < AREA; square++) {
      if ((threats[square] ?? 0) >= least && this.owners[square] === EMPTY) found.push(square);
    }
    return found;
  }

  /** The player's greatest threat, and the worth of all the empty squares to them. */
  survey(player: Player): { threat: number; worth: number } {
    const { threats, worths } = this.prospectsOf(player);
    let threat = 0;
    let worth = 0;
    for (let square = 0; square < AREA; square++) {
      if (this.owners[square] !== EMPTY) continue;
      threat = Math.max(threat, threats[square] ?? 0);
      worth += worths[square] ?? 0;
    }
    return { threat, worth };
  }

  private prospectsOf(player: Player): Prospects {
    return player === 1 ? this.first : this.second;
  }

  private toggleStone(square: number, player: Player): void {
    this.hash ^= hashOf(square, player);
    this.toggle(square % SIDE, Math.floor(square / SIDE), player);
  }

  /** The edge of the board is a ring of stones that are nobody's. */
  private toggle(x: number, y: number, owner: Player | null): void {
    this.first.toggle(x, y, owner === 1);
    this.second.toggle(x, y, owner === 2);
  }
}
