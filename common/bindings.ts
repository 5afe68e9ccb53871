import { DEPENDABLE_CODES } from './key-codes';
import { CONTROLS, DIGIT_KEYS, PHONE_KEYS, type Control } from './keys';
import type { Settings } from './settings';

/**
 * The keyboard keys of each control, by physical position (`KeyboardEvent.code`).
 * The numpad goes by position too, so its 7 8 9 are the phone's 1 2 3.
 */
const KEYBOARD = {
  up: ['ArrowUp', 'KeyW'],
  down: ['ArrowDown', 'KeyS'],
  left: ['ArrowLeft', 'KeyA'],
  right: ['ArrowRight', 'KeyD'],
  fire: ['Enter', 'Space', 'NumpadEnter'],
  softLeft: ['KeyQ', 'F1'],
  softRight: ['KeyE', 'F2', 'Escape', 'Backspace'],
  call: ['KeyR'],
  end: ['KeyP', 'End', 'Delete'],
  1: ['Digit1', 'Numpad7'],
  2: ['Digit2', 'Numpad8'],
  3: ['Digit3', 'Numpad9'],
  4: ['Digit4', 'Numpad4'],
  5: ['Digit5', 'Numpad5'],
  6: ['Digit6', 'Numpad6'],
  7: ['Digit7', 'Numpad1'],
  8: ['Digit8', 'Numpad2'],
  9: ['Digit9', 'Numpad3'],
  star: ['KeyZ', 'NumpadMultiply'],
  0: ['Digit0', 'Numpad0', 'KeyX'],
  hash: ['KeyC', 'NumpadDivide'],
  quickSave: ['KeyK'],
  quickLoad: ['KeyL'],
  fastForward: ['KeyF'],
} as const satisfies Record<Control, readonly string[]>;

/** By the buttons' numbers in the standard mapping. The sticks steer as well, and are not bound. */
const GAMEPAD: Partial<Record<Control, readonly string[]>> = {
  fire: ['0'],
  softRight: ['1'],
  0: ['2'],
  hash: ['3', '5'],
  star: ['4'],
  call: ['6'],
  end: ['8'],
  softLeft: ['9'],
  up: ['12'],
  down: ['13'],
  left: ['14'],
  right: ['15'],
  fastForward: ['7'],
  quickSave: ['10'],
  quickLoad: ['11'],
};

/** The control that each keyboard code, or each gamepad button, works. */
export type Bindings = ReadonlyMap<string, Control>;

function inverted(table: Partial<Record<Control, readonly string[]>>): [string, Control][] {
  return CONTROLS.flatMap(
    (key) => table[key]?.map((input): [string, Control] => [input, key]) ?? [],
  );
}

/** The keyboard keys that can be counted on to work a control. */
export function dependableInputs(keyboard: Bindings, key: Control): string[] {
  return inputsOf(keyboard, key).filter((code) => DEPENDABLE_CODES.includes(code));
}

/** The player's own choices come first, as the ones to show. */
function rebound(defaults: Iterable<[string, Control]>, changes: Settings['keyBindings']) {
  const bindings = new Map<string, Control>();
  for (const [input, key] of Object.entries(changes)) if (key !== null) bindings.set(input, key);
  for (const [input, key] of defaults) if (!Object.hasOwn(changes, input)) bindings.set(input, key);
  return bindings;
}

/**
 * Nobody is locked out, whatever the settings say: a phone key with no dependable keyboard key gets
 * one of its defaults back, a free one if it can. That may rob another phone key, which then does
 * the same. It ends, because no two phone keys share a default. A hotkey may be left with no key.
 */
function unlocked(bindings: Map<string, Control>, defaults: Bindings): Bindings {
  const stranded = PHONE_KEYS.find((key) => dependableInputs(bindings, key).length === 0);
  if (!stranded) return bindings;
  const free = inputsOf(defaults, stranded).find((code) => !bindings.has(code));
  return unlocked(bindings.set(free ?? KEYBOARD[stranded][0], stranded), defaults);
}

export function keyboardBindings({
  keyBindings,
  numpadByLabel,
}: Pick<Settings, 'keyBindings' | 'numpadByLabel'>): Bindings {
  const labelled = DIGIT_KEYS.map((digit): [string, Control] => [`Numpad${digit}`, digit]);
  const defaults = new Map([...inverted(KEYBOARD), ...(numpadByLabel ? labelled : [])]);
  return unlocked(rebound(defaults, keyBindings), defaults);
}

export function gamepadBindings({ padBindings }: Pick<Settings, 'padBindings'>): Bindings {
  return rebound(inverted(GAMEPAD), padBindings);
}

/** The inputs that work a control, the most usual first. */
export function inputsOf(bindings: Bindings, key: Control): string[] {
  const inputs = [];
  for (const [input, bound] of bindings) if (bound === key) inputs.push(input);
  return inputs;
}
