import { expect, test } from 'vitest';
import { placeOfIndex } from '../../test/support/clicking';
import { phoneWith } from '../../test/support/phone-rig';

/** 44 pixels of an LCD that is 300 wide. */
const FINGER = 44 / 300;

function playing(game: string) {
  const rig = phoneWith();
  rig.simulator.start(game, {}, 7);
  // The phone may have the first move.
  rig.simulator.wait(2000);
  const touch = (square: number) => {
    rig.phone.point({ kind: 'press', ...placeOfIndex(rig.simulator, square), finger: FINGER });
    rig.phone.point({ kind: 'lift' });
  };
  return { ...rig, touch, hasMoved: () => rig.phone.session.run.history.hasTurn };
}

test.each(['gomoku', 'mine-duel'])('a small square of %s is aimed at, and then played', (game) => {
  const { simulator, touch, hasMoved } = playing(game);
  touch(20);
  touch(21);
  simulator.tap('left');
  simulator.wait(600);
  touch(21);
  expect(hasMoved()).toBe(false);
  touch(21);
  expect(hasMoved()).toBe(true);
});

test('a large square is played at once', () => {
  const { touch, hasMoved } = playing('cat-rabbit');
  touch(1);
  expect(hasMoved()).toBe(true);
});

test.each([
  ['snake', FINGER, [[], ['up'], ['left'], []]],
  ['maze', FINGER, [[], ['up'], ['left'], []]],
  ['snake', undefined, [[], [], [], []]],
  ['bricks', FINGER, [[], [], [], []]],
])('a stroke over %s, %f wide, holds %j', (game, finger, expected) => {
  const { phone } = playing(game);
  phone.point({ kind: 'press', x: 0.5, y: 0.5, finger });
  const held = [
    { kind: 'move', x: 0.51, y: 0.49 },
    { kind: 'move', x: 0.52, y: 0.4 },
    { kind: 'move', x: 0.4, y: 0.39 },
    { kind: 'lift' },
  ].map((action) => {
    phone.point(action);
    return phone.session.run.data.held;
  });
  expect(held).toEqual(expected);
});
