import fc from 'fast-check';
import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { MemoryShelf } from '../../test/support/memory-shelf';
import { DEFAULT_SETTINGS } from '../settings';
import type { DocumentWrite } from './copies';
import { UnfitFile } from './shelf';
import { SaveStore } from './store';
import { WRITE_INTERVAL_MS } from './write-queue';

const FULL = 'Could not save maze.json. The disk is full. Play on; saving is tried again.';

function maze(text: string, more: Partial<DocumentWrite> = {}): DocumentWrite {
  return { name: 'maze', text, damaged: [], when: 'now', ...more };
}

async function open(files: Record<string, string> = {}) {
  const shelf = new MemoryShelf(files);
  const troubles: (string | null)[] = [];
  const store = await SaveStore.open(shelf, (trouble) => troubles.push(trouble && String(trouble)));
  return { shelf, store, troubles };
}

async function openWithRetries(shelf: MemoryShelf): Promise<SaveStore> {
  const opening = SaveStore.open(shelf, vi.fn());
  await vi.runAllTimersAsync();
  return opening;
}

beforeEach(() => void vi.useFakeTimers());
afterEach(() => void vi.useRealTimers());

describe('writing', () => {
  test('a first start writes nothing and has nothing to say', async () => {
    const { shelf, store } = await open();
    await store.flush();
    expect(store.startup()).toEqual({
      settings: DEFAULT_SETTINGS,
      games: {},
      notices: [],
      saveTrouble: null,
    });
    expect(shelf.files.size).toBe(0);
  });

  test('keeps the previous copy, which writing the same text again does not displace', async () => {
    const { shelf, store } = await open({ 'maze.json': 'one' });
    for (const text of ['two', 'two']) {
      store.saveGame(maze(text));
      await store.flush();
    }
    expect(Object.fromEntries(shelf.files)).toEqual({
      'maze.json': 'two',
      'maze.previous.json': 'one',
    });
  });

  test('a run that keeps changing is written every interval, and then no timer runs', async () => {
    const { shelf, store } = await open();
    const write = vi.spyOn(shelf, 'write');
    for (let offer = 1; offer <= 16; offer++) {
      store.saveGame(maze(`offer ${offer}`, { when: 'soon' }));
      await vi.advanceTimersByTimeAsync(WRITE_INTERVAL_MS / 8);
    }
    const written = write.mock.calls.filter(([file]) => file === 'maze.json');
    expect(written.map(([, text]) => text)).toEqual(['offer 8', 'offer 16']);
    expect(vi.getTimerCount()).toBe(0);
  });

  test('a text that comes during a write is written too', async () => {
    const { shelf, store } = await open();
    shelf.isFull = vi
      .fn(() => false)
      .mockImplementationOnce(() => {
        store.saveGame(maze('late', { when: 'soon' }));
        return false;
      });
    store.saveGame(maze('early'));
    await vi.advanceTimersByTimeAsync(WRITE_INTERVAL_MS);
    expect(shelf.files.get('maze.json')).toBe('late');
  });

  test('a game cannot write over the settings', async () => {
    const { store } = await open();
    expect(() => store.saveGame(maze('{}', { name: 'settings' }))).toThrow('settings');
  });

  test('an undefined value changes no setting', async () => {
    const { store } = await open();
    store.changeSettings({ handset: undefined, volume: 4 });
    expect(store.settings).toEqual({ ...DEFAULT_SETTINGS, volume: 4 });
  });
});

