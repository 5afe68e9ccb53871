// The elements of a List or a ChoiceGroup, and the methods that both have.
import { t } from '../../../../common/language/words';
import type { FontRole } from '../../../gfx/screen';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import type { JavaArray, JavaString } from '../../vm/model';
import { defaultFont, type Font } from '../graphics/font';
import type { Image } from '../graphics/image';
import { intsOf } from './command';
import { LABELS, type Label } from './page/labels';
import type { Look } from './page/look';
import { optionRow } from './page/option-row';
import { pictureOf, type Picture } from './page/pictures';
import { NO_ROW, type Row } from './page/scroller';
import { describeRows } from './spoken';

export const CHOICE_TYPES = { EXCLUSIVE: 1, MULTIPLE: 2, IMPLICIT: 3, POPUP: 4 };
const FIT_POLICIES = { TEXT_WRAP_DEFAULT: 0, TEXT_WRAP_ON: 1, TEXT_WRAP_OFF: 2 };
const { MULTIPLE, IMPLICIT } = CHOICE_TYPES;
const ELEMENT_BYTES = 64;

interface Element {
  string: JavaString;
  picture: Picture | null;
  font: Font | null;
  /** Only where several may be. */
  isMarked: boolean;
}

export interface Choices {
  kind: number;
  elements: Element[];
  /** Only where just one may be. */
  selected: number;
  cursor: number;
  fitPolicy: number;
}

interface Chooser {
  choices: Choices;
  /** The MIDlet has moved the cursor. */
  showCursor(): void;
}

type Flags = JavaArray<Int8Array>;

export const noChoices = (): Choices => ({
  kind: IMPLICIT,
  elements: [],
  selected: 0,
  cursor: 0,
  fitPolicy: FIT_POLICIES.TEXT_WRAP_DEFAULT,
});

export const isSelected = ({ kind, elements, selected }: Choices, index: number): boolean =>
  kind === MULTIPLE ? (elements[index]?.isMarked ?? false) : index === selected;

/** What the fire key does. Returns whether anything changed. */
export function chooseAtCursor(choices: Choices): boolean {
  const { kind, cursor, selected } = choices;
  const element = choices.elements[cursor];
  if (!element) return false;
  if (kind === MULTIPLE) element.isMarked = !element.isMarked;
  else choices.selected = cursor;
  return kind === MULTIPLE || selected !== cursor;
}

export function choiceLabel(choices: Choices): Label | undefined {
  if (choices.elements.length === 0) return undefined;
  if (choices.kind !== MULTIPLE) return LABELS.select;
  return isSelected(choices, choices.cursor) ? LABELS.unmark : LABELS.mark;
}

export function elementRow(look: Look, choices: Choices, index: number, role: FontRole): Row {
  const element = choices.elements[index];
  if (!element) return NO_ROW;
  const { string, picture, font } = element;
  const { kind } = choices;
  const mark =
    kind === IMPLICIT ? null : { isRound: kind !== MULTIPLE, isOn: isSelected(choices, index) };
  return optionRow(look, { text: string.text, role, picture, font, mark });
}

export function describeChoices(choices: Choices, hasCursor: boolean): string {
  const { kind, elements, cursor } = choices;
  const wordsOf = (index: number) => {
    const text = elements[index]?.string.text ?? '';
    return kind !== IMPLICIT && isSelected(choices, index)
      ? t('{text} (selected)', { text })
      : text;
  };
  return describeRows(elements.length, cursor, wordsOf, hasCursor);
}

export function requireIndex(index: number, count: number): number {
  return index >= 0 && index < count ? index : fail('IndexOutOfBoundsException', `${index}`);
}

const elementAt = ({ choices }: Chooser, index: number): Element =>
  choices.elements[index] ?? fail('IndexOutOfBoundsException', `${index}`);

function insert(vm: Vm, self: Chooser, index: number, string: JavaString, image: Image | null) {
  const { choices } = self;
  const { length } = choices.elements;
  requireIndex(index, length + 1);
  vm.allocate(ELEMENT_BYTES);
  vm.spend(length - index);
  const element = { string, picture: pictureOf(vm, image), font: null, isMarked: false };
  choices.elements.splice(index, 0, element);
  for (const place of ['selected', 'cursor'] as const)
    if (length > 0 && index <= choices[place]) choices[place]++;
}

