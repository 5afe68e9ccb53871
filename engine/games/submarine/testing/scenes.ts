import type { Scene } from '../../../simulator';
import type { SubmarineState } from '../rules/state';
import { fly, stateOf } from './pilot';

type Moment = (state: SubmarineState) => boolean;

function mission(id: string, until: Moment, then?: Scene): Scene {
  return (simulator) => {
    simulator.start('submarine', { mission: id, difficulty: 'normal' }, 3);
    fly(simulator, { until });
    then?.(simulator);
  };
}

const isNear = ({ player }: SubmarineState, { x, y }: { x: number; y: number }) =>
  Math.abs(x - player.x) < 125 && Math.abs(y - player.y) < 75;
const warns =
  (kind: string): Moment =>
  (state) =>
    state.enemies.some(
      (enemy) => enemy.kind === kind && enemy.strikesAt !== null && isNear(state, enemy),
    );
const never: Moment = () => false;
const settle: Scene = (simulator) => simulator.wait(2000);

export const SCENES: Record<string, Scene> = {
  missions(simulator) {
    simulator.phone.openGame('submarine').showCover();
    simulator.tap('fire');
  },
  patrol: mission('1', (state) => state.sunk > 3 && warns('patrol')(state)),
  destroyer: mission('1', ({ charges, player }) =>
    charges.some(({ kind, y }) => kind === 'depthCharge' && y > player.y - 50),
  ),
  minefield: mission(
    '2',
    ({ effects, player, ticks }) =>
      player.x > 2200 && effects.some(({ kind, at }) => kind === 'bigBlast' && ticks - at > 15),
  ),
  rescue: mission('3', (state) =>
    state.pickups.some(
      (pickup) => pickup.kind === 'diver' && pickup.x > 2000 && isNear(state, pickup),
    ),
  ),
  escort: mission('4', (state) => state.player.x > 1200 && warns('hunter')(state)),
  cave: mission('5', (state) =>
    state.torpedoes.some((torpedo) => torpedo.kind === 'homing' && isNear(state, torpedo)),
  ),
  boss: mission('6', ({ enemies, ticks }) =>
    enemies.some(
      ({ kind, phase, struckAt, attacks }) =>
        kind === 'boss' && phase === 0 && attacks === 3 && ticks > (struckAt ?? 0) + 25,
    ),
  ),
  endless: mission(
    'endless',
    (state) => state.wave > 3 && state.enemies.filter((enemy) => isNear(state, enemy)).length > 1,
    (simulator) => {
      stateOf(simulator).score = 123_456;
    },
  ),
  sinking(simulator) {
    simulator.start('submarine', {}, 1);
    while (!stateOf(simulator).result) simulator.wait(300);
  },
  won: mission('6', never, settle),
  'missions, one with a record'(simulator) {
    mission('1', never, settle)(simulator);
    simulator.tap('softRight', 'fire');
  },
  lost(simulator) {
    simulator.start('submarine', { mission: '4' }, 1);
    simulator.wait(600_000);
  },
};
