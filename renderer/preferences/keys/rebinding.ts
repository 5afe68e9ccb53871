// The player's edits to the bindings, as changes to the settings.
import {
  dependableInputs,
  gamepadBindings,
  keyboardBindings,
  type Bindings,
} from '../../../common/bindings';
import { isHotkey, type Control } from '../../../common/keys';
import type { Settings, SettingsChange } from '../../../common/settings';

export type Device = 'keyboard' | 'gamepad';

/** A keyboard key by its code, or a gamepad's button by its number. */
export interface Input {
  device: Device;
  code: string;
}

/** What stands in the way of a binding. */
export interface Clash {
  /** The control that the input works now. */
  holder: Control;
  /** The keyboard key that the holder is to get in exchange, if it would be left with none. */
  exchange: string | undefined;
}

export const DEFAULT_KEYS = { keyBindings: {}, padBindings: {}, numpadByLabel: false };

export function bindingsOf(settings: Settings, device: Device): Bindings {
  return device === 'keyboard' ? keyboardBindings(settings) : gamepadBindings(settings);
}

/** Stores what the player sees, with these edits, as its differences from the defaults. */
function edited(
  settings: Settings,
  device: Device,
  edits: [string, Control | null][],
): SettingsChange {
  const defaults = bindingsOf({ ...settings, keyBindings: {}, padBindings: {} }, device);
  const wanted = new Map(edits);
  const seen = bindingsOf(settings, device);
  for (const code of [...seen.keys(), ...defaults.keys()]) {
    if (!wanted.has(code)) wanted.set(code, seen.get(code) ?? null);
  }
  const differences = Object.fromEntries(
    [...wanted].filter(([code, key]) => key !== (defaults.get(code) ?? null)),
  );
  return device === 'keyboard' ? { keyBindings: differences } : { padBindings: differences };
}

/** Whether a phone key has no other dependable keyboard key than this. */
export function isLastWayIn(settings: Settings, { device, code }: Input): boolean {
  if (device === 'gamepad') return false;
  const keyboard = keyboardBindings(settings);
  const holder = keyboard.get(code);
  if (holder === undefined || isHotkey(holder)) return false;
  return dependableInputs(keyboard, holder).every((only) => only === code);
}

/** Whether it is a phone key's last, and `key` has none to give in exchange. Only a hotkey can have none. */
export function cannotBeSpared(settings: Settings, input: Input, key: Control): boolean {
  const spare = dependableInputs(keyboardBindings(settings), key);
  return isLastWayIn(settings, input) && spare.length === 0;
}

export function clashOf(settings: Settings, input: Input, key: Control): Clash | undefined {
  const bindings = bindingsOf(settings, input.device);
  const holder = bindings.get(input.code);
  if (holder === undefined || holder === key) return undefined;
  const exchange = isLastWayIn(settings, input) ? dependableInputs(bindings, key)[0] : undefined;
  return { holder, exchange };
}

/** Makes an input work a control, settling any clash as `clashOf` says. */
export function bind(settings: Settings, input: Input, key: Control): SettingsChange {
  const edits: [string, Control][] = [[input.code, key]];
  const clash = clashOf(settings, input, key);
  if (clash?.exchange) edits.push([clash.exchange, clash.holder]);
  return edited(settings, input.device, edits);
}

export function unbind(settings: Settings, input: Input): SettingsChange {
  return edited(settings, input.device, [[input.code, null]]);
}
