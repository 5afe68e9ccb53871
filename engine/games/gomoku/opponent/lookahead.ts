// Alpha-beta over the likeliest moves. A forced move costs no depth, so threats are followed far.
import { rivalOf, type Player } from '../../../kit/players';
import type { Thinking } from '../../../kit/thinking';
import type { Position } from './position';
import { threatOf, THREATS } from './shapes';

const WIN = 1_000_000;
/** A fork that has not been played out is nearly always a win. */
const FORK = 1000;
const WIDTH = 8;
const ROOT_WIDTH = 14;
/** Having the move makes the same shapes worth more. */
const INITIATIVE = 1.4;
/** An open two: less than that is not worth a move while there is better. */
const LEAST_THREAT = threatOf(2);

/** The squares with the most to gain and to deny come first. */
export function ranked(position: Position, mover: Player, squares: readonly number[]): number[] {
  const rival = rivalOf(mover);
  const appeal = (square: number) =>
    INITIATIVE * position.worthAt(square, mover) + position.worthAt(square, rival);
  return squares.toSorted((a, b) => appeal(b) - appeal(a));
}

/** The best few of the squares where either player would make at least this threat. */
function likeliest(position: Position, mover: Player, least: number): number[] {
  const theirs = position.squaresMaking(least, rivalOf(mover));
  const own = position.squaresMaking(least, mover).filter((square) => !theirs.includes(square));
  return ranked(position, mover, [...theirs, ...own]).slice(0, WIDTH);
}

/** What the position is worth to the player who is to move. */
function* valueOf(
  position: Position,
  mover: Player,
  depth: number,
  least: number,
  most: number,
): Thinking<number> {
  if (position.isSliceOver()) yield;
  const { stones } = position;
  const rival = rivalOf(mover);
  const own = position.survey(mover);
  const theirs = position.survey(rival);
  const mustBlock = theirs.threat >= THREATS.five;
  if (own.threat >= (mustBlock ? THREATS.five : THREATS.unstoppable)) return WIN - stones;

  const isForced = theirs.threat >= THREATS.unstoppable;
  if (depth <= 0 && !isForced) {
    const hasFork =
      own.threat >= THREATS.fourAndThree ||
      (own.threat >= THREATS.twoThrees && Math.max(own.threat, theirs.threat) < THREATS.four);
    return INITIATIVE * own.worth - theirs.worth + (hasFork ? FORK : 0);
  }
  const squares = mustBlock
    ? position.squaresMaking(THREATS.five, rival)
    : likeliest(position, mover, isForced ? THREATS.four : LEAST_THREAT);
  let best = squares.length > 0 ? -WIN : 0;
  for (const square of squares) {
    const isAttack = !mustBlock && position.threatAt(square, mover) >= THREATS.four;
    if (isAttack && depth <= 0 && position.threatAt(square, rival) < THREATS.four) continue;
    position.place(square, mover);
    const left = isForced && !isAttack ? depth : depth - 1;
    const value = -(yield* valueOf(position, rival, left, -most, -Math.max(least, best)));
    position.takeBackTo(stones);
    best = Math.max(best, value);
    if (best >= most) break;
  }
  return best;
}

export class Lookahead {
  /** The best so far comes first, so the search can be stopped at any time. */
  squares: number[];

  constructor(
    private readonly position: Position,
    private readonly mover: Player,
    squares: readonly number[],
  ) {
    this.squares = ranked(position, mover, squares).slice(0, ROOT_WIDTH);
  }

  *deepenTo(mostMoves: number): Thinking<void> {
    for (let depth = 0; depth < mostMoves && this.squares.length > 1; depth++) {
      if (Math.abs(yield* this.search(depth)) > WIN / 2) return;
    }
  }

  private *search(depth: number): Thinking<number> {
    const { position, mover } = this;
    const { stones } = position;
    let best = -WIN;
    for (const square of this.squares) {
      position.place(square, mover);
      const value = -(yield* valueOf(position, rivalOf(mover), depth, -WIN, -best));
      position.takeBackTo(stones);
      if (value <= best) continue;
      best = value;
      this.squares = [square, ...this.squares.filter((other) => other !== square)];
    }
    return best;
  }
}
