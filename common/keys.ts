export const DIRECTION_KEYS = ['up', 'down', 'left', 'right'] as const;
export const DIGIT_KEYS = ['0', '1', '2', '3', '4', '5', '6', '7', '8', '9'] as const;

/** The 21 keys that every handset has. */
export const PHONE_KEYS = [
  'softLeft',
  'softRight',
  'call',
  'end',
  ...DIRECTION_KEYS,
  'fire',
  ...DIGIT_KEYS,
  'star',
  'hash',
] as const;

/** What the keyboard and a gamepad can do to a Java game, besides pressing the phone's keys. */
export const HOTKEYS = ['quickSave', 'quickLoad', 'fastForward'] as const;

/** All that a keyboard key or a gamepad button can be bound to. */
export const CONTROLS = [...PHONE_KEYS, ...HOTKEYS] as const;

export type Control = (typeof CONTROLS)[number];
export type Hotkey = (typeof HOTKEYS)[number];
export type PhoneKey = (typeof PHONE_KEYS)[number];
export type DirectionKey = (typeof DIRECTION_KEYS)[number];

export function isPhoneKey(name: unknown): name is PhoneKey {
  return PHONE_KEYS.some((key) => key === name);
}

export function isHotkey(control: Control): control is Hotkey {
  return HOTKEYS.some((hotkey) => hotkey === control);
}

export function isDirectionKey(key: Control): key is DirectionKey {
  return DIRECTION_KEYS.some((direction) => direction === key);
}
