import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { PATHS } from '../../../common/library/paths';
import { alteredJar } from '../../../test/java/altered-jars';
import { phoneOn, testGame } from '../../../test/java/library-rig';
import { MidletMachine } from '..';

const TINY = testGame('Tiny');
const DIARY = testGame('Diary');
const NEWER_DIARY = testGame('Diary', alteredJar('Diary', 'Clicks ', 'Points '));
const RESTART = ['end', 'up', 'up', 'fire', 'right', 'fire'];
const SAVE = ['end', 'down', 'fire'];
const LOAD = ['end', 'down', 'down', 'fire'];
const SETTINGS = ['end', 'up', 'up', 'up', 'fire'];

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

async function playing(game) {
  const rig = await phoneOn();
  await rig.play(game);
  return rig;
}

describe('after a kill', () => {
  test('the game reopens paused, where it was', async () => {
    const first = await playing(TINY);
    await first.tap('right', 'down');
    const { wait, tap, errors } = await first.kill();
    expect(await wait(0)).toMatch(/^Paused: Tiny/);
    expect(await tap('fire', 'right')).toBe('At 30,20');
    expect([...first.errors, ...errors]).toEqual([]);
  });

  test('a game that was left waits in Games, and one that had ended starts afresh', async () => {
    const first = await playing(TINY);
    await first.tap('right', 'end', 'end');
    const second = await first.kill();
    expect(await second.wait(0)).not.toContain('Tiny');
    second.phone.java.prepare();
    expect(await second.tap('end', 'softRight')).toContain('Tiny: A game is waiting');
    await second.tap('fire', 'fire', '0');
    expect(await (await second.kill()).wait(100)).toBe('At 10,10');
  });

  test.each([
    [
      'is cut short',
      (locker) => locker.files.set(PATHS.waiting(DIARY.facts.id), new Uint8Array(9)),
    ],
    ['cannot be restored', (_, library) => library.keepWaiting(DIARY.facts.id, Uint8Array.of(1))],
  ])('a moment that %s costs only itself', async (_, spoil) => {
    const first = await playing(DIARY);
    await first.tap('end');
    await spoil(first.locker, first.library);
    const { wait, tap, locker } = await first.kill();
    expect(await wait(0)).toContain('The game starts from what it saved itself');
    expect(await tap('fire')).toContain('Start 2 ');
    expect([...locker.files.keys()].join()).toContain('.waiting.damaged-');
  });

  test('damaged record stores come back from the moment', async () => {
    const first = await playing(DIARY);
    await first.tap(...RESTART, 'end');
    for (const path of first.locker.files.keys())
      if (path.startsWith('stores/')) first.locker.files.set(path, new Uint8Array(9));
    const { tap } = await first.kill();
    expect(await tap('fire', ...RESTART)).toContain('Start 3 ');
  });
});

describe('record stores', () => {
  test('reach the library within a second', async () => {
    const { wait, library } = await playing(DIARY);
    await wait(800);
    expect((await library.openGame(DIARY.facts.id)).stores).not.toBeNull();
  });

  test("go to a newer version, and the older one's moment does not undo its changes", async () => {
    const { play, tap } = await playing(DIARY);
    expect(await play(NEWER_DIARY)).toContain('Start 2 ');
    await play(DIARY);
    expect(await tap('fire', ...RESTART)).toContain('Start 3 ');
  });

  test('outlast removal in mid-play, as does the moment', async () => {
    const { play, tap, wait, library } = await playing(DIARY);
    await tap('end');
    await library.removeGame(DIARY.facts.id, 'keep');
    expect(await wait(0)).toMatch(/^Games. Maze/);
    expect(await play(DIARY)).toMatch(/^Paused: Diary/);
    expect(await tap('fire', ...RESTART)).toContain('Start 2 ');
  });

  test('are not set back by loading an older slot, even past a kill', async () => {
    const first = await playing(DIARY);
    await first.hit('quickSave');
    await first.tap(...RESTART, ...RESTART);
    expect(await first.hit('quickLoad')).toContain('Start 1 ');
    const { tap } = await first.kill();
    expect(await tap('fire', ...RESTART)).toContain('Start 4 ');
  });
});

