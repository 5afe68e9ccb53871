// The names that `KeyboardEvent.code` gives to keys.
import { DIGIT_KEYS } from './keys';
import { respelled } from './spelling';

const words = (text: string) => text.split(' ');
const family = (stem: string, ends: readonly string[]) => ends.map((end) => stem + end);

/** The codes of an ordinary keyboard that reach a page. */
export const DEPENDABLE_CODES: readonly string[] = [
  ...family('Key', 'ABCDEFGHIJKLMNOPQRSTUVWXYZ'.split('')),
  ...family('Digit', DIGIT_KEYS),
  ...family('F', DIGIT_KEYS.slice(1)),
  ...family('Arrow', words('Up Down Left Right')),
  ...family('Numpad', [...DIGIT_KEYS, ...words('Enter Add Subtract Multiply Divide Decimal')]),
  ...words('ShiftLeft ShiftRight Enter Space Tab Escape Backspace'),
  ...words('Insert Delete Home End PageUp PageDown Backquote Minus Equal'),
  ...words('BracketLeft BracketRight Backslash Semicolon Quote Comma Period Slash'),
];

/** With those that the system may keep to itself, or that only some keyboards have. */
const NAMED_CODES = [
  ...DEPENDABLE_CODES,
  ...words('Control Alt Meta OS').flatMap((modifier) => family(modifier, ['Left', 'Right'])),
  ...words('CapsLock NumLock ScrollLock FnLock Fn Hyper Super Turbo ContextMenu PrintScreen Pause'),
  ...words('Help Again Undo Cut Copy Paste Find Open Props Select SelectTask ShowAllWindows'),
  ...words('Convert NonConvert KanaMode Hiragana Katakana'),
  ...words('Power Sleep WakeUp Suspend Resume Abort Eject'),
];

/** The families of rare keys, which browsers keep adding to. */
const RARE_CODE = new RegExp(
  `^(${[
    'F[12]\\d|Lang\\d',
    '(Intl|Numpad|Audio|Volume|Media|Browser|Launch|Mail|Brightness|Display|Keyboard)[A-Z]\\w+',
    '[A-Z]\\w+Toggle',
  ].join('|')})$`,
);

/** The code that a person meant, if any key has it. */
export function keyCodeOf(typed: string): string | undefined {
  return respelled(typed, NAMED_CODES) ?? RARE_CODE.exec(typed)?.[0];
}
