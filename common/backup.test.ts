import fc from 'fast-check';
import { expect, test } from 'vitest';
import { MAX_BACKUP_BYTES, MAX_BACKUP_GAMES, readBackup, writeBackup } from './backup';
import { DEFAULT_SETTINGS } from './settings';

const FILE = {
  format: 'candybar-backup',
  version: 1,
  settings: { version: 1, volume: 4 },
  saves: { maze: { version: 1, run: null } },
};
const READ = {
  settings: { ...DEFAULT_SETTINGS, volume: 4 },
  saves: { maze: '{"version":1,"run":null}\n' },
};
const changed = (change: object) => JSON.stringify({ ...FILE, ...change });

test.each([
  ['as it is written', JSON.stringify(FILE)],
  ['from Notepad', `\uFEFF${JSON.stringify(FILE, null, 2).replaceAll('\n', '\r\n')}`],
  ['reordered', JSON.stringify(Object.fromEntries(Object.entries(FILE).toReversed()))],
  ['with unknown keys', changed({ note: 'mine', settings: { ...FILE.settings, colour: 'red' } })],
])('a backup %s is read the same', (_, text) => {
  expect(readBackup(text)).toEqual(READ);
});

test('settings may be left out', () => {
  expect(readBackup(changed({ settings: undefined }))).toEqual({ ...READ, settings: null });
});

test('whatever is written is read back', () => {
  const save = fc
    .jsonValue({ maxDepth: 4 })
    .map((run) => `${JSON.stringify({ version: 1, run })}\n`);
  const saves = fc.dictionary(fc.stringMatching(/^[a-z][a-z0-9-]{0,6}$/), save);
  fc.assert(
    fc.property(saves, fc.string({ unit: 'grapheme', minLength: 1 }), (games, handset) => {
      const backup = { settings: { ...DEFAULT_SETTINGS, handset }, saves: { ...games } };
      expect(readBackup(writeBackup(backup))).toEqual(backup);
    }),
  );
});

test('a backup that is cut short anywhere is refused', () => {
  const text = JSON.stringify(FILE);
  for (let length = 0; length < text.length; length++) {
    expect(() => readBackup(text.slice(0, length))).toThrow('not a whole Candybar backup');
  }
});

const tooMany = Array.from({ length: MAX_BACKUP_GAMES + 1 }, (_, at) => [`g${at}`, { version: 1 }]);

test.each([
  ['not a Candybar backup', JSON.stringify(FILE.settings)],
  ['not a Candybar backup', '[]'],
  ['from a newer Candybar', changed({ version: 2, saves: 'of another shape' })],
  ['from a newer Candybar', changed({ settings: { version: 2 } })],
  ['from a newer Candybar', changed({ saves: { maze: { version: 2 } } })],
  ['"version" must be the number 1', changed({ version: '1' })],
  ['"saves" is missing', changed({ saves: undefined })],
  ['"saves.maze" is missing or is not an object', changed({ saves: { maze: [] } })],
  ['"saves.maze.version" must be', changed({ saves: { maze: {} } })],
  ['The fault is in volume', changed({ settings: { version: 1, volume: 11 } })],
  ['No game can be called "../maze"', changed({ saves: { '../maze': { version: 1 } } })],
  ['No game can be called "settings"', changed({ saves: { settings: { version: 1 } } })],
  ['"unplayed" is not a list of games', changed({ unplayed: ['settings'] })],
  ['is empty', changed({ settings: null, saves: {} })],
  ['over 100 games', changed({ saves: Object.fromEntries(tooMany) })],
  ['nested more than 32 deep', '['.repeat(MAX_BACKUP_BYTES)],
  ['at most 4 MiB', changed({ note: 'é'.repeat(MAX_BACKUP_BYTES / 2) })],
])('refuses a file and says "%s" (%#)', (cause, text) => {
  expect(() => readBackup(text)).toThrow(cause);
});
