import fc from 'fast-check';
import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { MemoryShelf } from '../../test/support/memory-shelf';
import { readBackup, writeBackup } from '../backup';
import { DEFAULT_SETTINGS } from '../settings';
import { SaveStore } from './store';

const save = (mark: string, version = 1) => `${JSON.stringify({ version, mark })}\n`;
const LOUD = { ...DEFAULT_SETTINGS, volume: 5 };
const BACKUP = writeBackup({ settings: LOUD, saves: { maze: save('imported') } });

async function open(files: Record<string, string> = {}) {
  const shelf = new MemoryShelf(files);
  const store = await SaveStore.open(shelf, vi.fn());
  const playMaze = (mark: string) =>
    store.saveGame({ name: 'maze', text: save(mark), damaged: [], when: 'soon' });
  return { shelf, store, playMaze, held: () => readBackup(store.exportData()) };
}

/** What each import has kept, the newest first, as it would be exported. */
async function keptBy(store: SaveStore): Promise<string[]> {
  return (await store.earlierStates()).map(({ backup }) => writeBackup(readBackup(backup.text)));
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

test('an export has the newest usable copy of each game, written or not', async () => {
  const { playMaze, held } = await open({
    'maze.json': save('old'),
    'bricks.json': '{"cut',
    'bricks.previous.json': save('spare'),
    'golf.json': save('newer', 2),
    'notes.json': '{}',
    'candybar-2004.json': BACKUP,
  });
  playMaze('unwritten');
  expect(held().saves).toEqual({ maze: save('unwritten'), bricks: save('spare') });
});

test('an import replaces what it names, lasts, and keeps what was there', async () => {
  const { shelf, store, playMaze } = await open({ 'bricks.json': save('mine') });
  playMaze('mine');
  const before = store.exportData();
  expect(await keptBy(store)).toEqual([]);
  expect(await store.importData(BACKUP)).toBe('before-import.1.json');
  expect(store.settings).toEqual(LOUD);

  const later = await open(Object.fromEntries(shelf.files));
  expect(later.held()).toEqual({
    settings: LOUD,
    saves: { maze: save('imported'), bricks: save('mine') },
  });
  expect(await keptBy(later.store)).toEqual([before]);
});

test('earlier states are listed by date, with those that state none', async () => {
  const { store } = await open({ 'before-import.9.json': BACKUP });
  vi.setSystemTime(Date.UTC(2004, 4, 1));
  await store.importData(BACKUP);
  expect(await store.earlierStates()).toMatchObject([
    { fileName: 'before-import.10.json', keptAt: Date.UTC(2004, 4, 1) },
    { fileName: 'before-import.9.json', keptAt: null, backup: { text: BACKUP } },
  ]);
});

test('a game that a backup calls unplayed loses both copies, and its save is kept', async () => {
  const { shelf, store, held } = await open({
    'maze.json': save('mine'),
    'maze.previous.json': save('spare'),
  });
  const before = store.exportData();
  await store.importData(writeBackup({ settings: LOUD, saves: {}, unplayed: ['maze'] }));
  expect(held().saves).toEqual({});
  expect((await shelf.list()).filter((name) => name.startsWith('maze'))).toEqual([]);
  expect(await keptBy(store)).toEqual([before]);
});

test('imports at the same moment overwrite no kept copy, and no damaged file', async () => {
  const { shelf, store } = await open({
    'before-import.9.json': 'earlier',
    'maze.json': 'cut',
    'maze.previous.json': 'also cut',
  });
  const names = await Promise.all([store.importData(BACKUP), store.importData(BACKUP)]);
  expect(names).toEqual(['before-import.10.json', 'before-import.11.json']);
  expect(shelf.files.get('before-import.9.json')).toBe('earlier');
  expect(shelf.setAside).toEqual(['cut', 'also cut']);
  expect(readBackup(shelf.files.get('before-import.11.json'))).toEqual(readBackup(BACKUP));
});

test('the phone that was running cannot save over an import', async () => {
  const { shelf, store, playMaze } = await open();
  shelf.isFull = () => (playMaze('during'), false);
  await store.importData(BACKUP);
  shelf.isFull = () => false;
  playMaze('after');
  await store.flush();
  expect(shelf.files.get('maze.json')).toBe(save('imported'));

  store.startup();
  playMaze('restarted');
  await store.flush();
  expect(shelf.files.get('maze.json')).toBe(save('restarted'));
});

test.each(['maze.json', 'settings.previous.json'])('a newer %s stops an import', async (file) => {
  const files = { [file]: save('newer', 2) };
  const { shelf, store } = await open(files);
  await expect(store.importData(BACKUP)).rejects.toThrow(`${file} here is from a newer Candybar`);
  expect(Object.fromEntries(shelf.files)).toEqual(files);
});

test('saves that could not be opened are neither exported nor replaced', async () => {
  const shelf = new MemoryShelf();
  vi.spyOn(shelf, 'list').mockRejectedValue(new Error('It is locked.'));
  const [store] = await Promise.all([SaveStore.open(shelf, vi.fn()), vi.runAllTimersAsync()]);
  expect(() => store.exportData()).toThrow('It is locked.');
  await expect(store.importData(BACKUP)).rejects.toThrow('It is locked.');
});

test('whichever write fails, all is imported or nothing is, and play is still saved', async () => {
  await fc.assert(
    fc.asyncProperty(fc.nat(10), async (writesLeft) => {
      const { shelf, store, playMaze } = await open({ 'maze.json': save('old') });
      playMaze('mine');
      const before = store.exportData();
      shelf.isFull = () => writesLeft-- === 0;
      const outcome = await store.importData(BACKUP).catch((error) => error.message);
      shelf.isFull = () => false;
      await store.flush();

      const later = (await open(Object.fromEntries(shelf.files))).store;
      const isImported = outcome === 'before-import.1.json';
      expect(outcome).toMatch(isImported ? /json$/ : /^Nothing was imported.*The disk is full/);
      expect([later.exportData(), await keptBy(later)]).toEqual(
        isImported ? [BACKUP, [before]] : [before, []],
      );
    }),
  );
});
