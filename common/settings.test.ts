import { expect, test } from 'vitest';
import { NO_COPIES } from './saves/copies';
import { SavedDocument } from './saves/document';
import { DEFAULT_SETTINGS, MAX_VOLUME, SETTINGS_FORMAT, settingsChangeSchema } from './settings';

const CHOSEN = { ...DEFAULT_SETTINGS, handset: 'mono', volume: MAX_VOLUME, usedHints: ['swap'] };

function read(stored: object) {
  const current = { kind: 'text', text: JSON.stringify({ ...stored, version: 1 }) } as const;
  return new SavedDocument(SETTINGS_FORMAT, { ...NO_COPIES, current }, () => undefined);
}

test('an unknown key is ignored, and a setting that is left out has its default', () => {
  const { value, notice } = read({ volume: 0, wallpaper: 'dolphins' });
  expect([value, notice]).toEqual([{ ...DEFAULT_SETTINGS, volume: 0 }, undefined]);
});

test.each([
  ['handset', ''],
  ['handset', null],
  ['volume', -1],
  ['volume', MAX_VOLUME + 1],
  ['volume', 1.5],
  ['volume', '3'],
  ['usedHints', 'swap'],
  ['usedHints', [1]],
] as const)(
  'a %s of %j is refused as a change, and in a file costs no other setting',
  (key, bad) => {
    expect(settingsChangeSchema.safeParse({ [key]: bad }).success).toBe(false);
    const { value, notice } = read({ ...CHOSEN, [key]: bad });
    expect(value).toEqual({ ...CHOSEN, [key]: DEFAULT_SETTINGS[key] });
    expect(String(notice)).toContain(`The fault is in ${key}.`);
  },
);

test('capitals in a setting’s name or a binding do not matter', () => {
  const { value, notice } = read({
    Volume: 4,
    keyBindings: { keyJ: 'Left', KeyK: 'SOFTLEFT', KeyL: 5, keya: null, IntlYen: 'up' },
    padBindings: { 7: 'Fire' },
  });
  expect(notice).toBeUndefined();
  expect(value).toEqual({
    ...DEFAULT_SETTINGS,
    volume: 4,
    keyBindings: { KeyJ: 'left', KeyK: 'softLeft', KeyL: '5', KeyA: null, IntlYen: 'up' },
    padBindings: { 7: 'fire' },
  });
});

test.each([
  ['keyBindings', { KeyI: 'up' }, { KeyJ: 'west' }, 'the phone has no key "west"'],
  ['keyBindings', { KeyI: 'up' }, { Esc: 'end' }, 'nothing is called "Esc"'],
  ['padBindings', { 7: 'up' }, { RT: 'fire' }, 'nothing is called "RT"'],
] as const)('in %s, %j outlives %j, which is named', (field, good, bad, cause) => {
  const { value, notice } = read({ [field]: { ...bad, ...good } });
  expect(value[field]).toEqual(good);
  expect(String(notice)).toContain(`${field}: ${cause}`);
});
