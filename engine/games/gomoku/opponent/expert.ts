// Expert looks for a win by fours, then rules out moves that allow one, then looks ahead among the rest.
import type { Player } from '../../../kit/players';
import type { Thinking } from '../../../kit/thinking';
import { Defence } from './defence';
import { winByFours } from './fours';
import { Lookahead, ranked } from './lookahead';
import type { Position } from './position';

const SLICES = 90;
/** Wins of up to 11 plies, and then of up to 25. Each search has at most so many of the slices. */
const NEAR = { fours: [1, 2, 3, 4, 5], attack: 45, defence: SLICES };
const FAR = { fours: [6, 7, 8, 10, 12], attack: 12, defence: 25 };
const MOST_MOVES_AHEAD = 8;

class Budget {
  private left = SLICES;

  constructor(private readonly position: Position) {}

  /** Gives a search up after so many slices, and puts the position back as it was. */
  *spend<Result>(most: number, search: Thinking<Result>): Thinking<Result | undefined> {
    const { stones } = this.position;
    for (let used = 0; used < most && this.left > 0; used++, this.left--) {
      const step = search.next();
      if (step.done) return step.value;
      yield;
    }
    this.position.takeBackTo(stones);
    return undefined;
  }
}

/** For a position in which nobody can make five. Of equal `squares`, it prefers the earlier. */
export function* expertsSquares(
  position: Position,
  mover: Player,
  squares: readonly number[],
): Thinking<number[]> {
  const budget = new Budget(position);
  const defence = new Defence(position, mover, ranked(position, mover, squares));
  for (const range of [NEAR, FAR]) {
    const win = yield* budget.spend(range.attack, winByFours(position, mover, range.fours));
    if (win !== undefined) return [win];
    yield* budget.spend(range.defence, defence.narrow(range.fours));
  }
  const lookahead = new Lookahead(position, mover, defence.squares);
  yield* budget.spend(SLICES, lookahead.deepenTo(MOST_MOVES_AHEAD));
  return lookahead.squares.slice(0, 1);
}
