// The settings and a backup, cut short at any byte or with one field changed or removed.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { SaveStore } from '../../common/saves/store';
import { DEFAULT_SETTINGS } from '../../common/settings';
import { GAMES } from '../../engine/games';
import { inspectSaves } from '../../engine/phone/inspect-saves';
import { readBackup } from '../../common/backup';
import { evenly } from '../support/evenly';
import { strictSimulator } from '../support/mashing';
import { MemoryShelf } from '../support/memory-shelf';
import { PHONE_SCENES } from '../support/scenes';
import { cutsOf, mutated, mutationsOf } from './mutations';
import { SOAK_TIMEOUT_MS, soakSize } from './size';

const MOST_CASES = soakSize({ share: 150, full: Infinity });
const SETTINGS = readFileSync('test/saves/1.0.0/saves/settings.json', 'utf8');
const BACKUP = readFileSync('test/saves/1.0.0/backup.json', 'utf8');
const { version: _, ...STORED } = JSON.parse(SETTINGS);
const GOOD = { ...DEFAULT_SETTINGS, ...STORED };

async function opened(text) {
  const shelf = new MemoryShelf({ 'settings.json': text, 'settings.previous.json': SETTINGS });
  const store = await SaveStore.open(shelf, () => undefined);
  await store.flush();
  const { settings, notices } = store.startup();
  return { settings, notices: notices.map(String), shelf };
}

/** A phone key may be typed as a number. */
const withKeysAsText = (bindings = {}) =>
  Object.fromEntries(
    Object.entries(bindings).map(([input, key]) => [
      input,
      typeof key === 'number' ? String(key) : key,
    ]),
  );

test('settings that are cut short are set aside for the last good copy', async () => {
  for (const text of cutsOf(SETTINGS, MOST_CASES)) {
    const { settings, notices, shelf } = await opened(text);
    expect(settings).toEqual(GOOD);
    expect(notices).toEqual([expect.stringContaining('settings.json was damaged')]);
    expect(shelf.setAside).toEqual([text]);
  }
});

test('a changed setting is taken or named, and costs no other', async () => {
  const stored = JSON.parse(SETTINGS);
  for (const mutation of evenly([...mutationsOf(stored, [])], MOST_CASES)) {
    const [field] = mutation.path;
    const changed = JSON.parse(JSON.stringify(mutated(stored, mutation)));
    const { settings, notices, shelf } = await opened(JSON.stringify(changed));
    if (notices.length === 0) {
      const taken = field.endsWith('Bindings') ? withKeysAsText(changed[field]) : changed[field];
      expect(settings).toEqual({ ...GOOD, [field]: taken ?? DEFAULT_SETTINGS[field] });
    } else if (notices[0].includes('newer')) {
      expect(JSON.parse(shelf.files.get('settings.json'))).toEqual(changed);
    } else {
      expect([settings, notices]).toEqual([
        GOOD,
        [expect.stringContaining(`The fault is in ${field}`)],
      ]);
    }
    const simulator = strictSimulator({ settings });
    PHONE_SCENES.settings(simulator);
    simulator.phone.frame();
  }
});

test('a backup that is cut short is refused', { timeout: SOAK_TIMEOUT_MS }, () => {
  for (const text of cutsOf(BACKUP, MOST_CASES)) {
    expect(() => readBackup(text)).toThrow('not a whole Candybar backup');
  }
});

test('a changed backup is refused in words, or opens whole', { timeout: SOAK_TIMEOUT_MS }, () => {
  const stored = JSON.parse(BACKUP);
  const outcomes = new Set();
  for (const mutation of evenly([...mutationsOf(stored, [])], MOST_CASES)) {
    const changed = JSON.parse(JSON.stringify(mutated(stored, mutation)));
    let saves;
    try {
      ({ saves } = readBackup(JSON.stringify(changed)));
    } catch (error) {
      expect(error.message).toMatch(/^This .*backup.*\.$/);
      outcomes.add('refused');
      continue;
    }
    outcomes.add('opened');
    const read = Object.entries(saves).map(([id, text]) => [id, JSON.parse(text)]);
    expect(Object.fromEntries(read)).toEqual(changed.saves);
    const refused = inspectSaves(GAMES, saves).filter(({ problem }) => problem);
    expect([[], [mutation.path[1]]]).toContainEqual(refused.map(({ id }) => id));
  }
  expect(outcomes).toEqual(new Set(['refused', 'opened']));
});
