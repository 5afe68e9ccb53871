import type { Scene, Simulator } from '../../../simulator';
import type { Mode } from '../rules/modes';
import type { BricksState } from '../rules/state';
import { play } from './pilot';
import { arrange, wellOf } from './positions';

const FOUR_READY = `OO........ OOS..T.... ZZSSTTT.L. JZZSOOLLL. JJJTOOSSJ. LLTTTSSJJ. LIIIIZZJO.`;
const T_SLOT = `OO........ OOLL....S. LLL...SSJJ IIII.ZZTJO`;

function run(mode: Mode, ...steps: Scene[]): Scene {
  return (simulator) => {
    simulator.start('bricks', { mode }, 7);
    for (const step of steps) step(simulator);
  };
}

const wait = (ms: number) => (simulator: Simulator) => simulator.wait(ms);
const set = (change: Partial<BricksState>) => (simulator: Simulator) => arrange(simulator, change);
const playOn = (pieces: number) => (simulator: Simulator) => play(simulator, pieces);
const drop: Scene = (simulator) => simulator.tap('fire');
const hold: Scene = (simulator) => simulator.tap('hash');
const turn: Scene = (simulator) => simulator.tap('up');

/** Careless drops, which leave a ragged stack. */
const blunder: Scene = (simulator) => {
  simulator.tap('left', 'left', 'left', 'fire', 'right', 'right', 'right', 'fire', 'up', 'fire');
};

const topOut: Scene = (simulator) => {
  while (!simulator.report().outcome) blunder(simulator);
};

const fourReady = set({ well: wellOf(FOUR_READY), piece: { kind: 'I', x: 7, y: 0, turns: 1 } });
const lastLines = set({ lines: 36, ticks: 9000, score: 9200 });
const widest = set({
  score: 12_345_678,
  lines: 1238,
  ticks: 700_000,
  streak: 12,
  wasDifficult: true,
});

export const SCENES: Record<string, Scene> = {
  options(simulator) {
    simulator.phone.openGame('bricks').showCover();
    simulator.tap('fire', 'down', 'down', 'down', 'fire');
  },
  classic: run('classic', playOn(22), blunder, playOn(4), wait(1300)),
  marathon: run('marathon', hold, playOn(40), blunder, blunder, playOn(3), wait(3000)),
  sprint: run('sprint', playOn(60), blunder, hold, wait(4000)),
  'hard drop': run('marathon', playOn(8), wait(1500), drop, wait(40)),
  'four lines': run('marathon', fourReady, drop, wait(70)),
  'T-spin': run(
    'marathon',
    set({ well: wellOf(T_SLOT), piece: { kind: 'T', x: 3, y: 17, turns: 1 } }),
    set({ streak: 2, wasDifficult: true }),
    turn,
    drop,
    wait(260),
  ),
  danger: run('marathon', playOn(9), ...Array<Scene>(6).fill(blunder), wait(600)),
  widest: run('marathon', widest, fourReady, drop, wait(400)),
  'widest Sprint': run('sprint', set({ score: 199_999, ticks: 700_000 })),
  'widest Classic': run('classic', widest),
  'topping out': run('classic', playOn(20), topOut, wait(450)),
  'game over': run('marathon', playOn(30), topOut, wait(2000)),
  'widest result': run('marathon', widest, topOut, wait(2000)),
  finishing: run('sprint', lastLines, fourReady, drop, wait(350)),
  finished: run('sprint', lastLines, fourReady, drop, wait(2000)),
  unfinished: run('sprint', playOn(30), topOut, wait(2000)),
};
