import { frameCostRows, type BusyScene } from '../../../../test/bench/frame-cost';
import { FRAME_MS, percentile, timeOf, type Row } from '../../../../test/bench/measure';
import { Simulator } from '../../../simulator';
import { LEVELS } from '../rules/levels';
import { HINT_MS, stateOf } from './pilot';

/** A soldier in hand that never stops sliding, with the arrows round it. */
const shuttling: BusyScene = (simulator) => {
  simulator.start('klotski', { layout: '18' }, 1);
  simulator.tap('fire');
  return (frame) => frame % 6 === 0 && simulator.tap(frame % 12 === 0 ? 'left' : 'right');
};

/** What each frame cost, from the key until the hint showed. */
function framesOfHint(simulator: Simulator): number[] {
  const { phone } = simulator;
  const frames: number[] = [];
  simulator.tap('hash');
  while (!stateOf(simulator).hint) {
    frames.push(
      timeOf(() => {
        phone.scheduler.checkpoint();
        simulator.wait(FRAME_MS);
        phone.frame();
      }),
    );
  }
  return frames;
}

/** Every level, played to its end by hints. */
function hintRows(): Row[] {
  const simulator = new Simulator();
  simulator.phone.applySettings({ acceptedAids: ['hint'] });
  const hints: number[][] = [];
  const missed = LEVELS.filter(({ par }, index) => {
    simulator.start('klotski', { layout: String(index + 1) }, 1);
    while (simulator.report().stage === 'run') {
      hints.push(framesOfHint(simulator));
      simulator.tap('hash');
    }
    return stateOf(simulator).moves !== par;
  });
  const waits = hints.map((frames) => frames.reduce((sum, ms) => sum + Math.max(ms, FRAME_MS), 0));
  return [
    {
      name: 'Klotski levels that hints do not finish at par',
      result: missed.length,
      unit: 'levels',
      target: 0,
    },
    {
      name: 'Klotski hint, key to screen, worst',
      result: Math.max(...waits),
      unit: 'ms',
      target: HINT_MS,
    },
    {
      name: 'Klotski hint, costliest frame, p99',
      result: percentile(
        hints.map((frames) => Math.max(...frames)),
        99,
      ),
      unit: 'ms',
      target: FRAME_MS,
    },
  ];
}

export function benchRows(): Row[] {
  return [...hintRows(), ...frameCostRows('Klotski', shuttling)];
}
