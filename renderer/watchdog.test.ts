import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CHECK_MS, SILENT_CHECKS_OF_A_HANG, Watchdog } from './watchdog';

const HANG_MS = SILENT_CHECKS_OF_A_HANG * CHECK_MS;

beforeEach(() => void vi.useFakeTimers());
afterEach(() => {
  vi.restoreAllMocks();
  vi.useRealTimers();
});

function watchWork() {
  const watched = { ping: vi.fn(), onHang: vi.fn() };
  const watchdog = new Watchdog(watched);
  watchdog.noteSignOfLife();
  watchdog.watch();
  return { watchdog, ...watched };
}

test('silence is a hang, told of once, however many keys are pressed meanwhile', () => {
  const { watchdog, ping, onHang } = watchWork();
  for (let check = 0; check < SILENT_CHECKS_OF_A_HANG; check++) {
    expect(onHang).not.toHaveBeenCalled();
    watchdog.noteRequest();
    vi.advanceTimersByTime(CHECK_MS);
  }
  expect(ping).toHaveBeenCalledOnce();
  expect(onHang).toHaveBeenCalledOnce();
  expect(vi.getTimerCount()).toBe(0);
});

test('an answered ping leaves no timer, until something is asked', () => {
  const { watchdog, ping } = watchWork();
  ping.mockImplementation(() => watchdog.rest());
  vi.advanceTimersByTime(CHECK_MS);
  expect(vi.getTimerCount()).toBe(0);
  watchdog.noteRequest();
  vi.advanceTimersByTime(CHECK_MS);
  expect(ping).toHaveBeenCalledTimes(2);
});

test('a slow worker that still speaks has not hung', () => {
  const { watchdog, onHang } = watchWork();
  for (let round = 0; round < 5; round++) {
    vi.advanceTimersByTime(HANG_MS - CHECK_MS);
    watchdog.noteSignOfLife();
  }
  expect(onHang).not.toHaveBeenCalled();
});

test('a worker that has yet to load is not watched', () => {
  const { watchdog } = watchWork();
  watchdog.reset();
  watchdog.noteRequest();
  expect(vi.getTimerCount()).toBe(0);
});

test.each([
  ['a sleep', 8 * 3_600_000, 1],
  ['a throttled tab', 60_000, 100],
  ['a starved machine', CHECK_MS, 100],
])('%s is no hang, but silence after it is', (_, lateMs, lateChecks) => {
  let lostMs = 0;
  vi.spyOn(performance, 'now').mockImplementation(() => Date.now() + lostMs);
  const { onHang } = watchWork();
  vi.advanceTimersByTime(HANG_MS - CHECK_MS);
  for (let check = 0; check < lateChecks; check++) {
    lostMs += lateMs;
    vi.advanceTimersByTime(CHECK_MS);
  }
  vi.advanceTimersByTime(HANG_MS - CHECK_MS);
  expect(onHang).not.toHaveBeenCalled();
  vi.advanceTimersByTime(CHECK_MS);
  expect(onHang).toHaveBeenCalledOnce();
});
