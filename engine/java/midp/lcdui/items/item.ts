import type { PhoneKey } from '../../../../../common/keys';
import { inset, rect, splitTop, type Point, type Rect } from '../../../../base/geometry';
import type { FontRole } from '../../../../gfx/screen';
import type { KeyEvent } from '../../../../stage/stage';
import { fail } from '../../../vm/errors';
import { libraryClass, type Vm } from '../../../vm/library';
import { JavaObject, type JavaString } from '../../../vm/model';
import { postCall } from '../../events';
import { addCommandTo, intsOf, type Command } from '../command';
import type { PointerEvent } from '../displayable';
import type { Label } from '../page/labels';
import { lookOf, type Look } from '../page/look';
import { NO_ROW, type Row } from '../page/scroller';
import { ALIGN, paragraph } from '../page/text';
import type { Screen } from '../screen';
import type { Editor } from './editor';

export const LAYOUTS = {
  LAYOUT_DEFAULT: 0,
  LAYOUT_LEFT: 1,
  LAYOUT_RIGHT: 2,
  LAYOUT_CENTER: 3,
  LAYOUT_TOP: 0x10,
  LAYOUT_BOTTOM: 0x20,
  LAYOUT_VCENTER: 0x30,
  LAYOUT_NEWLINE_BEFORE: 0x100,
  LAYOUT_NEWLINE_AFTER: 0x200,
  LAYOUT_SHRINK: 0x400,
  LAYOUT_EXPAND: 0x800,
  LAYOUT_VSHRINK: 0x1000,
  LAYOUT_VEXPAND: 0x2000,
  LAYOUT_2: 0x4000,
};
export const APPEARANCES = { PLAIN: 0, HYPERLINK: 1, BUTTON: 2 };

const EVERY_LAYOUT = Object.values(LAYOUTS).reduce((all, bits) => all | bits);
/** By the lowest two bits of a layout. */
const ALIGNMENTS = [ALIGN.left, ALIGN.left, ALIGN.right, ALIGN.centre];
export const UNLOCKED = -1;
const FUEL_PER_PIXEL_MEASURED = 500;

/** A row of an item's own, under its label. It is as wide as the form unless it says. */
export type Part = Row & { width?: number };

/** A form, or an alert. */
type Owner = Screen & { stateListener?: JavaObject | null };

/** What a form holds. Each has rows to itself: one for each of its parts. */
export class Item extends JavaObject {
  label: JavaString | null = null;
  layout = LAYOUTS.LAYOUT_DEFAULT;
  lockedWidth = UNLOCKED;
  lockedHeight = UNLOCKED;
  commands = new Set<Command>();
  defaultCommand: Command | null = null;
  listener: JavaObject | null = null;
  owner: Owner | null = null;

  /** At least one. */
  get partCount(): number {
    return 1;
  }

  get focusedPart(): number {
    return 0;
  }

  focusPart(_part: number): void {}

  get isFocusable(): boolean {
    return this.commands.size > 0;
  }

  get isMoving(): boolean {
    return false;
  }

  get textEditor(): Editor | null {
    return null;
  }

  /** It wants the keypad's digits as they are, and the pointer from its press to its lift. */
  get takesDigits(): boolean {
    return false;
  }

  get takesDrags(): boolean {
    return false;
  }

  get fireLabel(): Label | undefined {
    return undefined;
  }

  get alignment(): number {
    return ALIGNMENTS[this.layout & LAYOUTS.LAYOUT_CENTER] ?? ALIGN.left;
  }

  part(_look: Look, _part: number): Part {
    return NO_ROW;
  }

  /** Without its label. */
  words(_vm: Vm, _isFocused: boolean): string {
    return '';
  }

  /** Returns whether it took the key. */
  use(_vm: Vm, _key: PhoneKey): boolean {
    return false;
  }

  /** A key that it was offered is held, or let go. Returns whether that is dealt with. */
  follow(_vm: Vm, _event: KeyEvent): boolean {
    return false;
  }

  /** Within `area`, which is its focused part's. Returns whether it took the tap. */
  tap(vm: Vm, _point: Point, _area: Rect): boolean {
    return this.use(vm, 'fire');
  }

  drag(_vm: Vm, _event: PointerEvent, _area: Rect): void {}

  show(_vm: Vm): void {}

  hide(_vm: Vm): void {}

  /** From above for 1, from below for -1, and otherwise 0. */
  gainFocus(_vm: Vm, _direction: number): void {}

  loseFocus(_vm: Vm): void {}

  /** The player has changed it. */
  tellChanged(vm: Vm): void {
    const listener = this.owner?.stateListener;
    if (listener) postCall(vm, listener, 'void itemStateChanged(Item)', this);
  }

