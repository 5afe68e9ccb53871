import { readFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { expect, test, vi } from 'vitest';
import { alteredJar, jarFile, tinyIn3d } from '../../test/java/altered-jars';
import { hex } from '../gfx/colour';
import { Simulator } from '../simulator';
import { readGames } from './chosen-files';
import { FaultFilter, needOf } from './faults';
import { screenIn } from './game';

const jar = (name, as = `${name}.jar`) => new File([readFileSync(jarFile(name))], as);

async function phoneWith(...files) {
  const simulator = new Simulator();
  const { phone } = simulator;
  const shown = () => (simulator.wait(100), phone.scheduler.describe());
  async function add(...chosen) {
    const { midlets, problems } = await readGames(phone, chosen);
    phone.addGames(midlets, problems);
    return shown();
  }
  /** Returns what is then shown, after any count-in. */
  function tap(...keys) {
    for (const key of keys) {
      simulator.tap(key);
      simulator.wait(1100);
    }
    return shown();
  }
  simulator.tap('end');
  await add(...files);
  return { simulator, phone, add, tap, shown };
}

test('a MIDlet gets the soft keys, pauses at end, and waits in Games with its history', async () => {
  const { phone, simulator, tap } = await phoneWith(jar('Tiny'));
  expect(phone.hasUnsavedPlay).toBe(false);
  expect(tap('softLeft', 'softRight', 'right')).toBe('At 20,10');
  expect(phone.hasUnsavedPlay).toBe(true);
  expect(tap('end')).toMatch(/^Paused, not saved/);
  expect(tap('end')).toContain('Fire opens the menu');
  expect(tap('softRight', 'up')).toContain('Tiny: A game is waiting');
  expect(tap('fire')).toMatch(/^Paused/);
  expect(tap('fire')).toBe('At 20,10');
  phone.key('call', true);
  simulator.wait(1000);
  expect(phone.scheduler.describe()).toBe('Rewinding. At 10,10');
});

test('Restart and the same JAR ask first, and keep the record stores', async () => {
  const { phone, add, tap } = await phoneWith(jar('Diary'));
  expect(tap('end', 'down', 'down', 'fire')).toMatch(/^Start again\?.*Keep/);
  expect(tap('fire', 'fire')).toContain('Start 1 ');
  expect(tap('end', 'down', 'down', 'fire', 'right', 'fire')).toContain('Start 2 ');
  expect(await add(jar('Diary', 'copy.jar'))).toMatch(/^Start again\?/);
  expect(tap('right', 'fire')).toContain('Start 3 ');
  expect(phone.midlets).toHaveLength(1);
});

test('a MIDlet that has ended can be rewound, begun again or left', async () => {
  const { tap } = await phoneWith(jar('Tiny'));
  expect(tap('right', '0')).toContain('Tiny has ended');
  expect(tap('call')).toBe('At 20,10');
  expect(tap('0', 'softLeft')).toBe('At 10,10');
  expect(tap('0', 'softRight')).toContain('Games. Tiny: A Java game');
});

test('an uncaught exception stops play only the first time, and no news piles up', async () => {
  const { phone, tap } = await phoneWith(jar('Tiny'));
  expect(tap('1')).toContain('java.lang.IllegalStateException: <b>one</b>');
  expect(tap('fire', '1', 'right')).toBe('At 20,10');
  expect(phone.midlet.run.recording.machine.takeNews()).toEqual({ output: '', uncaught: [] });
});

test('a MIDlet that cannot start names the API that it lacks', async () => {
  const { shown } = await phoneWith(new File([tinyIn3d()], 'a.jar'));
  expect(shown()).toMatch(/^Cannot start. Tiny needs 3D graphics.*NoClassDefFoundError/);
});

test.each([
  ['java.lang.NoClassDefFoundError: com/nokia/mid/ui/FullCanvas', "Nokia's own API"],
  ['java.lang.NoClassDefFoundError: com/nokia/mid/m3d/M3D', '3D graphics'],
  ['java.lang.ClassNotFoundException: javax.bluetooth.UUID', 'Bluetooth'],
  ['java.lang.NoClassDefFoundError: a', undefined],
  ['java.io.IOException: com/nokia/a', undefined],
])('%s needs %s', (thrown, need) => expect(needOf(thrown)).toBe(need));

test('only a few faults are shown, each of another class', () => {
  expect(new FaultFilter().pick(['A: 1', 'A: 2', 'B', 'C', 'D'])).toEqual(['A: 1', 'B', 'C']);
});

test('bad files are named, and the game that was in play waits', async () => {
  const { add, tap } = await phoneWith(jar('Tiny'));
  tap('right');
  expect(await add(new File(['x'], 'a.jad'))).toMatch(/^Not added. a.jad: .*Choose its JAR/);
  expect(tap('fire', 'fire')).toBe('At 20,10');
  expect(await add(new File(['x'], 'b.jar'))).toMatch(/^Not added. b.jar: /);
});

test('several games are listed, each with its own JAD and icon', async () => {
  const red = encode({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) });
  const { phone, shown } = await phoneWith(
    new File([alteredJar('Tiny', 'Tiny, ,', 'Tiny, /i.png,', { 'i.png': red })], 'a_176x208.jar'),
    jar('Diary'),
    new File(['MIDlet-1: Journal, , Diary'], 'DIARY.JAD'),
  );
  const [tiny, diary] = phone.midlets;
  expect(shown()).toContain('Games. Tiny');
  expect([tiny.title, diary.title]).toEqual(['Tiny', 'Journal']);
  expect(tiny.game.options.screen).toEqual({ width: 176, height: 208 });
  expect(tiny.icon.painted(20).pixelAt(19, 19)).toBe(hex('#ff0000'));
});

test('a name that the phone has no letters for gives way to the file’s', async () => {
  const jad = new File(['MIDlet-Name: 贪吃蛇\nMIDlet-1: 贪吃蛇, , Tiny'], 'a.jad');
  const { phone } = await phoneWith(jar('Tiny', 'snake.jar'), jad);
  expect(phone.midlet.title).toBe('snake');
});

test('a name gives the first size that a screen can have', () => {
  expect(screenIn('4x4 rally 128X160.jar')).toEqual({ width: 128, height: 160 });
  expect(screenIn('99999x99999.jar')).toBeUndefined();
});

test('a double click is two clicks to a MIDlet, but none if it began on a menu', async () => {
  const { phone, tap, shown } = await phoneWith(jar('Diary'));
  const clickTwice = () => {
    for (const kind of ['press', 'lift', 'press', 'lift']) phone.point({ kind, x: 0.5, y: 0.2 });
  };
  clickTwice();
  expect(shown()).toContain('Clicks 2.');
  tap('end');
  clickTwice();
  expect(tap('star')).toContain('Clicks 2.');
});

test('ticks that are late are dropped', async () => {
  const { phone, tap } = await phoneWith(jar('Hostile'));
  const { history } = phone.midlet.run.recording;
  phone.key('0', true);
  const before = history.now;
  phone.scheduler.advance(24, () => history.now >= before + 2);
  expect(history.now).toBe(before + 2);
  expect(tap('end')).toMatch(/^Paused/);
});

test('after a fault of the phone’s own, the MIDlet still waits', async () => {
  const { phone, tap } = await phoneWith(jar('Tiny'));
  tap('right');
  vi.spyOn(phone.midlet.run.recording.machine, 'take').mockImplementationOnce(() => {
    throw new Error('ours');
  });
  expect(tap('down')).toContain('Tiny hit a fault');
  expect(tap('fire', 'softRight', 'up', 'fire', 'fire')).toBe('At 20,10');
});
