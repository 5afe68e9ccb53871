import { frameCostRows, type BusyScene } from '../../../../test/bench/frame-cost';
import { percentile, type Row } from '../../../../test/bench/measure';
import { Search } from '../../../session/search';
import { rivalOf } from '../../../kit/players';
import type { Grid } from '../rules/grid';
import { chooseMove } from '../opponent/strategy';
import { Lookahead } from '../opponent/lookahead';
import { Position } from '../opponent/position';
import { beginner, phoneAt, winShare, type Mover } from './match';
import { gapsIn, shortestWin } from './oracle';
import { drawnGame, placeAt } from './pilot';
import { convertsWin, scattered, stopsWin, swapped } from './positions';

const GAMES = 200;
const POSITIONS = 1000;
const PLIES = 11;
const FRAMES_PER_STEP = 4;

/** All but the last stone are down, and the cursor is on the move. */
const fullBoard: BusyScene = (simulator) => {
  simulator.start('gomoku', { opponent: 'human' }, 1);
  for (const square of drawnGame().slice(0, -1)) placeAt(simulator, square);
  return (frame) => {
    if (frame % FRAMES_PER_STEP === 0) simulator.tap('3');
  };
};

/** Stands in for a thoughtful person: it weighs its move, the reply, and what is then forced. */
const careful: Mover = (grid, player, random) => {
  const isForced = [player, rivalOf(player)].some((side) => gapsIn(grid, side, 4).length > 0);
  function* think() {
    const position = yield* Position.of(grid);
    if (isForced || position.stones < 4) return phoneAt('normal')(grid, player, random);
    const lookahead = new Lookahead(position, player, position.emptySquares());
    yield* lookahead.deepenTo(2);
    return lookahead.squares[0] ?? 0;
  }
  return new Search(think()).finish();
};

/** Expert, with the times of each move's slices noted. */
function timedExpert(moves: number[][]): Mover {
  return (grid, player, random) => {
    const thoughts = chooseMove('expert', grid, player, random);
    const slices: number[] = [];
    moves.push(slices);
    for (;;) {
      const start = performance.now();
      const step = thoughts.next();
      slices.push(performance.now() - start);
      if (step.done) return step.value;
    }
  };
}

function winRow(name: string, first: Mover, second: Mover, target: number): Row {
  const result = 100 * winShare(first, second, GAMES);
  return { name: `Gomoku wins in ${GAMES}: ${name}`, result, unit: '%', target, atLeast: true };
}

function expertRows(): Row[] {
  const moves: number[][] = [];
  const wins = winRow('Expert against Normal', timedExpert(moves), phoneAt('normal'), 90);
  const totals = moves.map((slices) => slices.reduce((sum, ms) => sum + ms));
  const name = "Gomoku Expert's thinking";
  return [
    wins,
    { name: `${name}, longest`, result: percentile(totals, 100), unit: 'ms', target: 1000 },
    {
      name: `${name}, one slice, p99`,
      result: percentile(moves.flat(), 99),
      unit: 'ms',
      target: 2,
    },
  ];
}

function shareRow(name: string, verdicts: readonly boolean[]): Row {
  return {
    name: `Gomoku Expert, of ${verdicts.length} wins by fours in up to ${PLIES} plies: ${name}`,
    result: (100 * verdicts.filter(Boolean).length) / verdicts.length,
    unit: '%',
    target: 100,
    atLeast: true,
  };
}

/** The oracle alone picks the positions. */
function tacticsRows(): Row[] {
  const wins: { grid: Grid; plies: number }[] = [];
  for (let seed = 0; seed < POSITIONS; seed++) {
    const grid = scattered(seed, 32, 4);
    const plies = shortestWin(grid, 1, PLIES);
    if (plies !== undefined) wins.push({ grid, plies });
  }
  const converted = wins.map(({ grid, plies }) => convertsWin(grid, plies));
  const stopped = wins.flatMap(({ grid }) => stopsWin(swapped(grid), PLIES) ?? []);
  return [shareRow('played out', converted), shareRow('stopped, where one stone can', stopped)];
}

export function benchRows(): Row[] {
  return [
    ...frameCostRows('Gomoku, full board', fullBoard),
    ...expertRows(),
    ...tacticsRows(),
    winRow('a two-move lookahead against Normal', careful, phoneAt('normal'), 50),
    winRow('Normal against a beginner', phoneAt('normal'), beginner, 90),
    winRow('a beginner against Easy', beginner, phoneAt('easy'), 60),
  ];
}
