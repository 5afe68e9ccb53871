import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { entryOf } from '../../../test/support/seeded-library';
import { Emitter } from '../../observable';
import { LiveGames, NEWS_INTERVAL_MS } from './live-games';

const MOTH = entryOf('Moth');

function follow(library) {
  const events = new Emitter();
  const live = new LiveGames({ library, subscribe: events.subscribe });
  live.follow();
  const tell = (changed, removed = []) =>
    events.emit({ type: 'library', news: { changed, removed } });
  return { live, tell };
}

const pass = (ms = NEWS_INTERVAL_MS) => vi.advanceTimersByTimeAsync(ms);

beforeEach(() => void vi.useFakeTimers());
afterEach(() => vi.useRealTimers());

test('a thousand games in a second are drawn a few times, and none is missed', async () => {
  const { live, tell } = follow({ listGames: async () => [] });
  await pass();
  const drawn = vi.fn();
  live.subscribe(drawn);
  for (let game = 0; game < 1000; game++) {
    tell([{ ...MOTH, id: `${game}` }]);
    vi.advanceTimersByTime(1);
  }
  await pass();
  expect(live.get().games).toHaveLength(1000);
  expect(drawn.mock.calls.length).toBeLessThan(10);
});

test('news that overtakes the list is not undone by it', async () => {
  const { live, tell } = follow({ listGames: async () => [MOTH] });
  tell([], [MOTH.id]);
  await pass();
  expect(live.get().games).toEqual([]);
});

test('a change shows at once, and is taken back if it is refused', async () => {
  const changeGame = () => Promise.reject(new Error('No.'));
  const { live } = follow({ listGames: async () => [MOTH], changeGame });
  await pass();
  const asked = live.change(MOTH.id, { isFavourite: true });
  expect(live.get().games).toMatchObject([{ isFavourite: true }]);
  await expect(asked).rejects.toThrow('No.');
  expect(live.get().games).toEqual([MOTH]);
});

test('a list that cannot be read is not taken for an empty one', async () => {
  const { live } = follow({ listGames: () => Promise.reject(new Error('No disk.')) });
  await pass();
  expect(live.get()).toEqual({ games: null, trouble: 'No disk.' });
});