function remove(vm: Vm, { choices }: Chooser, index: number): void {
  const { elements } = choices;
  elements.splice(requireIndex(index, elements.length), 1);
  vm.spend(elements.length - index);
  for (const place of ['selected', 'cursor'] as const)
    if (index < choices[place] || choices[place] === elements.length)
      choices[place] = Math.max(0, choices[place] - 1);
}

function select(self: Chooser, index: number): void {
  self.choices.selected = self.choices.cursor = index;
  self.showCursor();
}

function requireRoom(vm: Vm, { choices }: Chooser, { data }: Flags): Int8Array {
  vm.spend(data.length);
  return data.length < choices.elements.length ? fail('IllegalArgumentException') : data;
}

/** For a constructor. */
export function fillChoices(
  vm: Vm,
  self: Chooser,
  strings: readonly (JavaString | null)[],
  images?: readonly (Image | null)[],
): void {
  if (images && images.length !== strings.length) fail('IllegalArgumentException');
  strings.forEach((string, index) =>
    insert(vm, self, index, string ?? fail('NullPointerException'), images?.[index] ?? null),
  );
}

export const CHOICE_METHODS = {
  'int size()': (_: Vm, self: Chooser) => self.choices.elements.length,
  'String getString(int)': (_: Vm, self: Chooser, index: number) => elementAt(self, index).string,
  'Image getImage(int)': (_: Vm, self: Chooser, index: number) =>
    elementAt(self, index).picture?.image ?? null,
  'int append(StringRef, Image?)'(vm: Vm, self: Chooser, string: JavaString, image: Image | null) {
    const index = self.choices.elements.length;
    insert(vm, self, index, string, image);
    return index;
  },
  'void insert(int, StringRef, Image?)': insert,
  'void delete(int)': remove,
  'void deleteAll()': (_: Vm, self: Chooser) =>
    void Object.assign(self.choices, { elements: [], selected: 0, cursor: 0 }),
  'void set(int, StringRef, Image?)': (
    vm: Vm,
    self: Chooser,
    index: number,
    string: JavaString,
    image: Image | null,
  ) => void Object.assign(elementAt(self, index), { string, picture: pictureOf(vm, image) }),
  'boolean isSelected(int)': (_: Vm, { choices }: Chooser, index: number) =>
    isSelected(choices, requireIndex(index, choices.elements.length)),
  'int getSelectedIndex()': (_: Vm, { choices }: Chooser) =>
    choices.kind === MULTIPLE || choices.elements.length === 0 ? -1 : choices.selected,
  'int getSelectedFlags(boolean[])'(vm: Vm, self: Chooser, array: Flags) {
    const flags = requireRoom(vm, self, array).fill(0);
    self.choices.elements.forEach((_, at) => (flags[at] = Number(isSelected(self.choices, at))));
    return flags.reduce((count, flag) => count + flag, 0);
  },
  'void setSelectedIndex(int, boolean)'(_: Vm, self: Chooser, index: number, isOn: boolean) {
    const element = elementAt(self, index);
    if (self.choices.kind === MULTIPLE) element.isMarked = isOn;
    else if (isOn) select(self, index);
  },
  'void setSelectedFlags(boolean[])'(vm: Vm, self: Chooser, array: Flags) {
    const { kind, elements } = self.choices;
    const flags = requireRoom(vm, self, array).subarray(0, elements.length);
    if (kind === MULTIPLE) elements.forEach((element, at) => (element.isMarked = flags[at] !== 0));
    else select(self, Math.max(0, flags.findIndex(Boolean)));
  },
  'void setFitPolicy(int)'(_: Vm, self: Chooser, policy: number) {
    if (!Object.values(FIT_POLICIES).includes(policy)) fail('IllegalArgumentException');
    self.choices.fitPolicy = policy;
  },
  'int getFitPolicy()': (_: Vm, self: Chooser) => self.choices.fitPolicy,
  'void setFont(int, Font?)': (_: Vm, self: Chooser, index: number, font: Font | null) =>
    void (elementAt(self, index).font = font),
  'Font getFont(int)': (vm: Vm, self: Chooser, index: number) =>
    elementAt(self, index).font ?? defaultFont(vm),
};

export const CHOICE = libraryClass('javax.microedition.lcdui.Choice', {
  kind: 'interface',
  statics: intsOf({ ...CHOICE_TYPES, ...FIT_POLICIES }),
  methods: Object.fromEntries(
    Object.keys(CHOICE_METHODS).map((signature) => [`abstract ${signature}`, null]),
  ),
});
