import { frameCostRows, type BusyScene } from '../../../../test/bench/frame-cost';
import { heapInUse, type Row } from '../../../../test/bench/measure';
import { noise } from '../../../base/noise';
import { Simulator } from '../../../simulator';
import { MISSION_IDS } from '../rules/missions';
import { DIFFICULTY_NAMES } from '../rules/difficulty';
import { FULL_HULL, type SubmarineState } from '../rules/state';
import { fly, stateOf, steer } from './pilot';

const LISTS = ['enemies', 'mines', 'torpedoes', 'charges', 'pickups', 'effects'] as const;
const GLANCES_PER_MINUTE = 400;
const SEEDS = 5;

const objectCount = (state: SubmarineState) =>
  LISTS.reduce((sum, list) => sum + state[list].length, 0);

/** Plays the endless patrol with a hull that is mended as fast as it is hit. */
function patrol(
  simulator: Simulator,
  minutes: number,
  onGlance: (state: SubmarineState) => void,
): void {
  const state = stateOf(simulator);
  for (let glance = 0; glance < minutes * GLANCES_PER_MINUTE; glance++) {
    state.player.hull = FULL_HULL;
    steer(simulator);
    simulator.wait(60_000 / GLANCES_PER_MINUTE);
    onGlance(state);
  }
}

function startPatrol(simulator = new Simulator()): Simulator {
  simulator.start('submarine', { mission: 'endless', difficulty: 'hard' }, 5);
  return simulator;
}

/** The moment with the most objects in ten minutes of the hardest patrol. */
function busiestMoment(): SubmarineState {
  const simulator = startPatrol();
  let busiest = structuredClone(stateOf(simulator));
  patrol(simulator, 10, (state) => {
    if (objectCount(state) > objectCount(busiest)) busiest = structuredClone(state);
  });
  return busiest;
}

function multiplied<Item extends { x: number; y: number }>(items: Item[], times: number): Item[] {
  return items.flatMap((item, index) =>
    Array.from({ length: times }, (_, copy) => ({
      ...item,
      x: item.x + (copy === 0 ? 0 : 200 * (noise(index, copy) - 0.5)),
    })),
  );
}

/** Plays on from a moment, going back to it twice a second so that it stays as busy. */
function replaying(moment: SubmarineState, times: number): BusyScene {
  const crowded = {
    ...moment,
    ...Object.fromEntries(
      LISTS.map((list) => [list, multiplied<{ x: number; y: number }>(moment[list], times)]),
    ),
  };
  return (simulator) => {
    const state = stateOf(startPatrol(simulator));
    return (frame) => {
      if (frame % 30 === 0) Object.assign(state, structuredClone(crowded));
    };
  };
}

function hourRows(): Row[] {
  const simulator = startPatrol();
  const [early, late] = [0, 1].map(() => {
    let most = 0;
    let glance = 0;
    patrol(simulator, 30, (state) => {
      most = Math.max(most, objectCount(state));
      if (glance++ % 10 === 0) simulator.phone.frame();
    });
    return { most, heap: heapInUse() };
  });
  if (!early || !late) return [];
  const name = 'Submarine, an hour of endless patrol';
  return [
    { name: `${name}: most objects, first half`, result: early.most, unit: 'objects' },
    { name: `${name}: most objects, second half`, result: late.most, unit: 'objects' },
    {
      name: `${name}: heap growth, second half`,
      result: (late.heap - early.heap) / 1e6,
      unit: 'MB',
      target: 1,
    },
  ];
}

function pilotRows(isSlow: boolean): Row[] {
  const missions = MISSION_IDS.filter((id) => id !== 'endless');
  return DIFFICULTY_NAMES.map((difficulty) => {
    const results = missions.flatMap((mission) =>
      Array.from({ length: SEEDS }, (_, seed) => {
        const simulator = new Simulator();
        simulator.start('submarine', { mission, difficulty }, 100 + seed);
        return fly(simulator, { isSlow }).result;
      }),
    );
    const won = results.filter((result) => result === 'won').length;
    const name = `Submarine missions won on ${difficulty}: pilot${isSlow ? ' 300 ms late' : ''}`;
    return { name, result: (100 * won) / results.length, unit: '%' };
  });
}

export function benchRows(): Row[] {
  const moment = busiestMoment();
  const count = objectCount(moment);
  return [
    ...frameCostRows(`Submarine, ${count} objects`, replaying(moment, 1)),
    ...frameCostRows(`Submarine, ${10 * count} objects`, replaying(moment, 10), 4),
    ...hourRows(),
    ...pilotRows(false),
    ...pilotRows(true),
  ];
}
