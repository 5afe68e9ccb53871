import { encode } from 'fast-png';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { HANDSETS, requireHandset } from '../../common/handsets';
import { USUAL_OPTIONS } from '../../common/library/game-options';
import { alteredJar } from '../../test/java/altered-jars';
import { phoneOn, testGame } from '../../test/java/library-rig';
import { newGame } from '../../test/support/new-game';
import { textFaults } from '../../test/support/text-audit';
import { hex } from '../gfx/colour';
import { bestHandset } from './best-handset';
import { BOOT } from './boot';

const withFacts = (game, facts) => ({ ...game, facts: { ...game.facts, ...facts } });
const sized = (game, width, height) =>
  withFacts(game, { guessed: { ...USUAL_OPTIONS, screen: { width, height } } });

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

test.each(HANDSETS.filter(({ screen }) => screen.depth > 1))(
  'a game of the size of $name opens on a handset that it fills, and stays on $name',
  (handset) => {
    const { width, height } = handset.screen;
    const { screen } = bestHandset({ width, height }, HANDSETS, requireHandset('mono'));
    expect(screen.width % width).toBe(0);
    expect(screen.height / height).toBe(screen.width / width);
    expect(bestHandset({ width, height }, HANDSETS, handset)).toBe(handset);
  },
);

test('a game has its own handset, past a kill, and the phone gets its own back', async () => {
  const first = await phoneOn();
  await first.play(sized(testGame('Tiny'), 128, 160));
  expect(first.phone.settings.handset).toBe('ingot');
  first.phone.applySettings({ handset: 'cube' });
  await first.wait(500);
  const { phone, tap } = await first.kill();
  expect(phone.settings.handset).toBe('cube');
  await tap('end');
  expect(phone.settings).toMatchObject({ handset: 'ruby', openGame: null });
  await tap('softRight', 'fire');
  expect(phone.settings.handset).toBe('cube');
});

test('Games has the most recent first, with its icon, and keeps its place as games come', async () => {
  const { phone, library, tap, wait } = await phoneOn();
  const red = encode({ width: 1, height: 1, data: Uint8Array.of(255, 0, 0, 255) });
  await tap('end', 'softRight', 'down');
  const { entry } = await library.addGame(
    withFacts(newGame('Old'), { icon: Buffer.from(red).toString('base64') }),
  );
  await library.addGame(sized(newGame('New', '1'), 128, 128));
  await library.addGame(newGame('New', '2'));
  await library.changeGame(entry.id, { playedAt: entry.addedAt + 60_000 });
  expect(await wait(0)).toMatch(/^Games. Snake.* 5 of 12/);
  const [old, ...rest] = phone.apps;
  expect(old.icon.painted(20).pixelAt(19, 19)).toBe(hex('#ff0000'));
  expect(
    rest
      .slice(0, 2)
      .map(({ detail }) => String(detail))
      .toSorted(),
  ).toEqual(['128x128', '240x320']);
});

test.each([
  ['runs out', (simulator) => simulator.wait(BOOT.ms)],
  ['is skipped', (simulator) => simulator.tap('fire')],
])('a game that is being read as the boot %s still starts', async (_, endBoot) => {
  const { simulator, phone, library, wait } = await phoneOn();
  const { entry } = await library.addGame(testGame('Tiny'));
  expect(await wait(0)).toMatch(/^Starting/);
  phone.playJavaGame(entry.id);
  endBoot(simulator);
  expect(phone.describe()).toMatch(/^Candybar/);
  expect(await wait(100)).toBe('At 10,10');
});

test.each([
  ['the list of games', false],
  ['the game', true],
])('a player who goes elsewhere while %s is being read stays there', async (_, hasList) => {
  const first = await phoneOn();
  const { entry } = await first.library.addGame(testGame('Tiny'));
  const { simulator, phone, wait } = hasList ? first : await first.kill();
  await wait(0);
  phone.playJavaGame(entry.id);
  simulator.start('klotski', {}, 1);
  await wait(100);
  expect(phone.session?.game.id).toBe('klotski');
});

test('a suite of several asks which to start', async () => {
  const { play, tap } = await phoneOn();
  const jar = alteredJar('Tiny', 'MIDlet-1: Tiny', 'MIDlet-2: Two, , Tiny\r\nMIDlet-1: One');
  expect(await play(testGame('Tiny', jar))).toBe('Which one?. One. 1 of 2.');
  expect(await tap('down', 'fire')).toBe('At 10,10');
});

test('a game that is gone, or whose JAR is, does not keep the phone from starting', async () => {
  const first = await phoneOn();
  await first.play(testGame('Tiny'));
  for (const path of first.locker.files.keys())
    if (path.startsWith('jars/')) first.locker.files.delete(path);
  const second = await first.kill();
  expect(await second.wait(0)).toContain('Its JAR is missing or damaged');
  first.locker.files.clear();
  expect(await (await second.kill()).wait(0)).toContain('Fire opens the menu');
});

test.each(['贪吃蛇大作战', 'Приключения Шурика в стране длинных названий', 'W'.repeat(200)])(
  'no page of a game called %s clips its text on any handset',
  async (title) => {
    const { phone, play, tap, hit } = await phoneOn();
    await play(withFacts(testGame('Tiny'), { title, vendor: title }));
    await hit('quickSave');
    const tour = [
      ['end', 'down', 'fire', 'fire', 'fire', 'left', 'fire', 'fire', 'softRight'],
      ['down', 'fire', 'softRight', 'down', 'down', 'fire', 'softRight'],
      ['down', 'fire', 'right', 'down', 'down', 'down', 'down', 'down', 'softRight', 'fire'],
      ['down', 'fire', 'fire', 'down', 'fire', 'up', 'fire'],
    ];
    for (const key of tour.flat()) {
      const shown = await tap(key);
      for (const { id } of HANDSETS) {
        phone.applySettings({ handset: id });
        expect(textFaults(phone), `${id}: ${shown}`).toEqual([]);
      }
    }
    expect(phone.describe()).toMatch(/^Add games. Choose files/);
  },
);
