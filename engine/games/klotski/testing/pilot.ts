// Plays with the keys that a player has.
import type { Simulator } from '../../../simulator';
import { stateSchema, type KlotskiState } from '../rules/state';

export const HINT_MS = 200;

export function stateOf(simulator: Simulator): KlotskiState {
  return stateSchema.parse(simulator.report().state);
}

export function askForHint(simulator: Simulator): void {
  simulator.phone.applySettings({ acceptedAids: ['hint', 'rewind'] });
  simulator.tap('hash');
  simulator.wait(HINT_MS);
}

/** Until the run ends, or for so many hints. */
export function followHints(simulator: Simulator, count = Infinity): void {
  for (let taken = 0; taken < count && simulator.report().stage === 'run'; taken++) {
    askForHint(simulator);
    simulator.tap('hash');
  }
}