describe('slots', () => {
  test('hold a moment past a kill, and a load can be undone', async () => {
    const first = await playing(TINY);
    expect(await first.tap('right', ...SAVE)).toBe('Save. Slot 1: Empty. 1 of 6.');
    expect(await first.tap('fire')).toMatch(/^Paused.*Saved in slot 1/);
    await first.tap('softRight', 'down');
    const { tap } = await first.kill();
    expect(await tap('fire', ...LOAD)).toMatch(/^Load. Slot 1: Today \d\d:\d\d. 1 of 1/);
    expect(await tap('fire')).toBe('Loaded. At 20,10');
    expect(await tap(...LOAD, 'right')).toContain('Undo load');
    expect(await tap('fire')).toBe('Load undone. At 20,20');
  });

  test('are not saved over unasked', async () => {
    const { tap } = await playing(TINY);
    await tap(...SAVE, 'fire', 'softRight', 'right');
    expect(await tap(...SAVE)).toContain('Slot 2: Empty');
    expect(await tap('left', 'fire')).toMatch(/^Save over it\?.*Keep/);
    await tap('fire', 'softRight', 'softRight');
    expect(await tap(...LOAD, 'fire')).toContain('At 10,10');
  });

  test('loaded twice in haste still undo to what came before', async () => {
    const { tap, hit } = await playing(TINY);
    expect(await hit('quickLoad')).toBe('No quick save yet. At 10,10');
    expect(await hit('quickSave')).toBe('Quick saved. At 10,10');
    await tap('right', 'right');
    await hit('quickLoad');
    await hit('quickLoad');
    expect(await tap(...LOAD, 'right', 'fire')).toContain('At 30,10');
  });

  test('bring back a game that has ended', async () => {
    const { tap, hit } = await playing(TINY);
    await tap('right');
    await hit('quickSave');
    await tap('0');
    expect(await hit('quickLoad')).toContain('At 20,10');
  });

  test('change nothing if the present cannot be kept, and say why', async () => {
    const { tap, hit, locker } = await playing(TINY);
    await hit('quickSave');
    await tap('right');
    locker.changesLeft = 0;
    expect(await hit('quickLoad')).toContain('Not saved. The disk is full.');
    expect(await tap('fire', 'fire')).toBe('At 20,10');
  });
});

describe('settings', () => {
  test('give other key codes at once, and the game goes on', async () => {
    const { tap, library } = await playing(TINY);
    expect(await tap('right', ...SETTINGS, 'down')).toContain('Keys: Auto: Nokia');
    await tap('right', 'right', 'softRight');
    const news = vi.spyOn(MidletMachine.prototype, 'takeNews');
    expect(await tap('softRight', 'softLeft')).toBe('At 20,10');
    expect(news.mock.results.map(({ value }) => value.output).join('')).toContain('key -1 ');
    news.mockRestore();
    expect(await library.listGames()).toMatchObject([{ chosen: { keys: 'siemens' } }]);
  });

  test('ask before the restart that another screen needs', async () => {
    const { tap } = await playing(TINY);
    expect(await tap('right', ...SETTINGS, 'right', 'softRight')).toMatch(/^Restart now\?.*Later/);
    expect(await tap('fire', 'softRight')).toBe('At 20,10');
  });

  test.each([
    ['fast-forward', 480, ({ phone }) => phone.hotkey('fastForward', true)],
    ['half speed', 60, ({ library }, id) => library.changeGame(id, { chosen: { speed: 50 } })],
  ])('%s gives %i ticks a second', async (_, ticks, set) => {
    const game = testGame('Loops');
    const rig = await playing(game);
    await rig.tap('1');
    await set(rig, game.facts.id);
    const tick = vi.spyOn(MidletMachine.prototype, 'tick');
    await rig.wait(1000);
    expect(tick).toHaveBeenCalledTimes(ticks);
    tick.mockRestore();
  });
});

test('time played adds up over runs, each to its last key', async () => {
  const { tap, wait, library } = await playing(TINY);
  await wait(5000);
  await tap('right', ...RESTART);
  await wait(5000);
  await tap('right', 'end');
  const [{ playedMs }] = await library.listGames();
  expect(playedMs / 1000).toBeCloseTo(11.2, 1);
});
