import { useEffect, useState } from 'react';
import { keyName, type LayoutMap } from '../common/keyboard';
import { isHotkey, type Control, type Hotkey, type PhoneKey } from '../common/keys';
import { phrase, t, type Words } from '../common/language/words';

declare global {
  interface Navigator {
    /** Only Chromium has it. */
    keyboard?: { getLayoutMap?(): Promise<LayoutMap> };
  }
}

const IS_MAC = navigator.userAgent.includes('Mac');

export const SHORTCUT_MODIFIER = IS_MAC ? '⌘' : 'Ctrl';

/** Each phone key in words, in the order that Tab visits them. */
export const PHONE_KEY_NAMES: ReadonlyMap<PhoneKey, Words> = new Map<PhoneKey, Words>([
  ['softLeft', phrase('phone key|Left soft key')],
  ['softRight', phrase('phone key|Right soft key')],
  ['up', phrase('phone key|Up')],
  ['left', phrase('phone key|Left')],
  ['fire', phrase('phone key|Select')],
  ['right', phrase('phone key|Right')],
  ['down', phrase('phone key|Down')],
  ['call', phrase('phone key|Call')],
  ['end', phrase('phone key|End call')],
  ...(['1', '2', '3', '4', '5', '6', '7', '8', '9'] as const).map((key) => [key, key] as const),
  ['star', phrase('phone key|Star')],
  ['0', '0'],
  ['hash', phrase('phone key|Hash')],
]);

export const HOTKEY_NAMES: Record<Hotkey, Words> = {
  quickSave: phrase('hotkey|Quick save'),
  quickLoad: phrase('hotkey|Quick load'),
  fastForward: phrase('hotkey|Fast-forward'),
};

export function controlName(control: Control): string {
  return String(
    isHotkey(control) ? HOTKEY_NAMES[control] : (PHONE_KEY_NAMES.get(control) ?? control),
  );
}

/** By number, in the standard mapping. What is printed on a gamepad is the same in any language. */
const BUTTON_NAMES: readonly Words[] = [
  ...['A', 'B', 'X', 'Y', 'LB', 'RB', 'LT', 'RT', 'Back', 'Start'],
  phrase('gamepad|Left stick'),
  phrase('gamepad|Right stick'),
  ...['↑', '↓', '←', '→'].map((arrow) => phrase('gamepad|Pad {arrow}', { arrow })),
  'Home',
];

/** A gamepad's button, by its number. */
export function buttonName(button: string): string {
  return String(BUTTON_NAMES[Number(button)] ?? t('gamepad|Button {button}', { button }));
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
