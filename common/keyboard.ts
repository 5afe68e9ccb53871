// The names of keyboard keys.
import { inputsOf, type Bindings } from './bindings';
import type { Control } from './keys';
import { phrase, t, type Words } from './language/words';

/** What each key types on the user's layout, by `KeyboardEvent.code`. */
export type LayoutMap = ReadonlyMap<string, string>;

export interface Keyboard {
  bindings: Bindings;
  layout: LayoutMap;
  /** The phone is worked by touch, so only its own keys are named. */
  isAbsent?: boolean;
}

/** What a US keyboard prints in place of these words of a code. */
const PRINTED = new Map<string, Words>(
  Object.entries({
    Escape: 'Esc',
    Delete: phrase('keyboard|Del'),
    Space: phrase('keyboard|Space'),
    Enter: phrase('keyboard|Enter'),
    Backspace: phrase('keyboard|Backspace'),
    Shift: phrase('keyboard|Shift'),
    Control: 'Ctrl',
    ArrowUp: '↑',
    ArrowDown: '↓',
    ArrowLeft: '←',
    ArrowRight: '→',
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    Semicolon: ';',
    Quote: "'",
    Comma: ',',
    Period: '.',
    Slash: '/',
    Add: '+',
    Subtract: '-',
    Multiply: '*',
    Divide: '/',
    Decimal: '.',
  }),
);

/** The LCD's fonts have no arrows. */
const ARROW_WORDS = new Map([
  ['ArrowUp', phrase('keyboard|Up')],
  ['ArrowDown', phrase('keyboard|Down')],
  ['ArrowLeft', phrase('keyboard|Left')],
  ['ArrowRight', phrase('keyboard|Right')],
]);

const PLAIN_ASCII = /^[ -~]+$/;

function printed(word: string): string {
  const own = word.replace(/^(Key|Digit)(?=.$)/, '').replace(/\B[A-Z]/g, ' $&');
  return String(PRINTED.get(word) ?? own);
}

/** A key as it is printed on the user's keyboard, or on a US one where the layout is not known. */
export function keyName(code: string, layout?: LayoutMap): string {
  // The top row has its digits printed on it even where, as on AZERTY, they need Shift.
  const typed = code.startsWith('Digit') ? undefined : layout?.get(code);
  // The capital of ß is two letters.
  if (typed) return typed.toUpperCase().length === typed.length ? typed.toUpperCase() : typed;

  const [, onNumpad] = /^Numpad(.+)/.exec(code) ?? [];
  if (onNumpad) return `Num ${printed(onNumpad)}`;
  const [, modifier, side] = /^(Shift|Control|Alt|Meta)(Left|Right)$/.exec(code) ?? [];
  if (!modifier) return printed(code);
  const key = printed(modifier);
  return side === 'Left' ? t('keyboard|Left {key}', { key }) : t('keyboard|Right {key}', { key });
}

/**
 * The handiest key for a phone key or a hotkey, in letters that every font of the LCD has.
 * It is empty for a hotkey that has none.
 */
export function nameOfInput({ bindings, layout }: Keyboard, key: Control): string {
  const codes = inputsOf(bindings, key);
  const code = codes.find((other) => !/^(Digit|Numpad)/.test(other)) ?? codes[0] ?? '';
  const name = keyName(code, layout);
  return String(ARROW_WORDS.get(code) ?? (PLAIN_ASCII.test(name) ? name : keyName(code)));
}