  /** A part, with the label over the first and a gap under the last. */
  row(look: Look, index: number): Row {
    const part = this.part(look, index);
    const label = this.labelOver(look, index);
    const above = label?.height ?? 0;
    const filled = above + part.height;
    return {
      height: filled + (index === this.partCount - 1 && filled > 0 ? look.gap : 0),
      isFocusable: this.isFocusable,
      spot: part.spot && { y: above + part.spot.y, height: part.spot.height },
      draw: (area, clip, isFocused) => {
        const [top] = splitTop(inset(area, look.gap, 0), above);
        label?.draw(top, clip, look.screen.theme.text, this.alignment);
        part.draw(this.placeOf(part, area, above), clip, isFocused);
      },
    };
  }

  /** Where the focused part is, in its row's area. */
  areaOfPart(look: Look, area: Rect): Rect {
    const index = this.focusedPart;
    return this.placeOf(this.part(look, index), area, this.labelOver(look, index)?.height ?? 0);
  }

  private placeOf({ height, width }: Part, area: Rect, above: number): Rect {
    const slack = area.width - (width ?? area.width);
    const x = area.x + Math.floor(slack * this.alignment);
    return rect(x, area.y + above, area.width - slack, height);
  }

  private labelOver(look: Look, index: number) {
    const text = this.label?.text.trim();
    if (index > 0 || !text) return null;
    const role: FontRole = look.screen.isMono ? 'item' : 'title';
    return paragraph(look, role, text, look.width - 2 * look.gap);
  }
}

declare module '../../../vm/signature' {
  interface JavaTypes {
    Item: Item;
  }
}

export const requireLayout = (layout: number): number =>
  layout & ~EVERY_LAYOUT ? fail('IllegalArgumentException') : layout;

export const requireAppearance = (mode: number): number =>
  Object.values(APPEARANCES).includes(mode) ? mode : fail('IllegalArgumentException');

/** One that is in an alert may not be changed. */
function changing(vm: Vm, item: Item): Item {
  return vm.isInstance(item.owner, 'Alert') ? fail('IllegalStateException') : item;
}

export function widthOfItem(vm: Vm, item: Item): number {
  const look = lookOf(vm);
  const { width = look.width, height } = item.part(look, 0);
  vm.spend(FUEL_PER_PIXEL_MEASURED * height);
  return item.label?.text ? look.width : width;
}

export function heightOfItem(vm: Vm, item: Item): number {
  const look = lookOf(vm);
  let height = 0;
  for (let part = 0; part < item.partCount; part++) height += item.row(look, part).height;
  vm.spend(FUEL_PER_PIXEL_MEASURED * height);
  return height | 0;
}

export const ITEM = libraryClass('javax.microedition.lcdui.Item', {
  kind: 'abstract',
  state: Item,
  statics: intsOf({ ...LAYOUTS, ...APPEARANCES }),
  methods: {
    'String getLabel()': (_, self) => self.label,
    'void setLabel(StringRef?)': (vm, self, label) => void (changing(vm, self).label = label),
    'int getLayout()': (_, self) => self.layout,
    'void setLayout(int)': (vm, self, layout) =>
      void (changing(vm, self).layout = requireLayout(layout)),
    'void addCommand(Command)': (vm, self, command) =>
      addCommandTo(vm, changing(vm, self).commands, command),
    'void removeCommand(Command?)'(_, self, command) {
      if (command) self.commands.delete(command);
      if (command === self.defaultCommand) self.defaultCommand = null;
    },
    'void setDefaultCommand(Command?)'(vm, self, command) {
      changing(vm, self).defaultCommand = command;
      if (command) addCommandTo(vm, self.commands, command);
    },
    'void setItemCommandListener(ItemCommandListener?)': (vm, self, listener) =>
      void (changing(vm, self).listener = listener),
    'int getMinimumWidth()': widthOfItem,
    'int getMinimumHeight()': heightOfItem,
    'int getPreferredWidth()': (vm, self) => Math.max(self.lockedWidth, widthOfItem(vm, self)),
    'int getPreferredHeight()': (vm, self) => Math.max(self.lockedHeight, heightOfItem(vm, self)),
    'void setPreferredSize(int, int)'(vm, self, lockedWidth, lockedHeight) {
      if (Math.min(lockedWidth, lockedHeight) < UNLOCKED) fail('IllegalArgumentException');
      Object.assign(changing(vm, self), { lockedWidth, lockedHeight });
    },
    'void notifyStateChanged()'(vm, self) {
      if (!vm.isInstance(self.owner, 'Form')) fail('IllegalStateException');
      self.tellChanged(vm);
    },
  },
});

export const ITEM_LISTENERS = [
  libraryClass('javax.microedition.lcdui.ItemCommandListener', {
    kind: 'interface',
    methods: { 'abstract void commandAction(Command, Item)': null },
  }),
  libraryClass('javax.microedition.lcdui.ItemStateListener', {
    kind: 'interface',
    methods: { 'abstract void itemStateChanged(Item)': null },
  }),
];
