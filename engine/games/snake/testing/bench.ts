import { frameCostRows } from '../../../../test/bench/frame-cost';
import type { Row } from '../../../../test/bench/measure';
import { stateSchema } from '../rules/state';
import { growTo, touring } from './pilot';

export function benchRows(): Row[] {
  return frameCostRows('Snake, 240 long', (simulator) => {
    // Any faster, and it would fill the field before the measuring is over.
    simulator.start('snake', { speed: '1' }, 1);
    growTo(simulator, 240, touring);
    return () => simulator.tap(touring(stateSchema.parse(simulator.report().state)));
  });
}
