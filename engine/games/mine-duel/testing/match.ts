// Whole games between players that are handed only what can be seen.
import { SILENCE } from '../../../sound/cues';
import { seedRandom } from '../../../base/random';
import { layoutsOf, oddsOf } from '../opponent/layouts';
import { bestOf, luckFrom, type Luck } from '../opponent/luck';
import { dig } from '../rules/moves';
import { positionOf } from '../opponent';
import { rules } from '../rules';
import { hiddenIn } from '../rules/sight';
import { outcomeOf } from '../rules/standing';
import { chooseMove, type Level, type Position } from '../opponent/strategy';

export type Digger = (position: Position, luck: Luck) => number;

const POINTS = { won: 1, draw: 0.5, lost: 0, over: 0 };

export function finish<Result>(thoughts: Generator<void, Result>): Result {
  for (;;) {
    const step = thoughts.next();
    if (step.done) return step.value;
  }
}

/** The yardstick: it always digs the likeliest mine by exact odds, and breaks ties at random. */
export const likeliestMine: Digger = ({ sight }, luck) => {
  const layouts = finish(layoutsOf(sight));
  if (!layouts.isExact) throw new Error('The yardstick has met a board that it cannot count.');
  const odds = oddsOf(layouts);
  return bestOf(hiddenIn(sight), (square) => odds[square] ?? 0, luck);
};

export function phoneAt(level: Level): Digger {
  return (position, luck) => finish(chooseMove(level, position, luck)).square;
}

/** The first digger's share of the points, with a draw as half. The two take turns to start. */
export function pointShare(first: Digger, second: Digger, games: number, firstSeed = 1): number {
  let points = 0;
  for (let game = 0; game < games; game++) {
    const state = rules.start(
      { opponent: 'human', bombs: 'off', starter: 'you' },
      seedRandom(firstSeed + game),
    );
    const luck = luckFrom(state.luck);
    state.turn = game % 2 === 0 ? 1 : 2;
    let outcome;
    while (!(outcome = outcomeOf(state))) {
      dig(state, (state.turn === 1 ? first : second)(positionOf(state), luck), SILENCE);
    }
    points += POINTS[outcome.result];
  }
  return points / games;
}
