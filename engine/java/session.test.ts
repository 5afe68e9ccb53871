import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { tinyIn3d } from '../../test/java/altered-jars';
import { phoneOn, testGame } from '../../test/java/library-rig';
import { MidletMachine } from '.';
import { FaultFilter, needOf } from './faults';

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

async function playing(...game) {
  const rig = await phoneOn();
  await rig.play(testGame(...game));
  return rig;
}

test('a MIDlet gets the soft keys, pauses at end, and waits in Games with its history', async () => {
  const { phone, tap, wait } = await playing('Tiny');
  expect(await tap('softLeft', 'softRight', 'right')).toBe('At 20,10');
  expect(await tap('end')).toMatch(/^Paused: Tiny. Resume/);
  expect(await tap('end')).toContain('Fire opens the menu');
  expect(await tap('softRight')).toContain('Tiny: A game is waiting');
  expect(await tap('fire')).toMatch(/^Paused/);
  expect(await tap('fire')).toBe('At 20,10');
  phone.key('call', true);
  expect(await wait(1000)).toBe('Rewinding. At 10,10');
});

test('Restart asks first, and keeps the record stores', async () => {
  const { tap } = await playing('Diary');
  expect(await tap('end', 'up', 'up', 'fire')).toMatch(/^Start again\?.*Keep/);
  expect(await tap('fire', 'softRight')).toContain('Start 1 ');
  expect(await tap('end', 'up', 'up', 'fire', 'right', 'fire')).toContain('Start 2 ');
});

test('a MIDlet that has ended can be rewound, begun again or left', async () => {
  const { tap } = await playing('Tiny');
  expect(await tap('right', '0')).toContain('Tiny has ended');
  expect(await tap('call')).toBe('At 20,10');
  expect(await tap('0', 'softLeft')).toBe('At 10,10');
  expect(await tap('0', 'softRight')).toContain('Games. Tiny: Candybar');
});

test('an uncaught exception stops play only the first time', async () => {
  const { tap } = await playing('Tiny');
  expect(await tap('1')).toContain('java.lang.IllegalStateException: <b>one</b>');
  expect(await tap('fire', '1', 'right')).toBe('At 20,10');
});

test('a MIDlet that cannot start names the API that it lacks', async () => {
  const { wait } = await playing('Tiny', tinyIn3d());
  expect(await wait(0)).toMatch(/^Cannot start. Tiny needs 3D graphics.*NoClassDefFoundError/);
});

test.each([
  ['java.lang.NoClassDefFoundError: com/nokia/mid/ui/TextEditor', "more of Nokia's own API"],
  ['java.lang.NoClassDefFoundError: com/nokia/mid/m3d/M3D', '3D graphics'],
  ['java.lang.ClassNotFoundException: javax.bluetooth.UUID', 'Bluetooth'],
  ['java.lang.NoClassDefFoundError: a', undefined],
  ['java.io.IOException: com/nokia/a', undefined],
])('%s needs %s', (thrown, need) => expect(needOf(thrown)?.toString()).toBe(need));

test('only a few faults are shown, each of another class', () => {
  expect(new FaultFilter().pick(['A: 1', 'A: 2', 'B', 'C', 'D'])).toEqual(['A: 1', 'B', 'C']);
});

test('a double click is two clicks to a MIDlet, but none if it began on a menu', async () => {
  const { phone, tap, wait } = await playing('Diary');
  const clickTwice = (y) => {
    phone.frame();
    for (const kind of ['press', 'lift', 'press', 'lift']) phone.point({ kind, x: 0.5, y });
  };
  clickTwice(0.2);
  expect(await wait(100)).toContain('Clicks 2.');
  await tap('end');
  clickTwice(0.33);
  expect(await tap('star')).toMatch(/^Start.*Clicks 2/);
});

test('ticks that are late are dropped', async () => {
  const { phone, tap } = await playing('Hostile');
  phone.key('0', true);
  const tick = vi.spyOn(MidletMachine.prototype, 'tick');
  phone.scheduler.advance(24, () => tick.mock.calls.length >= 2);
  expect(tick).toHaveBeenCalledTimes(2);
  tick.mockRestore();
  expect(await tap('end')).toMatch(/^Paused/);
});

test('after a fault of the phone’s own, the MIDlet still waits', async () => {
  const { tap } = await playing('Tiny');
  await tap('right');
  vi.spyOn(MidletMachine.prototype, 'take').mockImplementationOnce(() => {
    throw new Error('ours');
  });
  expect(await tap('down')).toContain('Tiny hit a fault');
  expect(await tap('fire', 'softRight', 'fire', 'fire')).toBe('At 20,10');
});
