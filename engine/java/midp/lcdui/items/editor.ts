// The text of a TextField or a TextBox, what it may hold, and the methods that both have.
import { clamp } from '../../../../base/geometry';
import { fail } from '../../../vm/errors';
import type { Vm } from '../../../vm/library';
import type { JavaArray } from '../../../vm/model';

export const CONSTRAINTS = { ANY: 0, EMAILADDR: 1, NUMERIC: 2, PHONENUMBER: 3, URL: 4, DECIMAL: 5 };
export const MODIFIERS = {
  PASSWORD: 0x1_0000,
  UNEDITABLE: 0x2_0000,
  SENSITIVE: 0x4_0000,
  NON_PREDICTIVE: 0x8_0000,
  INITIAL_CAPS_WORD: 0x10_0000,
  INITIAL_CAPS_SENTENCE: 0x20_0000,
};
export const CONSTRAINT_MASK = 0xffff;
const EVERY_MODIFIER = Object.values(MODIFIERS).reduce((all, bit) => all | bit);
/** No more than a page can show. */
const CAPACITY = 32_768;

/** A number may be unfinished while it is typed. */
const PATTERNS = new Map([
  [CONSTRAINTS.NUMERIC, /^-?\d*$/],
  [CONSTRAINTS.DECIMAL, /^-?\d*(?:\.\d*)?$/],
  [CONSTRAINTS.PHONENUMBER, /^[\d+*#pw ()-]*$/],
]);

export const MODES = ['abc', 'ABC', '123'] as const;
type Mode = (typeof MODES)[number];

const MODES_OF_SUBSETS = new Map<string | null, Mode>([
  ['MIDP_UPPERCASE_LATIN', 'ABC'],
  ['IS_LATIN_DIGITS', '123'],
]);

export interface Editor {
  text: string;
  caret: number;
  maxSize: number;
  constraints: number;
  mode: Mode;
  /** The key that typed the last letter, which another tap of it changes. */
  tapping: { key: string; taps: number; untilMs: number } | null;
}

interface Editable {
  editor: Editor;
}

type Chars = JavaArray<Uint16Array>;

export const emptyEditor = (): Editor => ({
  text: '',
  caret: 0,
  maxSize: 1,
  constraints: CONSTRAINTS.ANY,
  mode: 'abc',
  tapping: null,
});

export const kindOf = ({ constraints }: Editor): number => constraints & CONSTRAINT_MASK;
export const isEditable = ({ constraints }: Editor) => (constraints & MODIFIERS.UNEDITABLE) === 0;
export const isPassword = ({ constraints }: Editor) => (constraints & MODIFIERS.PASSWORD) !== 0;

/** What the player may see of it. */
export const shownText = (editor: Editor): string =>
  isPassword(editor) ? '*'.repeat(editor.text.length) : editor.text;

export function admits(editor: Editor, text: string): boolean {
  const kind = kindOf(editor);
  if (text.length > editor.maxSize || PATTERNS.get(kind)?.test(text) === false) return false;
  return kind !== CONSTRAINTS.NUMERIC || text === '-' || Number(text) === (Number(text) | 0);
}

function replace(vm: Vm, editor: Editor, text: string, caret = text.length): void {
  vm.spend(text.length);
  if (!admits(editor, text)) fail('IllegalArgumentException');
  vm.allocate(2 * text.length);
  Object.assign(editor, { text, caret, tapping: null });
}

function insert(vm: Vm, { editor }: Editable, added: string, position: number): void {
  const { text, caret } = editor;
  const at = clamp(position, 0, text.length);
  const moved = at <= caret ? caret + added.length : caret;
  replace(vm, editor, text.slice(0, at) + added + text.slice(at), moved);
}

function textOf({ data }: Chars, offset: number, length: number): string {
  if (offset < 0 || length < 0 || offset + length > data.length)
    fail('ArrayIndexOutOfBoundsException');
  if (length > CAPACITY) fail('IllegalArgumentException');
  return String.fromCharCode(...data.subarray(offset, offset + length));
}

function setMaxSize(vm: Vm, { editor }: Editable, size: number): number {
  if (size <= 0) fail('IllegalArgumentException');
  editor.maxSize = Math.min(size, CAPACITY);
  replace(vm, editor, editor.text.slice(0, size), Math.min(editor.caret, size));
  return editor.maxSize;
}

function setConstraints(vm: Vm, { editor }: Editable, constraints: number): void {
  if (!Object.values(CONSTRAINTS).includes(constraints & ~EVERY_MODIFIER))
    fail('IllegalArgumentException');
  editor.constraints = constraints;
  vm.spend(editor.text.length);
  if (!admits(editor, editor.text)) replace(vm, editor, '');
}

/** For a constructor. */
export function fillEditor(
  vm: Vm,
  self: Editable,
  text: string | null,
  size: number,
  constraints: number,
): void {
  setMaxSize(vm, self, size);
  setConstraints(vm, self, constraints);
  replace(vm, self.editor, text ?? '');
}

export const EDITOR_METHODS = {
  'String getString()': (_: Vm, { editor }: Editable) => editor.text,
  'void setString(String?)': (vm: Vm, { editor }: Editable, text: string | null) =>
    replace(vm, editor, text ?? ''),
  'int getChars(char[])'(vm: Vm, { editor: { text } }: Editable, { data }: Chars) {
    if (data.length < text.length) fail('ArrayIndexOutOfBoundsException');
    vm.spend(text.length);
    for (let at = 0; at < text.length; at++) data[at] = text.charCodeAt(at);
    return text.length;
  },
  'void setChars(char[]?, int, int)': (
    vm: Vm,
    { editor }: Editable,
    chars: Chars | null,
    offset: number,
    length: number,
  ) => replace(vm, editor, chars ? textOf(chars, offset, length) : ''),
  'void insert(String, int)': insert,
  'void insert(char[], int, int, int)': (
    vm: Vm,
    self: Editable,
    chars: Chars,
    offset: number,
    length: number,
    position: number,
  ) => insert(vm, self, textOf(chars, offset, length), position),
  'void delete(int, int)'(vm: Vm, { editor }: Editable, offset: number, length: number) {
    const { text, caret } = editor;
    if (offset < 0 || length < 0 || offset + length > text.length)
      fail('StringIndexOutOfBoundsException');
    const rest = text.slice(0, offset) + text.slice(offset + length);
    replace(vm, editor, rest, caret - clamp(caret - offset, 0, length));
  },
  'int getMaxSize()': (_: Vm, { editor }: Editable) => editor.maxSize,
  'int setMaxSize(int)': setMaxSize,
  'int size()': (_: Vm, { editor }: Editable) => editor.text.length,
  'int getCaretPosition()': (_: Vm, { editor }: Editable) => editor.caret,
  'int getConstraints()': (_: Vm, { editor }: Editable) => editor.constraints,
  'void setConstraints(int)': setConstraints,
  'void setInitialInputMode(String?)': (_: Vm, { editor }: Editable, subset: string | null) =>
    void (editor.mode = MODES_OF_SUBSETS.get(subset) ?? 'abc'),
};
