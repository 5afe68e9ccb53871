import { describe, expect, test } from 'vitest';
import { strictSimulator } from '../../../../test/support/mashing';
import { isAground } from '../../../kit/collision';
import { MISSION_IDS } from './missions';
import { ENEMY_CLASSES, FRIEND_SIZE } from './boats';
import { DIFFICULTY_NAMES } from './difficulty';
import { friendsOf } from './state';
import { seaOf } from './sea';
import { fly, stateOf } from '../testing/pilot';

const STORY = MISSION_IDS.filter((id) => id !== 'endless');
const each = (missions) =>
  missions.flatMap((mission) => DIFFICULTY_NAMES.map((difficulty) => [mission, difficulty]));

function start(mission, difficulty = 'normal', seed = 1) {
  const simulator = strictSimulator();
  simulator.start('submarine', { mission, difficulty }, seed);
  return simulator;
}

test.each(each(STORY))('the pilot wins mission %s on %s', (mission, difficulty) => {
  expect(fly(start(mission, difficulty)).result).toBe('won');
});

describe.each([
  ['idling', false],
  ['only holding fire', true],
])('%s loses within five minutes', (_, holdsFire) => {
  test.each(each(MISSION_IDS))('mission %s on %s', (mission, difficulty) => {
    const simulator = start(mission, difficulty);
    simulator.phone.key('fire', holdsFire);
    simulator.wait(300_000);
    expect(simulator.report().outcome?.result).toBe(mission === 'endless' ? 'over' : 'lost');
  });
});

test.each(MISSION_IDS)(
  'in mission %s nothing begins in the rock, and the way is open',
  (mission) => {
    const state = stateOf(start(mission));
    const sea = seaOf(mission);
    const afloat = [
      ...friendsOf(state),
      ...state.pickups,
      ...state.mines,
      ...state.enemies.filter(({ kind }) => kind !== 'silo'),
    ];
    expect(
      afloat.filter((thing) =>
        isAground(sea.terrain, thing.x, thing.y, ENEMY_CLASSES[thing.kind] ?? FRIEND_SIZE),
      ),
    ).toEqual([]);
    for (let x = 0; x < sea.width; x += 8) {
      expect(isAground(sea.terrain, x, state.ally?.y ?? sea.clearDepth(x, 0.5), FRIEND_SIZE)).toBe(
        false,
      );
    }
  },
);

test('missions are unlocked in turn, by a win on any difficulty', () => {
  const simulator = start('1', 'easy');
  const listed = () => {
    simulator.tap('end');
    simulator.phone.openGame('submarine').showCover();
    while (!simulator.report().text.includes('New game')) simulator.tap('down');
    simulator.tap('fire');
    return MISSION_IDS.map(() => {
      const isOpen = !simulator.report().text.includes('Locked');
      simulator.tap('down');
      return Number(isOpen);
    }).join('');
  };
  expect(listed()).toBe('1000001');
  simulator.tap('down', 'fire');
  expect(simulator.report().stage).toBe('start');
  simulator.start('submarine', { mission: '1', difficulty: 'easy' }, 1);
  fly(simulator);
  // The list opens on the second mission, and goes round to the first.
  expect(listed()).toBe('1000011');
});

test('a win leads on to the next mission', () => {
  const simulator = start('1');
  fly(simulator);
  simulator.wait(500);
  simulator.tap('softLeft');
  expect(stateOf(simulator)).toMatchObject({ mission: '2', difficulty: 'normal' });
});
