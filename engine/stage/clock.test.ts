import fc from 'fast-check';
import { expect, test } from 'vitest';
import { Clock } from './clock';
import { inLanguage } from '../../test/support/languages';
import { formatClock, formatTime, msIn } from '../base/time';

test('a second is 120 ticks at any frame rate', () => {
  fc.assert(
    fc.property(fc.integer({ min: 10, max: 360 }), fc.nat(1e6), (hertz, start) => {
      const clock = new Clock();
      const ticks = Array.from({ length: hertz + 1 }, (_, frame) =>
        clock.ticksDue(start + (frame * 1000) / hertz),
      );
      expect(ticks.reduce((sum, due) => sum + due)).toBe(120);
    }),
  );
});

test('jitter at 60 Hz leaves two ticks to every frame', () => {
  const clock = new Clock();
  clock.ticksDue(0);
  for (let frame = 1; frame < 600; frame++) {
    expect(clock.ticksDue((frame * 1000) / 60 + 2 * Math.sin(frame))).toBe(2);
  }
});

test('a late clock drops its backlog past 200 ms', () => {
  const clock = new Clock();
  expect([0, 8 * 3600_000, 8 * 3600_000 + 50].map((now) => clock.ticksDue(now))).toEqual([
    0, 24, 6,
  ]);
});

test('time spent stopped is not owed', () => {
  const clock = new Clock();
  clock.ticksDue(0);
  clock.stop();
  expect(clock.ticksDue(5000)).toBe(0);
});

test.each([
  [0, '0:00.0'],
  [59_999, '0:59.9'],
  [67_400, '1:07.4'],
  [3_600_000, '60:00.0'],
])('%i ms reads %s', (ms, text) => {
  expect(formatTime(ms)).toBe(text);
});

test.each([
  ['ru', '1:07,4'],
  ['es', '1:07,4'],
  ['zh-Hans', '1:07.4'],
])('a stopwatch in %s reads %s', (tag, text) => {
  expect(inLanguage(tag, () => formatTime(67_499))).toBe(text);
});

test('a stopwatch is the clock, and the tenths that have wholly passed', () => {
  fc.assert(
    fc.property(fc.nat(20_000_000), (ticks) => {
      const ms = msIn(ticks);
      expect(formatTime(ms)).toBe(`${formatClock(ms)}.${Math.floor(ticks / 12) % 10}`);
    }),
    { numRuns: 500 },
  );
});
