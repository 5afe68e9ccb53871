import { useEffect, useState } from 'react';
import { keyName, type LayoutMap } from '../common/keyboard';
import { isHotkey, type Control, type Hotkey, type PhoneKey } from '../common/keys';

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    keyboard?: { getLayoutMap?(): Promise<LayoutMap> };
  }
}

const IS_MAC = navigator.userAgent.includes('Mac');

export const SHORTCUT_MODIFIER = IS_MAC ? '⌘' : 'Ctrl';

/** Each phone key in words, in the order that Tab visits them. */
export const PHONE_KEY_NAMES: ReadonlyMap<PhoneKey, string> = new Map<PhoneKey, string>([
  ['softLeft', 'Left soft key'],
  ['softRight', 'Right soft key'],
  ['up', 'Up'],
  ['left', 'Left'],
  ['fire', 'Select'],
  ['right', 'Right'],
  ['down', 'Down'],
  ['call', 'Call'],
  ['end', 'End call'],
  ...(['1', '2', '3', '4', '5', '6', '7', '8', '9'] as const).map((key) => [key, key] as const),
  ['star', 'Star'],
  ['0', '0'],
  ['hash', 'Hash'],
]);

export const HOTKEY_NAMES: Record<Hotkey, string> = {
  quickSave: 'Quick save',
  quickLoad: 'Quick load',
  fastForward: 'Fast-forward',
};

export function controlName(control: Control): string {
  return isHotkey(control) ? HOTKEY_NAMES[control] : (PHONE_KEY_NAMES.get(control) ?? control);
}

/** By number, in the standard mapping. */
const BUTTON_NAMES = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start', 'Left stick', 'Right stick'],
  ...['Pad ↑', 'Pad ↓', 'Pad ←', 'Pad →', 'Home'],
];

/** A gamepad's button, by its number. */
export function buttonName(button: string): string {
  return BUTTON_NAMES[Number(button)] ?? `Button ${button}`;
}

/** It is refused in a frame, and there the US names will do. */
export async function readLayout(): Promise<LayoutMap> {
  return new Map(await navigator.keyboard?.getLayoutMap?.().catch(() => undefined));
}

/** Returns `keyName` for the user's own layout and system. */
export function useKeyNames(): (code: string) => string {
  const [layout, setLayout] = useState<LayoutMap>();
  useEffect(() => void readLayout().then(setLayout), []);
  return (code) => keyName(code, layout).replace('Meta', IS_MAC ? '⌘' : '$&');
}
