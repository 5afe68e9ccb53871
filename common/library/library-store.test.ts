import fc from 'fast-check';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { MemoryLocker } from '../../test/support/memory-locker';
import { newGame } from '../../test/support/new-game';
import { buildLabelsOf } from './builds';
import { newEntry } from './entry';
import { LibraryStore } from './library-store';
import { PATHS, previousOf } from './paths';

const bytes = (...values) => Uint8Array.from(values);
const slot = (value) => ({ savedAt: value, picture: bytes(value), moment: bytes(value, value) });
const GAME = newGame('Moth');
const { id, suite } = GAME.facts;

function open(locker = new MemoryLocker()) {
  const heard = { news: [], troubles: [] };
  const library = new LibraryStore(locker, {
    onNews: (news) => heard.news.push(news),
    onTrouble: (trouble) => heard.troubles.push(trouble && String(trouble)),
  });
  return { locker, library, heard, again: () => open(locker).library };
}

async function played() {
  const opened = open();
  const { library } = opened;
  await library.addGame({ ...GAME, jad: bytes(9) });
  await library.changeGame(id, { isFavourite: true, playedMs: 5000 });
  await library.keepStores(id, bytes(1));
  await library.keepStores(id, bytes(2));
  await library.keepWaiting(id, bytes(3));
  await library.saveSlot(id, '1', slot(4));
  return opened;
}

const WHOLE = { jar: GAME.jar, jad: bytes(9), stores: bytes(2), waiting: bytes(3), damage: [] };

afterEach(() => vi.useRealTimers());

test('all that was kept is there at the next start', async () => {
  const library = (await played()).again();
  expect(await library.openGame(id)).toEqual(WHOLE);
  expect(await library.listGames()).toMatchObject([{ id, isWaiting: true, playedMs: 5000 }]);
  expect(await library.listSlots(id)).toEqual({ 1: { savedAt: 4, picture: bytes(4) } });
  expect(await library.loadSlot(id, '1')).toEqual(slot(4));
});

test('the same JAR twice is one game, which keeps its JAD, its name and its saves', async () => {
  const { library } = await played();
  const nameless = { ...GAME, facts: { ...newGame('Other').facts, id } };
  expect(await library.addGame(nameless)).toMatchObject({ isNew: false, entry: { suite } });
  expect(await library.listGames()).toMatchObject([{ title: 'Moth', isFavourite: true }]);
  expect(await library.openGame(id)).toEqual(WHOLE);
});

test('a newer version has the record stores, and a moment of its own', async () => {
  const { library } = await played();
  const newer = newGame('Moth', '2.0');
  await library.addGame(newer);
  expect(await library.openGame(newer.facts.id)).toMatchObject({ stores: bytes(2), waiting: null });
});

describe('a game that is removed', () => {
  test('comes back with everything', async () => {
    const { library, again, heard } = await played();
    await library.removeGame(id, 'keep');
    await library.keepWaiting(id, bytes(0));
    expect(heard.news.at(-1)).toEqual({ changed: [], removed: [id] });
    const later = again();
    expect(await later.listGames()).toEqual([]);
    expect(await later.addGame(GAME)).toMatchObject({ isNew: true, entry: { playedMs: 5000 } });
    expect(await later.openGame(id)).toEqual(WHOLE);
  });

  test('with its saves leaves nothing', async () => {
    const { library, locker } = await played();
    await library.removeGame(id, 'erase');
    expect([...locker.files.keys()]).toEqual([]);
  });

  test("with its saves leaves another build's record stores", async () => {
    const { library } = await played();
    const { entry } = await library.addGame(newGame('Moth', '2.0'));
    await library.removeGame(id, 'erase');
    expect((await library.openGame(entry.id)).stores).toEqual(bytes(2));
  });
});

