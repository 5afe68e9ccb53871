// The Java games that each release stored still open, and play on. The samples are never changed.
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { FOLDERS } from '../../common/library/locker';
import { FileLocker } from '../../electron/file-locker';
import { phoneOn } from '../java/library-rig';
import { MemoryLocker } from '../support/memory-locker';
import { startStores } from '../support/memory-stores';

const at = (...names) => path.join(import.meta.dirname, ...names);
const RELEASES = readdirSync(at()).filter((name) => existsSync(at(name, 'games')));

beforeEach(() => void vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout', 'performance'] }));
afterEach(() => void vi.useRealTimers());

const WAYS_IN = {
  async 'a games folder'(release) {
    const [disk, locker] = [new FileLocker(at(release, 'games')), new MemoryLocker()];
    for (const folder of FOLDERS)
      for (const file of await disk.list(folder)) await locker.write(file, await disk.read(file));
    return locker;
  },
  async 'an archive'(release) {
    const { importZip, locker, vault } = await startStores();
    await importZip(readFileSync(at(release, 'backup.zip')));
    expect(await vault.list('skins')).toHaveLength(2);
    return locker;
  },
};

describe.each(RELEASES)('from %s', (release) => {
  describe.each(Object.keys(WAYS_IN))('%s', (way) => {
    async function open(title, prepare = async () => undefined) {
      const rig = await phoneOn(await WAYS_IN[way](release));
      const entry = (await rig.library.listGames()).find((game) => game.title === title);
      expect(entry).toMatchObject({ isWaiting: true, playedAt: expect.any(Number) });
      expect(await rig.library.openGame(entry.id)).toMatchObject({ damage: [] });
      expect(await rig.library.pictureOf(entry.id)).not.toBeNull();
      await prepare(rig.library, entry.id);
      rig.phone.playJavaGame(entry.id);
      return rig;
    }

    test('has a waiting moment that plays on, and a slot that loads', async () => {
      const { wait, tap, errors } = await open('Tiny');
      expect(await wait(100)).toMatch(/^Paused: Tiny/);
      expect(await tap('fire', 'right')).toBe('At 30,20');
      expect(await tap('end', 'down', 'down', 'fire', 'fire')).toBe('Loaded. At 20,10');
      expect(errors).toEqual([]);
    });

    test('has record stores that a game starts from', async () => {
      const { wait } = await open('Diary', (library, id) => library.keepWaiting(id, null));
      expect(await wait(100)).toContain('Start 2 ');
    });
  });
});
