import { expect, test } from 'vitest';
import { phoneWith } from '../../test/support/phone-rig';
import { solve } from '../games/maze/testing/pilot';
import { ticksIn } from '../base/time';

/** The replay of a maze that took so many seconds, with the first key held for half of one. */
function replayOf(seconds) {
  const rig = phoneWith();
  const { simulator, phone } = rig;
  simulator.start('maze', {}, 1);
  const [first, ...rest] = solve(simulator.report().state);
  simulator.tap(first);
  phone.key('0', true);
  simulator.wait(500);
  phone.key('0', false);
  simulator.wait(1000 * seconds - 500);
  simulator.tap(...rest);
  simulator.wait(1500);
  simulator.tap('0');
  return rig;
}

test('it plays, pauses, seeks, runs at four times the speed and stops at the end', () => {
  const { simulator, phone, text } = replayOf(20);
  simulator.wait(3000);
  simulator.tap('softLeft');
  expect(text()).toContain('Paused at 0:03 of 0:20');
  simulator.tap('right', 'right', 'left');
  expect(text()).toContain('Paused at 0:05');
  simulator.tap('up', 'fire');
  simulator.wait(2000);
  simulator.tap('fire');
  expect(text()).toContain('Paused at 0:13');
  simulator.tap('fire');
  simulator.wait(5000);
  expect(text()).toContain('Paused at 0:20 of 0:20. Maze, 5 by 5. Row 5, column 5');
  expect(phone.scheduler.isMoving()).toBe(false);
  simulator.tap('softRight');
  expect(text()).toContain('You win!');
});

test('the keypad shows the keys that were down', () => {
  const { simulator, phone } = replayOf(3);
  simulator.wait(300);
  expect(phone.scheduler.active.shownKeys).toEqual(['0']);
  simulator.wait(300);
  expect(phone.scheduler.active.shownKeys).toEqual([]);
});

test.each([
  [10_000, 10],
  [70_000, 50],
])('after %i ms a GIF is of the 30 s from second %i', (watchedMs, second) => {
  const { simulator, sent } = replayOf(80);
  simulator.wait(watchedMs);
  simulator.tap('hash');
  const [{ job }] = sent('saveGif');
  expect(job.clip.to - job.clip.from).toBe(ticksIn(30_000));
  expect(Math.round(job.clip.from / ticksIn(1000))).toBe(second);
});

test('a GIF can be called off, and a failure is told', () => {
  const { simulator, phone, sent, text } = replayOf(3);
  simulator.tap('hash', 'softRight');
  expect(sent('cancelGif')).toHaveLength(1);
  phone.hearOfGif({ stage: 'saved' });
  expect(text()).toContain('Replay');
  simulator.tap('hash');
  phone.hearOfGif({ stage: 'failed', cause: 'The disk is full.' });
  expect(text()).toBe('Not saved. The disk is full.');
});