describe('damage', () => {
  const spoilings = fc.tuple(fc.nat(), fc.boolean());
  /** The first ten bytes of gzip hold a date and the like, which nothing depends on. */
  const spoil = (locker, path, [at, isCut]) => {
    const file = locker.files.get(path);
    const place = 10 + (at % (file.length - 10));
    locker.files.set(path, isCut ? file.slice(0, place) : file.with(place, ~file[place]));
  };

  test.each([
    [[PATHS.waiting(id)], { waiting: null, damage: ['waiting'] }],
    [[PATHS.stores(suite)], { stores: bytes(1), damage: ['newestStores'] }],
    [[PATHS.stores(suite), previousOf(PATHS.stores(suite))], { stores: null, damage: ['stores'] }],
  ])('to %s costs only that, and is set aside', (paths, cost) =>
    fc.assert(
      fc.asyncProperty(spoilings, async (spoiling) => {
        const { locker, again } = await played();
        for (const path of paths) spoil(locker, path, spoiling);
        expect(await again().openGame(id)).toEqual({ ...WHOLE, ...cost });
        const aside = [...locker.files.keys()].filter((path) => path.includes('.damaged-'));
        expect(aside).toHaveLength(paths.length);
      }),
      { numRuns: 15 },
    ),
  );

  test('to a slot is told, and spares the others', async () => {
    const { library, locker } = await played();
    await library.saveSlot(id, '2', slot(5));
    spoil(locker, PATHS.slot(id, '1'), [3, true]);
    expect(await library.listSlots(id)).toMatchObject({ 1: 'damaged', 2: { savedAt: 5 } });
    await expect(library.loadSlot(id, '1')).rejects.toThrow('Not loaded. That slot is damaged.');
  });

  test('to an entry or a JAR is mended by adding the game again', async () => {
    const { locker, again } = await played();
    for (const path of [PATHS.entry(id), PATHS.jar(id)]) locker.files.set(path, bytes(0));
    const library = again();
    expect(await library.listGames()).toMatchObject([{ id, isFavourite: true }]);
    await expect(library.openGame(id)).rejects.toThrow('Its JAR is missing or damaged');
    await library.addGame(GAME);
    expect(await library.openGame(id)).toEqual(WHOLE);
  });

  test('is not what a failed read is', async () => {
    const { locker, library } = await played();
    locker.isUnreadable = true;
    await expect(library.openGame(id)).rejects.toThrow('The disk reported a fault');
    locker.isUnreadable = false;
    expect(await library.openGame(id)).toEqual(WHOLE);
  });
});

test.each([0, 1, 2])('a kill after %i steps of a write leaves record stores', async (steps) => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { locker, library, again } = await played();
  locker.changesLeft = steps;
  await library.keepStores(id, bytes(5));
  expect(await again().openGame(id)).toEqual({ ...WHOLE, stores: bytes(steps < 2 ? 2 : 5) });
});

test('what a full disk refuses is told, played on from, and written later', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  const { locker, library, heard, again } = await played();
  locker.changesLeft = 0;
  await library.keepStores(id, bytes(5));
  await expect(library.saveSlot(id, '1', slot(6))).rejects.toThrow('Not saved. The disk is full.');
  expect((await library.openGame(id)).stores).toEqual(bytes(5));
  locker.changesLeft = Infinity;
  await vi.advanceTimersByTimeAsync(2000);
  expect(heard.troubles).toEqual([expect.stringContaining('The disk is full'), null]);
  expect((await again().openGame(id)).stores).toEqual(bytes(5));
});

test("a newer Candybar's entry is left as it is", async () => {
  const { locker, again } = await played();
  const newer = new TextEncoder().encode('{"format":2}');
  locker.files.set(PATHS.entry(id), newer);
  expect(await again().listGames()).toEqual([]);
  await expect(again().addGame(GAME)).rejects.toThrow('newer Candybar');
  expect(locker.files.get(PATHS.entry(id))).toEqual(newer);
});

test('builds of one title are told apart by the most telling thing that differs', () => {
  const build = (version, fileName, width) => ({
    ...newEntry({ ...newGame('Moth', version).facts, fileName }, 0),
    chosen: { screen: { width, height: 128 } },
  });
  const labelsOf = (...builds) => [...buildLabelsOf(builds).values()];
  const first = build('1', 'a.jar', 96);
  expect(labelsOf(first)).toEqual([]);
  expect(labelsOf(first, build('2', 'b.jar', 128))).toEqual(['96×128', '128×128']);
  expect(labelsOf(first, build('2', 'b.jar', 96))).toEqual(['a', 'b']);
  expect(labelsOf(first, build('2', 'a.jar', 96))[1]).toBe('96×128, version 2');
});
