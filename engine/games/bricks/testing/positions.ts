// Sets up positions, for the tests, the scenes and the bench.
import { strictSimulator } from '../../../../test/support/mashing';
import type { Simulator } from '../../../simulator';
import type { OptionValues } from '../../../kit/options';
import { bricksSpelled } from '../rules/pieces';
import { stateSchema, type BricksState } from '../rules/state';
import { emptyRows } from '../rules/well';

/** A copy of the state of the run in play. */
export function stateOf(simulator: Simulator): BricksState {
  return stateSchema.parse(simulator.report().state);
}

/** Changes the run in play to any state that a save could hold, and returns that state itself. */
export function arrange(simulator: Simulator, change: Partial<BricksState>): BricksState {
  const state = stateSchema.parse({ ...stateOf(simulator), ...change });
  simulator.arrange(state);
  return state;
}

export function start(options: OptionValues, change: Partial<BricksState> = {}, seed = 1) {
  const simulator = strictSimulator();
  simulator.start('bricks', options, seed);
  return { simulator, state: arrange(simulator, change) };
}

/** A well whose lowest rows are drawn in the pieces' letters, with `.` for no brick. */
export function wellOf(drawing: string, depth = 20): number[][] {
  const rows = drawing.trim().split(/\s+/);
  return [...emptyRows(depth - rows.length), ...rows.map(bricksSpelled)];
}

export function bricksIn({ above, well }: BricksState): number {
  return [...above, ...well].flat().filter(Boolean).length;
}
