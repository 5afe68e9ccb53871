import fc from 'fast-check';
import { expect, test } from 'vitest';
import { inputsOf, keyboardBindings } from './bindings';
import { CONTROLS, PHONE_KEYS, type Control } from './keys';
import { DEFAULT_SETTINGS, type Settings } from './settings';

const DEFAULTS = keyboardBindings(DEFAULT_SETTINGS);
const ORDINARY = [...DEFAULTS.keys(), 'Tab', 'KeyJ', 'Semicolon', 'ShiftLeft', 'NumpadAdd'];
const UNUSUAL = ['MetaLeft', 'CapsLock', 'F19', 'Banana', 'enter', 'KeyAB', 'constructor'];

const control = fc.constantFrom(...CONTROLS);

/** As a hand or an import may leave them: anything from one change to every code. */
const storedSettings = fc.record({
  keyBindings: fc.dictionary(
    fc.constantFrom(...ORDINARY, ...UNUSUAL),
    fc.oneof(control, fc.constant(null), fc.constant('up' as const)),
    { maxKeys: ORDINARY.length, size: 'max' },
  ),
  numpadByLabel: fc.boolean(),
});

function withChanges(keyBindings: Settings['keyBindings'], numpadByLabel = false) {
  return keyboardBindings({ keyBindings, numpadByLabel });
}

function reached(press: (code: string) => Control | null | undefined): Control[] {
  const pressed = ORDINARY.map(press);
  return PHONE_KEYS.filter((key) => pressed.includes(key));
}

test('an ordinary keyboard reaches every phone key, whatever the settings say', () => {
  fc.assert(
    fc.property(storedSettings, (settings) => {
      const bindings = keyboardBindings(settings);
      expect(reached((code) => bindings.get(code))).toEqual(PHONE_KEYS);
    }),
  );
});

test('a stored choice is overruled only by a default that its phone key cannot do without', () => {
  fc.assert(
    fc.property(storedSettings, (settings) => {
      const bindings = keyboardBindings(settings);
      const defaults = withChanges({}, settings.numpadByLabel);
      for (const [code, chosen] of Object.entries(settings.keyBindings)) {
        const key = bindings.get(code) ?? null;
        if (key === chosen) continue;
        expect(key).toBe(defaults.get(code));
        expect(ORDINARY.filter((other) => bindings.get(other) === key)).toEqual([code]);
      }
    }),
  );
});

test.each([null, 'call'] as const)('with every key set to %s, the usual ones come back', (key) => {
  const bindings = withChanges(Object.fromEntries(ORDINARY.map((code) => [code, key])));
  expect(['ArrowUp', 'Enter', 'KeyQ', 'Digit7'].map((code) => bindings.get(code))).toEqual([
    'up',
    'fire',
    'softLeft',
    '7',
  ]);
});

test('a free default comes back before one that the player has put to use', () => {
  const bindings = withChanges({ Enter: 'up', Space: null, NumpadEnter: null, Banana: 'fire' });
  expect([bindings.get('Enter'), bindings.get('Space')]).toEqual(['up', 'fire']);
});

test('the player’s own key is the first to be shown', () => {
  expect(inputsOf(withChanges({ KeyI: 'up' }), 'up')).toEqual(['KeyI', 'ArrowUp', 'KeyW']);
});

test('the numpad goes by position or by label, and the player’s choice stands in both', () => {
  const topRow = (byLabel: boolean) =>
    ['Numpad7', 'Numpad8', 'Numpad9'].map((code) =>
      withChanges({ Numpad8: 'up' }, byLabel).get(code),
    );
  expect(topRow(false)).toEqual(['1', 'up', '3']);
  expect(topRow(true)).toEqual(['7', 'up', '9']);
});

test('a player who had put P, K, L or F to use keeps that, and can still reach end', () => {
  const own = { KeyP: 'fire', KeyK: 'down', KeyL: 'right', KeyF: 'star' } as const;
  const bindings = withChanges(own);
  expect(Object.keys(own).map((code) => bindings.get(code))).toEqual(Object.values(own));
  expect(inputsOf(bindings, 'end')).toEqual(['End', 'Delete']);
  expect(inputsOf(bindings, 'quickSave')).toEqual([]);
});
