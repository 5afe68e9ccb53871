import { frameCostRows, type BusyScene } from '../../../../test/bench/frame-cost';
import { percentile, type Row } from '../../../../test/bench/measure';
import { SILENCE } from '../../../sound/cues';
import { randomItem, seedRandom, type Random } from '../../../base/random';
import { Search } from '../../../session/search';
import type { Player } from '../../../kit/players';
import { EMPTY, isOver, squaresWith, winnerOf } from '../rules/grid';
import { rules } from '../rules';
import { opponent as phonePlayer } from '../opponent';
import { RIVAL, YOU, type OpponentName } from '../rules/state';
import { setUp } from './pilot';

const ROUNDS = 1000;
const TIMED_OPENINGS = 200;
const UNHEARD = { ...SILENCE, held: [], markTurn() {} };

/** Eight pieces down, and a cursor that never stops shaking. */
const fullBoard: BusyScene = (simulator) => {
  setUp(simulator, {}, '121122210');
  return (frame) => simulator.tap(frame % 2 === 0 ? '1' : '5');
};

function newRound(opponent: OpponentName, seed: number) {
  return rules.start({ animal: 'cat', opponent }, seedRandom(seed));
}

function winnerAgainstChance(opponent: OpponentName, seed: number, chance: Random): Player | null {
  const state = newRound(opponent, seed);
  while (!isOver(state.board)) {
    const square =
      state.turn === RIVAL
        ? new Search(phonePlayer.think(state)).finish()
        : randomItem(chance, squaresWith(state.board, EMPTY));
    phonePlayer.move(state, square, UNHEARD);
  }
  return winnerOf(state.board);
}

function strengthRows(opponent: OpponentName): Row[] {
  const chance = seedRandom(ROUNDS);
  const winners = Array.from({ length: ROUNDS }, (_, seed) =>
    winnerAgainstChance(opponent, seed, chance),
  );
  const row = (verb: string, player: Player): Row => ({
    name: `Cat vs Rabbit rounds ${verb} against random moves: ${opponent}`,
    result: (100 * winners.filter((winner) => winner === player).length) / ROUNDS,
    unit: '%',
  });
  const lost = row('lost', YOU);
  return [row('won', RIVAL), opponent === 'perfect' ? { ...lost, target: 0 } : lost];
}

/** The empty board is the longest search that there is. */
function thinkingRows(): Row[] {
  const searches = Array.from({ length: TIMED_OPENINGS }, (_, seed) => {
    const thoughts = phonePlayer.think(newRound('perfect', seed));
    const slices: number[] = [];
    for (let isDone = false; !isDone;) {
      const start = performance.now();
      isDone = thoughts.next().done ?? false;
      slices.push(performance.now() - start);
    }
    return slices;
  });
  const totals = searches.map((slices) => slices.reduce((sum, ms) => sum + ms));
  const name = "Cat vs Rabbit, Perfect's opening move, p99";
  return [
    { name: `${name}: whole search`, result: percentile(totals, 99), unit: 'ms' },
    { name: `${name}: one slice`, result: percentile(searches.flat(), 99), unit: 'ms', target: 1 },
  ];
}

export function benchRows(): Row[] {
  return [
    ...frameCostRows('Cat vs Rabbit', fullBoard),
    ...(['easy', 'classic', 'perfect'] as const).flatMap(strengthRows),
    ...thinkingRows(),
  ];
}
