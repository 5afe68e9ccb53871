// What each release stored still opens, whole. The samples are never changed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { describe, expect, test, vi } from 'vitest';
import { SaveStore } from '../../common/saves/store';
import { FileShelf } from '../../electron/file-shelf';
import { Memory } from '../../electron/memory';
import { readSkin } from '../../electron/skins/read-skin';
import { GAMES } from '../../engine/games';
import { mapOptions } from '../../engine/kit/options';
import { lookUp } from '../../engine/session/dial-code';
import { version } from '../../package.json';
import { strictSimulator } from '../support/mashing';
import { MemoryShelf } from '../support/memory-shelf';

vi.mock('../../electron/log', () => ({ log: console }));

const RELEASES = readdirSync(import.meta.dirname).filter((name) =>
  existsSync(path.join(import.meta.dirname, name, 'saves')),
);

test('this version has samples, with every game', () => {
  const files = readdirSync(path.join(import.meta.dirname, version, 'saves'));
  expect(files).toEqual(expect.arrayContaining(GAMES.map(({ id }) => `${id}.json`)));
});

describe.each(RELEASES)('from %s', (release) => {
  const folder = path.join(import.meta.dirname, release);
  const textOf = (file) => readFileSync(path.join(folder, file), 'utf8');
  const read = (file) => JSON.parse(textOf(file));
  const numbers = read('numbers.json');

  const WAYS_IN = {
    'a saves folder'() {
      const names = readdirSync(path.join(folder, 'saves'));
      const files = Object.fromEntries(names.map((name) => [name, textOf(`saves/${name}`)]));
      return SaveStore.open(new MemoryShelf(files), expect.unreachable);
    },
    async 'a backup'() {
      const store = await SaveStore.open(new MemoryShelf(), expect.unreachable);
      await store.importData(textOf('backup.json'));
      return store;
    },
  };

  describe.each(Object.keys(WAYS_IN))('%s', (way) => {
    test('has its settings', async () => {
      const { settings, notices } = (await WAYS_IN[way]()).startup();
      const { version: _, ...stored } = read('saves/settings.json');
      expect(notices).toEqual([]);
      expect(settings).toMatchObject(stored);
    });

    test.each(numbers)('has all of $game, and its run goes on', async ({ game }) => {
      const { games } = (await WAYS_IN[way]()).startup();
      const { version: _, ...stored } = read(`saves/${game}.json`);
      expect(Object.keys(stored.records)).not.toEqual([]);

      const simulator = strictSimulator({ games: { [game]: games[game] } });
      expect(simulator.report()).toMatchObject({ stage: 'run', paused: true });
      simulator.phone.session.saveRun('now');
      expect(JSON.parse(simulator.files.get(game))).toMatchObject(stored);

      simulator.tap('softLeft');
      simulator.wait(1100);
      simulator.tap('left', 'fire', 'down');
      simulator.wait(500);
      simulator.phone.frame();
      expect(simulator.report().state).not.toEqual(stored.run.state);
    });
  });

  test.each(numbers)('the number $number dials that run of $game', ({ game, number }) => {
    const { seed, options } = read(`saves/${game}.json`).run;
    const call = lookUp(GAMES, number);
    expect(call).toMatchObject({ game: { id: game }, seed });
    // An option that a game has gained since is at its initial value.
    const initial = mapOptions(call.game.options, (spec) => spec.initial);
    expect({ ...initial, ...options }).toMatchObject(call.options);
  });

  test.each(readdirSync(path.join(folder, 'skins')))('the skin %s is a handset', async (name) => {
    const { $schema: _, ...stored } = read(`skins/${name}/skin.json`);
    const skins = await readSkin(path.join(folder, 'skins'), name);
    expect(skins).toMatchObject({ handsets: [stored], problems: [] });
  });

  test('the window is remembered', async () => {
    expect((await Memory.open(new FileShelf(folder))).facts).toEqual(read('windows.json'));
  });
});
