// Wins by continuous fours: each four leaves one reply, until one leaves two places to make five.
import { rivalOf, type Player } from '../../../kit/players';
import type { Thinking } from '../../../kit/thinking';
import { hashOf, type Position } from './position';
import { THREATS } from './shapes';

/** One search, to one depth. It tries every order of fours, and no position twice. */
export class FourSearch {
  /** Whether a deeper search might have had more to try. */
  isCutShort = false;
  private readonly tried = new Set<number>();
  private readonly defender: Player;

  /** The attacker is to move, and cannot yet make five. */
  constructor(
    private readonly position: Position,
    private readonly attacker: Player,
  ) {
    this.defender = rivalOf(attacker);
  }

  /**
   * A win by at most so many fours, which is twice as many plies and one more for the five. It is
   * the moves of both players in turn, and then the two squares that make five. Null for no win.
   */
  *find(fours: number): Thinking<number[] | null> {
    const { position, attacker } = this;
    const squares = this.playableFours();
    const last = squares.find((at) => position.threatAt(at, attacker) >= THREATS.unstoppable);
    if (last !== undefined) return [last, ...position.fivesAfter(last, attacker).slice(0, 2)];
    this.isCutShort ||= fours <= 2 && squares.length > 0;
    for (const square of fours > 1 ? squares : []) {
      if (position.isSliceOver()) yield;
      const line = yield* this.findAfter(square, fours - 1);
      if (line) return line;
    }
    return null;
  }

  private *findAfter(square: number, fours: number): Thinking<number[] | null> {
    const { position, attacker, defender, tried } = this;
    const [block = square] = position.fivesAfter(square, attacker);
    const hash = position.hash ^ hashOf(square, attacker) ^ hashOf(block, defender);
    if (tried.has(hash)) return null;
    tried.add(hash);

    const { stones } = position;
    position.place(square, attacker);
    // The block only takes chances away, so the last four must be in sight before it.
    const isHopeful = fours > 1 || position.squaresMaking(THREATS.unstoppable, attacker).length > 1;
    if (isHopeful) position.place(block, defender);
    const rest = isHopeful ? yield* this.find(fours) : null;
    position.takeBackTo(stones);
    return rest && [square, block, ...rest];
  }

  /** The best first. A block may make a four of the defender's, which the next four must block. */
  private playableFours(): number[] {
    const { position, attacker, defender } = this;
    const dangers = position.squaresMaking(THREATS.five, defender);
    return position
      .squaresMaking(THREATS.four, attacker)
      .filter((square) => dangers.every((danger) => danger === square))
      .toSorted((a, b) => position.worthAt(b, attacker) - position.worthAt(a, attacker));
  }
}

/** The first move of a win by the fewest fours, of those numbers that are to be tried. */
export function* winByFours(
  position: Position,
  attacker: Player,
  depths: readonly number[],
): Thinking<number | undefined> {
  for (const fours of depths) {
    const search = new FourSearch(position, attacker);
    const line = yield* search.find(fours);
    if (line || !search.isCutShort) return line?.[0];
  }
  return undefined;
}
