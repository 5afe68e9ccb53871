// Which moves leave the rival with no win by continuous fours.
import { rivalOf, type Player } from '../../../kit/players';
import type { Thinking } from '../../../kit/thinking';
import { FourSearch } from './fours';
import type { Position } from './position';
import { THREATS } from './shapes';

/** How many fours of its own a defence may begin with, where no single move is enough. */
const MOST_DELAYS = 2;

export class Defence {
  private readonly rival: Player;
  private isLost = false;

  /** `squares` is narrowed as the search goes, and never to nothing, so it can stop at any time. */
  constructor(
    private readonly position: Position,
    private readonly mover: Player,
    public squares: readonly number[],
  ) {
    this.rival = rivalOf(mover);
  }

  /** Against wins by each of these numbers of fours in turn, so that a lost game lasts longest. */
  *narrow(depths: readonly number[]): Thinking<void> {
    for (const fours of depths) {
      if (this.isLost) return;
      const line = yield* new FourSearch(this.position, this.rival).find(fours);
      if (line) yield* this.answer(line, fours);
      else if (fours === depths.at(-1)) yield* this.dropRashFours(fours);
    }
  }

  private *answer(line: readonly number[], fours: number): Thinking<void> {
    const answers = this.answersTo(line);
    const hopes = this.squares.filter((square) => answers.has(square));
    const safe: number[] = [];
    for (const [index, square] of hopes.entries()) {
      if (safe.length === 0) this.squares = hopes.slice(index);
      if (!(yield* this.holds(square, fours, 0))) continue;
      safe.push(square);
      this.squares = safe;
    }
    this.isLost = safe.length === 0;
    if (!this.isLost) return;
    if (hopes.length > 0) this.squares = hopes;
    for (const square of this.ownFours()) {
      if (!(yield* this.holds(square, fours, MOST_DELAYS))) continue;
      this.squares = [square];
      return;
    }
  }

  /** With no threat about, only a four can do harm: its block is a stone for the rival. */
  private *dropRashFours(fours: number): Thinking<void> {
    for (const square of this.ownFours()) {
      const others = this.squares.filter((other) => other !== square);
      if (others.length > 0 && !(yield* this.holds(square, fours, 0))) this.squares = others;
    }
  }

  private ownFours(): number[] {
    return this.position.squaresMaking(THREATS.four, this.mover);
  }

  /** A stone can spoil a line only by standing in it, or by making a four with its blocks. */
  private answersTo(line: readonly number[]): Set<number> {
    const { position, mover, rival } = this;
    const { stones } = position;
    const answers = new Set(line);
    line.slice(0, -2).forEach((square, ply) => {
      for (const four of this.ownFours()) answers.add(four);
      position.place(square, ply % 2 === 0 ? rival : mover);
    });
    position.takeBackTo(stones);
    return answers;
  }

  /** A four is judged after its block, when up to `delays` more moves may follow it. */
  private *holds(square: number, fours: number, delays: number): Thinking<boolean> {
    const { position, mover, rival } = this;
    if (position.isSliceOver()) yield;
    const { stones } = position;
    const [block] = position.fivesAfter(square, mover);
    position.place(square, mover);
    if (block !== undefined) position.place(block, rival);
    const isHeld = yield* this.isSafe(fours, block === undefined ? 0 : delays);
    position.takeBackTo(stones);
    return isHeld;
  }

  /** Whether the rival has no win, or has none once the mover has made up to so many moves. */
  private *isSafe(fours: number, moves: number): Thinking<boolean> {
    const { position, rival } = this;
    const [five, another] = position.squaresMaking(THREATS.five, rival);
    if (five !== undefined) {
      return another === undefined && moves > 0 && (yield* this.holds(five, fours, moves - 1));
    }
    const line = yield* new FourSearch(position, rival).find(fours);
    if (!line) return true;
    for (const answer of moves > 0 ? this.answersTo(line) : []) {
      if (yield* this.holds(answer, fours, moves - 1)) return true;
    }
    return false;
  }
}
