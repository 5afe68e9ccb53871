// Typing: by multi-tap on the keypad, where star deletes, or on the real keyboard.
import type { PhoneKey } from '../../../../../common/keys';
import { phrase } from '../../../../../common/language/words';
import { clamp } from '../../../../base/geometry';
import type { Vm } from '../../../vm/library';
import { keepAwake } from '../keep-awake';
import { SIDEWAYS } from '../page/controls';
import { OwnLabel } from '../page/labels';
import { admits, CONSTRAINTS, isPassword, kindOf, MODES, MODIFIERS, type Editor } from './editor';

const { NUMERIC, DECIMAL, PHONENUMBER } = CONSTRAINTS;
const TAP_MS = 900;
const BACKSPACE = '\b';

const LETTERS: Partial<Record<PhoneKey, string>> = {
  '1': '.,?!1@\'-_:/()&"+=*#%',
  '2': 'abc2',
  '3': 'def3',
  '4': 'ghi4',
  '5': 'jkl5',
  '6': 'mno6',
  '7': 'pqrs7',
  '8': 'tuv8',
  '9': 'wxyz9',
  '0': ' 0',
};

/** What the hash key is for, where it does not change the mode. */
const HASH_HINTS = new Map([
  [NUMERIC, '-'],
  [DECIMAL, '.-'],
  [PHONENUMBER, '+'],
]);

export function hintOf(editor: Editor): OwnLabel {
  const hash = `#${HASH_HINTS.get(kindOf(editor)) ?? editor.mode}`;
  return new OwnLabel(`*Del ${hash}`, phrase('*Del {hash}', { hash }), hash);
}

/** Puts text in place of so many characters before the caret, if the result is allowed. */
function put(editor: Editor, added: string, removed = 0): boolean {
  const { text, caret } = editor;
  const from = Math.max(0, caret - removed);
  const result = text.slice(0, from) + added + text.slice(caret);
  if (!admits(editor, result)) return false;
  Object.assign(editor, { text: result, caret: from + added.length });
  return true;
}

function rubOut(editor: Editor): void {
  const last = editor.text.slice(Math.max(0, editor.caret - 2), editor.caret);
  put(editor, '', Array.from(last).at(-1)?.length ?? 0);
}

function wantsCapital(editor: Editor, before: string): boolean {
  const { mode, constraints } = editor;
  if (mode === 'ABC' || isPassword(editor)) return mode === 'ABC';
  if (constraints & MODIFIERS.INITIAL_CAPS_WORD) return /(?:^|\s)$/.test(before);
  return (constraints & MODIFIERS.INITIAL_CAPS_SENTENCE) !== 0 && /(?:^|[.!?]\s)$/.test(before);
}

function multiTap(vm: Vm, editor: Editor, key: string, letters: string, last: Editor['tapping']) {
  const taps = last?.key === key && vm.nowMs < last.untilMs ? last.taps + 1 : 0;
  const removed = Math.min(taps, 1);
  const letter = letters.charAt(taps % letters.length);
  const isCapital = wantsCapital(editor, editor.text.slice(0, editor.caret - removed));
  if (!put(editor, isCapital ? letter.toUpperCase() : letter, removed)) return;
  editor.tapping = { key, taps, untilMs: vm.nowMs + TAP_MS };
  keepAwake(vm, TAP_MS);
}

function toggleSign(editor: Editor): void {
  const text = editor.text.startsWith('-') ? editor.text.slice(1) : `-${editor.text}`;
  if (admits(editor, text)) Object.assign(editor, { text, caret: text.length });
}

function pressHash(vm: Vm, editor: Editor, last: Editor['tapping']): void {
  const kind = kindOf(editor);
  if (kind === PHONENUMBER) multiTap(vm, editor, 'hash', '+*#', last);
  else if (kind === DECIMAL && /^-?\d+$/.test(editor.text)) put(editor, '.');
  else if (kind === NUMERIC || kind === DECIMAL) toggleSign(editor);
  else editor.mode = MODES[MODES.indexOf(editor.mode) + 1] ?? MODES[0];
}

/** Returns whether the key is one for typing. */
export function typeKey(vm: Vm, editor: Editor, key: PhoneKey): boolean {
  const { tapping, caret, text } = editor;
  const [letters, step] = [LETTERS[key], SIDEWAYS[key]];
  editor.tapping = null;
  if (step) editor.caret = clamp(caret + step, 0, text.length);
  else if (key === 'star') rubOut(editor);
  else if (key === 'hash') pressHash(vm, editor, tapping);
  else if (!letters) return false;
  else if (editor.mode === '123' || HASH_HINTS.has(kindOf(editor))) put(editor, key);
  else multiTap(vm, editor, key, letters, tapping);
  return true;
}

/** What is not allowed, or does not fit, is left out. */
export function typeText(editor: Editor, text: string): void {
  editor.tapping = null;
  for (const character of text) {
    if (character === BACKSPACE) rubOut(editor);
    else if (character >= ' ' || character === '\n') put(editor, character);
  }
}
