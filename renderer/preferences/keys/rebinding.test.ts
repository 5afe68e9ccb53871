import fc from 'fast-check';
import { expect, test } from 'vitest';
import { gamepadBindings, keyboardBindings } from '../../../common/bindings';
import { CONTROLS } from '../../../common/keys';
import { DEFAULT_SETTINGS, settingsChangeSchema, type Settings } from '../../../common/settings';
import { bind, cannotBeSpared, clashOf, isLastWayIn, unbind, type Input } from './rebinding';

const typed = (code: string): Input => ({ device: 'keyboard', code });
const CODES = [...keyboardBindings(DEFAULT_SETTINGS).keys(), 'Tab', 'KeyJ', 'MetaLeft', 'F19'];

const edits = fc.array(
  fc.tuple(fc.constantFrom(...CODES), fc.option(fc.constantFrom(...CONTROLS))),
  { maxLength: 80, size: 'max' },
);

test('an edit does what the player was told and nothing else, however many came before', () => {
  fc.assert(
    fc.property(edits, fc.boolean(), (steps, numpadByLabel) => {
      let settings: Settings = { ...DEFAULT_SETTINGS, numpadByLabel };
      const expected = new Map(keyboardBindings(settings));
      for (const [code, key] of steps) {
        const input = typed(code);
        if (key) {
          if (cannotBeSpared(settings, input, key)) continue;
          const clash = clashOf(settings, input, key);
          if (clash?.exchange) expected.set(clash.exchange, clash.holder);
          expected.set(code, key);
          settings = { ...settings, ...bind(settings, input, key) };
        } else if (!isLastWayIn(settings, input)) {
          expected.delete(code);
          settings = { ...settings, ...unbind(settings, input) };
        }
      }
      expect(keyboardBindings(settings)).toEqual(expected);
      expect(settingsChangeSchema.safeParse(settings).success).toBe(true);
    }),
    { numRuns: 40 },
  );
});

test('a clash names the holder, and offers an exchange only for its last key', () => {
  expect(clashOf(DEFAULT_SETTINGS, typed('KeyJ'), 'fire')).toBeUndefined();
  expect(clashOf(DEFAULT_SETTINGS, typed('Space'), 'fire')).toBeUndefined();
  expect(clashOf(DEFAULT_SETTINGS, typed('KeyW'), 'fire')).toEqual({ holder: 'up' });
  expect(bind(DEFAULT_SETTINGS, typed('KeyR'), 'fire')).toEqual({
    keyBindings: { KeyR: 'fire', Enter: 'call' },
  });
});

test('an edit that is put back leaves nothing in the settings', () => {
  const moved = { ...DEFAULT_SETTINGS, ...bind(DEFAULT_SETTINGS, typed('KeyW'), 'fire') };
  expect(bind(moved, typed('KeyW'), 'up')).toEqual({ keyBindings: {} });
});

test('a phone key may lose its only gamepad button, since the keyboard still works it', () => {
  const a: Input = { device: 'gamepad', code: '0' };
  expect(isLastWayIn(DEFAULT_SETTINGS, a)).toBe(false);
  const moved = { ...DEFAULT_SETTINGS, ...bind(DEFAULT_SETTINGS, a, 'call') };
  expect([...gamepadBindings(moved).values()]).not.toContain('fire');
});
