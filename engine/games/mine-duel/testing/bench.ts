import { frameCostRows, type BusyScene } from '../../../../test/bench/frame-cost';
import { percentile, type Row } from '../../../../test/bench/measure';
import { SQUARES } from '../rules/grid';
import { luckFrom } from '../opponent/luck';
import { tangledPosition } from './positions';
import { likeliestMine, phoneAt, pointShare, type Digger } from './match';
import { digAt, digKnown, stateOf } from './pilot';

/** Expert's weights were tuned on seeds from 100,000 up, and these games take seeds from 1. */
const EXPERT_GAMES = 1000;
const LADDER_GAMES = 100;
const TANGLED_BOARDS = 20;
const FRAMES_PER_STEP = 4;

/** All is dug but the last two mines, and the cursor is on the move. */
const fullBoard: BusyScene = (simulator) => {
  simulator.start('mine-duel', { opponent: 'human' }, 11);
  digKnown(simulator, 'mine', 25);
  digKnown(simulator, 'safe');
  digKnown(simulator, 'mine', 25);
  const { cells } = stateOf(simulator);
  for (const square of SQUARES) if (!cells[square]?.mine) digAt(simulator, square);
  return (frame) => {
    if (frame % FRAMES_PER_STEP === 0) simulator.tap('3');
  };
};

function timed(digger: Digger, times: number[]): Digger {
  return (position, luck) => {
    const start = performance.now();
    const square = digger(position, luck);
    times.push(performance.now() - start);
    return square;
  };
}

function shareRow(name: string, share: number): Row {
  return { name: `Mine Duel points: ${name}`, result: 100 * share, unit: '%' };
}

function timeRow(name: string, ms: number): Row {
  return { name: `Mine Duel Expert's thinking, ${name}`, result: ms, unit: 'ms', target: 100 };
}

function expertRows(): Row[] {
  const times: number[] = [];
  const share = pointShare(timed(phoneAt('expert'), times), likeliestMine, EXPERT_GAMES);
  const tangledTimes: number[] = [];
  for (let seed = 1; seed <= TANGLED_BOARDS; seed++) {
    timed(phoneAt('expert'), tangledTimes)(tangledPosition(seed), luckFrom(seed));
  }
  return [
    { ...shareRow('Expert against the likeliest mine', share), target: 85, atLeast: true },
    timeRow('p99', percentile(times, 99)),
    timeRow('median on tangled boards', percentile(tangledTimes, 50)),
  ];
}

export function benchRows(): Row[] {
  const normal = phoneAt('normal');
  return [
    ...frameCostRows('Mine Duel, full board', fullBoard),
    ...expertRows(),
    shareRow('Expert against Normal', pointShare(phoneAt('expert'), normal, LADDER_GAMES)),
    shareRow('Normal against Easy', pointShare(normal, phoneAt('easy'), LADDER_GAMES)),
  ];
}