describe('starting', () => {
  test('offers each game’s copies, and no other file', async () => {
    const { store } = await open({
      'maze.json': 'now',
      'maze.previous.json': 'before',
      'maze.damaged-2004.json': 'bad',
      'notes.txt': 'mine',
    });
    expect(store.startup().games).toEqual({
      maze: { current: { kind: 'text', text: 'now' }, previous: { kind: 'text', text: 'before' } },
    });
  });

  test('a page that starts again gets what is not yet written, and no old notice', async () => {
    const { store } = await open({ 'settings.json': '{', 'maze.json': 'old' });
    expect(store.startup().notices).toHaveLength(1);
    store.saveGame(maze('new', { when: 'soon' }));
    expect(store.startup()).toMatchObject({
      notices: [],
      games: { maze: { current: { text: 'new' } } },
    });
  });

  test('a file that is no document is offered as unfit', async () => {
    const shelf = new MemoryShelf({ 'maze.json': 'locked' });
    vi.spyOn(shelf, 'read').mockRejectedValue(new UnfitFile('It is too large.'));
    const store = await SaveStore.open(shelf, vi.fn());
    expect(store.startup().games.maze?.current).toEqual({
      kind: 'unfit',
      cause: 'It is too large.',
    });
  });

  test('a read that fails once is tried again, and costs nothing', async () => {
    const text = '{"version":1,"volume":5}';
    const shelf = new MemoryShelf({ 'settings.json': text, 'settings.previous.json': text });
    const fault = new Error('It is busy.');
    vi.spyOn(shelf, 'list').mockRejectedValueOnce(fault);
    vi.spyOn(shelf, 'read').mockRejectedValueOnce(fault).mockRejectedValueOnce(fault);
    const store = await openWithRetries(shelf);
    expect(store.startup()).toMatchObject({
      settings: { volume: 5 },
      notices: [],
      saveTrouble: null,
    });
    expect(shelf.setAside).toEqual([]);
  });

  test('a file that stays unread is not written over, exported without, or imported over', async () => {
    const shelf = new MemoryShelf({ 'settings.json': 'unseen' });
    vi.spyOn(shelf, 'read').mockRejectedValue(new Error('It is busy.'));
    const store = await openWithRetries(shelf);
    store.changeSettings({ volume: 0 });
    const backup = '{"format":"candybar-backup","version":1,"settings":{"version":1},"saves":{}}';
    await expect(store.importData(backup)).rejects.toThrow('settings.json could not be read');
    expect(() => store.exportData()).toThrow('settings.json could not be read. It is busy.');
    expect(Object.fromEntries(shelf.files)).toEqual({ 'settings.json': 'unseen' });
  });

  test('a spare copy that stays unread is left alone, and saving goes on', async () => {
    const shelf = new MemoryShelf({ 'maze.json': 'old', 'maze.previous.json': 'unseen' });
    vi.spyOn(shelf, 'read')
      .mockResolvedValueOnce('old')
      .mockRejectedValue(new Error('It is busy.'));
    const store = await openWithRetries(shelf);
    store.saveGame(maze('new'));
    await store.flush();
    expect([...shelf.files.values()]).toEqual(['new', 'unseen']);
  });

  test('a shelf that cannot be opened is never written to, and the player is told', async () => {
    const shelf = new MemoryShelf({ 'maze.json': 'unseen' });
    vi.spyOn(shelf, 'list').mockRejectedValue(new Error('It is locked.'));
    const store = await openWithRetries(shelf);
    store.saveGame(maze('new'));
    expect(store.unwrittenFiles()).toEqual([]);
    await store.flush();
    expect(String(store.startup().saveTrouble)).toBe('Nothing is being saved. It is locked.');
    expect(Object.fromEntries(shelf.files)).toEqual({ 'maze.json': 'unseen' });
  });
});

describe('failing', () => {
  test('is reported once, tried again, and reported over', async () => {
    const { shelf, store, troubles } = await open();
    shelf.isFull = () => true;
    store.saveGame(maze('run'));
    await vi.advanceTimersByTimeAsync(3 * WRITE_INTERVAL_MS);
    expect(String(store.startup().saveTrouble)).toBe(FULL);

    shelf.isFull = () => false;
    await vi.advanceTimersByTimeAsync(WRITE_INTERVAL_MS);
    expect(shelf.files.get('maze.json')).toBe('run');
    expect(troubles).toEqual([FULL, null]);
  });

  test('one file does not hold up another', async () => {
    const { shelf, store } = await open();
    shelf.isFull = (file) => file === 'maze.json';
    store.saveGame(maze('run'));
    store.changeSettings({ volume: 0 });
    await store.flush();
    expect([...shelf.files.keys()]).toEqual(['settings.json']);
  });

  test('a retry does not set aside the good copy that replaced a damaged one', async () => {
    const { shelf, store } = await open({ 'maze.json': 'good', 'maze.previous.json': 'bad' });
    shelf.isFull = (file) => file === 'maze.json';
    store.saveGame(maze('new', { damaged: ['previous'] }));
    await vi.advanceTimersByTimeAsync(3 * WRITE_INTERVAL_MS);
    expect(shelf.setAside).toEqual(['bad']);
  });

  test('a last-moment write spares a damaged file until it is set aside', async () => {
    const { shelf, store } = await open({ 'maze.json': 'bad' });
    store.saveGame(maze('new', { damaged: ['current'], when: 'soon' }));
    expect(store.unwrittenFiles()).toEqual([]);

    shelf.isFull = (file) => file === 'maze.json';
    await store.flush();
    expect(store.unwrittenFiles()).toEqual([{ fileName: 'maze.json', text: 'new' }]);
  });

  test('whatever fails and when, damage is kept once and the newest text is written in the end', async () => {
    const step = fc.record({
      when: fc.constantFrom('now', 'soon'),
      waitMs: fc.nat(2 * WRITE_INTERVAL_MS),
    });
    const damage = fc.subarray<'current' | 'previous'>(['current', 'previous']);
    await fc.assert(
      fc.asyncProperty(
        damage,
        fc.array(step),
        fc.array(fc.boolean(), { size: 'medium' }),
        async (damaged, steps, faults) => {
          const { shelf, store, troubles } = await open({
            'maze.json': 'current',
            'maze.previous.json': 'previous',
          });
          shelf.isFull = () => faults.shift() ?? false;
          store.saveGame(maze('save 0', { damaged }));
          for (const [index, { when, waitMs }] of steps.entries()) {
            store.saveGame(maze(`save ${index + 1}`, { when }));
            await vi.advanceTimersByTimeAsync(waitMs);
          }
          await vi.runAllTimersAsync();

          expect(shelf.files.get('maze.json')).toBe(`save ${steps.length}`);
          expect(shelf.setAside.toSorted()).toEqual(damaged);
          expect(damaged).not.toContain(shelf.files.get('maze.previous.json'));
          expect(troubles.at(-1) ?? null).toBeNull();
        },
      ),
    );
  });
});
