import type { PhoneKey } from '../../../../common/keys';
import type { Scene, Simulator } from '../../../simulator';
import { MOST_MOVES } from '../rules/state';
import { askForHint, followHints, stateOf } from './pilot';

/** Level 1 in par: each soldier steps aside, and the general goes down. */
export const FIRST_LEVEL_KEYS = [
  ...(['fire', 'right', 'fire'] as const),
  ...(['left', 'fire', 'left', 'fire'] as const),
  ...(['right', 'up', 'left', 'fire', 'down'] as const),
];

function played(layout: string, keys: PhoneKey[], ms = 300): Scene {
  return (simulator) => {
    simulator.start('klotski', { layout }, 1);
    simulator.tap(...keys);
    simulator.wait(ms);
  };
}

function withMoves(simulator: Simulator, layout: string, moves: number): void {
  simulator.start('klotski', { layout }, 1);
  simulator.arrange({ ...stateOf(simulator), moves });
}

const won = played('1', FIRST_LEVEL_KEYS, 2000);

export const SCENES: Record<string, Scene> = {
  'in hand': played('18', ['fire']),
  stuck: played('21', ['up', 'fire'], 50),
  hint(simulator) {
    simulator.start('klotski', { layout: '18' }, 1);
    followHints(simulator, 5);
    askForHint(simulator);
  },
  'own grid': played('HHCC/s.CC/VV../VV.s/s.HH', ['star', 'star']),
  widest: (simulator) => withMoves(simulator, '21', MOST_MOVES),
  won,
  escaping: played('1', FIRST_LEVEL_KEYS, 400),
  'one star'(simulator) {
    withMoves(simulator, '1', 20);
    simulator.tap(...FIRST_LEVEL_KEYS);
    simulator.wait(2000);
  },
  levels(simulator) {
    won(simulator);
    simulator.tap('softRight', 'fire', 'down');
  },
};
