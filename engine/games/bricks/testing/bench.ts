import { frameCostRows, type BusyScene } from '../../../../test/bench/frame-cost';
import type { Row } from '../../../../test/bench/measure';
import { depthOf, type Mode } from '../rules/modes';
import { arrange, wellOf } from './positions';

const FRAMES_PER_DROP = 20;
const FREE_ROWS = 4;

/** A well that is full but for its top and one column, down which four lines are cleared again and again. */
function clearingFours(mode: Mode): BusyScene {
  const { visible } = depthOf(mode);
  const well = wellOf('IOTSZJLIO. '.repeat(visible - FREE_ROWS), visible);
  return (simulator) => {
    simulator.start('bricks', { mode }, 11);
    return (frame) => {
      if (frame % FRAMES_PER_DROP !== 0) return;
      const turns = mode === 'classic' ? 2 : 1;
      arrange(simulator, { well, lines: 0, piece: { kind: 'I', x: 7, y: 0, turns } });
      simulator.tap('fire');
    };
  };
}

export function benchRows(): Row[] {
  return [
    ...frameCostRows('Bricks Classic, full well', clearingFours('classic')),
    ...frameCostRows('Bricks Marathon, full well', clearingFours('marathon')),
  ];
}
