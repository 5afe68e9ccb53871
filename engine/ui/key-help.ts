// A line of help on a phone key or a hotkey, which names the keyboard key that the player has bound to it.
import { nameOfInput, type Keyboard } from '../../common/keyboard';
import { isHotkey, type Control, type Hotkey, type PhoneKey } from '../../common/keys';
import { phrase, t, type Words } from '../../common/language/words';
import type { Screen } from '../gfx/screen';
import { keyCapRow, type PageBlock } from './blocks';

const CAPS: Partial<Record<PhoneKey, Words>> = {
  up: phrase('key cap|Up'),
  down: phrase('key cap|Down'),
  call: phrase('key cap|Call'),
  end: phrase('key cap|End'),
  star: '*',
  hash: '#',
};

/** The keyboard key that a cap stands for too, and that need not be named beside it. */
const NAMESAKES: Partial<Record<PhoneKey, string>> = {
  up: 'ArrowUp',
  down: 'ArrowDown',
  left: 'ArrowLeft',
  right: 'ArrowRight',
  fire: 'Enter',
};

/** A longer name would not fit on a cap. */
const MAX_CAP_CHARACTERS = 3;

const ARROWS = ['up', 'left', 'down', 'right'] as const;

function hasNamesake({ bindings }: Keyboard, key: PhoneKey): boolean {
  return bindings.get(NAMESAKES[key] ?? '') === key;
}

const hasArrows = (keyboard: Keyboard) => ARROWS.every((key) => hasNamesake(keyboard, key));

export function keyNamesOf(keyboard: Keyboard): Screen['keyNames'] {
  if (keyboard.isAbsent) return { fire: phrase('key cap|OK'), pad: phrase('key cap|Pad') };
  return {
    fire: hasNamesake(keyboard, 'fire') ? phrase('key cap|Enter') : phrase('key cap|OK'),
    pad: hasArrows(keyboard) ? phrase('key cap|Arrows') : phrase('key cap|Pad'),
  };
}

function withInput(meaning: Words, input: string): string {
  return t('key help|{meaning} ({input})', { meaning, input });
}

/** The phone has no key for it, so its cap is the keyboard's. */
function hotkeyHelp(hotkey: Hotkey, meaning: Words): PageBlock {
  return (keyboard) => {
    const name = nameOfInput(keyboard, hotkey);
    if (name && name.length <= MAX_CAP_CHARACTERS) return keyCapRow(name, meaning);
    return keyCapRow(phrase('key cap|Key'), withInput(meaning, name || t('key|not set')));
  };
}

export function keyHelp(key: Control, meaning: Words): PageBlock {
  if (isHotkey(key)) return hotkeyHelp(key, meaning);
  return (keyboard) => {
    const cap = key === 'fire' ? keyNamesOf(keyboard).fire : (CAPS[key] ?? key);
    const isPlain = keyboard.isAbsent || hasNamesake(keyboard, key);
    return keyCapRow(cap, isPlain ? meaning : withInput(meaning, nameOfInput(keyboard, key)));
  };
}

export function arrowsHelp(meaning: Words): PageBlock {
  return (keyboard) => {
    const inputs = ARROWS.map((key) => nameOfInput(keyboard, key)).join(' ');
    return keyCapRow(
      keyNamesOf(keyboard).pad,
      keyboard.isAbsent || hasArrows(keyboard) ? meaning : withInput(meaning, inputs),
    );
  };
}
