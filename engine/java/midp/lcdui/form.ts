import type { PhoneKey } from '../../../../common/keys';
import { t } from '../../../../common/language/words';
import type { Point, Rect } from '../../../base/geometry';
import type { KeyEvent } from '../../../stage/stage';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import type { JavaObject } from '../../vm/model';
import { postCall } from '../events';
import { requireIndex } from './choice';
import { placeCommands, type Command, type Placing } from './command';
import { isShown, keepMoving, type Displayable, type PointerEvent } from './displayable';
import { ImageItem } from './items/image-item';
import type { Item } from './items/item';
import { StringItem } from './items/string-item';
import { hintOf, typeText } from './items/typing';
import type { Label } from './page/labels';
import { lookOf, type Look } from './page/look';
import { NO_FOCUS } from './page/page';
import { pictureOf } from './page/pictures';
import { NO_ROW } from './page/scroller';
import { Screen, type Body } from './screen';
import { inWords } from './spoken';

/** A screen reader is told of no more items than this. */
const MOST_SPOKEN = 100;

export class Form extends Screen {
  items: Item[] = [];
  stateListener: JavaObject | null = null;
  /** Until the focus has been moved, it is on the first item that takes it. */
  chosen: Item | null = null;
  /** The item that the pointer is down on, and where that was. */
  grip: { item: Item; area: Rect } | null = null;

  private get focused(): Item | undefined {
    return this.chosen?.isFocusable ? this.chosen : this.items.find((item) => item.isFocusable);
  }

  override get isMoving(): boolean {
    return super.isMoving || this.items.some((item) => item.isMoving);
  }

  override get takesText(): boolean {
    return !this.menu && Boolean(this.focused?.textEditor);
  }

  override show(vm: Vm, previous: Displayable | null): void {
    super.show(vm, previous);
    vm.spend(this.items.length);
    for (const item of this.items) item.show(vm);
    this.focused?.gainFocus(vm, 0);
  }

  override hide(vm: Vm): void {
    this.grip = null;
    for (const item of this.items) item.hide(vm);
  }

  override key(vm: Vm, event: KeyEvent): boolean {
    const isFollowed = !this.menu && event.action !== 'press' && this.focused?.follow(vm, event);
    return (isFollowed && event.action === 'repeat') || super.key(vm, event);
  }

  override point(vm: Vm, event: PointerEvent): boolean {
    if (event.action === 'press' && !this.menu) this.takeGrip(vm, event);
    const { grip } = this;
    if (!grip) return super.point(vm, event);
    grip.item.drag(vm, event, grip.area);
    if (event.action === 'lift') this.grip = null;
    return true;
  }

  override enter(vm: Vm, text: string): void {
    const { focused } = this;
    const editor = focused?.textEditor;
    if (!editor || this.menu) return;
    const before = editor.text;
    this.layOut(vm).settle();
    typeText(editor, text);
    this.view.isFollowing = true;
    if (editor.text !== before) focused.tellChanged(vm);
  }

  override perform(vm: Vm, command: Command): void {
    const { focused } = this;
    if (!focused?.commands.has(command)) super.perform(vm, command);
    else if (focused.listener)
      postCall(vm, focused.listener, 'void commandAction(Command, Item)', command, focused);
  }

  /** Brings it into view, and gives it the focus if it takes that. */
  focusOn(vm: Vm, item: Item): void {
    vm.spend(this.items.length);
    if (item.isFocusable) this.choose(vm, item, 0);
    else this.view.position = { row: this.firstRowOf(item), offset: 0 };
    this.view.isFollowing = item.isFocusable;
  }

  protected override get placing(): Placing {
    return placeCommands(new Set([...(this.focused?.commands ?? []), ...this.commands]));
  }

  protected override get fireLabel(): Label | undefined {
    return this.focused?.fireLabel;
  }

  protected override get takesDigits(): boolean {
    return this.takesText || (this.focused?.takesDigits ?? false);
  }

  protected override body(look: Look): Body {
    const { focused } = this;
    const parts = this.parts();
    const at = (row: number) => parts[row]?.item.row(look, parts[row].part) ?? NO_ROW;
    const editor = focused?.textEditor;
    return {
      rows: { count: parts.length, at },
      focus: focused ? this.firstRowOf(focused) + focused.focusedPart : NO_FOCUS,
      note: editor ? hintOf(editor) : undefined,
    };
  }

  protected override words(vm: Vm): string {
    const { focused, items } = this;
    const first = Math.max(0, (focused ? items.indexOf(focused) : 0) - (MOST_SPOKEN >> 1));
    const spoken = items
      .slice(first, first + MOST_SPOKEN)
      .flatMap((item) => [item.label?.text, item.words(vm, item === focused)]);
    const name = focused && (focused.label?.text || focused.words(vm, false));
    return inWords(...spoken, name && t('form|In {name}', { name }));
  }

  protected override moveFocus(vm: Vm, row: number, direction = 0): void {
    const found = this.parts()[row];
    found?.item.focusPart(found.part);
    if (found) this.choose(vm, found.item, direction);
  }

  protected override use(vm: Vm, key: PhoneKey): boolean {
    const { focused } = this;
    return focused?.use(vm, key) || (key === 'fire' && this.performDefault(vm));
  }

  protected override tap(vm: Vm, point: Point, area: Rect): void {
    const { focused } = this;
    if (!focused?.tap(vm, point, focused.areaOfPart(lookOf(vm), area))) this.performDefault(vm);
  }

  private performDefault(vm: Vm): boolean {
    const command = this.focused?.defaultCommand;
    if (command) this.perform(vm, command);
    return Boolean(command);
  }

  private choose(vm: Vm, item: Item, direction: number): void {
    const { focused } = this;
    this.chosen = item;
    if (item === focused || !isShown(vm, this)) return;
    focused?.loseFocus(vm);
    item.gainFocus(vm, direction);
  }

  private takeGrip(vm: Vm, point: Point): void {
    const page = this.layOut(vm);
    const row = page.focusableAt(point);
    const item = row && this.parts()[row.index]?.item;
    this.grip = null;
    if (!row || !item?.takesDrags) return;
    page.scrollBy(0);
    this.moveFocus(vm, row.index);
    this.grip = { item, area: item.areaOfPart(page.look, row.area) };
  }

  /** What each row is. */
  private parts(): { item: Item; part: number }[] {
    return this.items.flatMap((item) =>
      Array.from({ length: item.partCount }, (_, part) => ({ item, part })),
    );
  }

  private firstRowOf(item: Item): number {
    const before = this.items.slice(0, this.items.indexOf(item));
    return before.reduce((rows, { partCount }) => rows + partCount, 0);
  }
}

function requireFree(item: Item | null): Item {
  if (!item) fail('NullPointerException');
  return item.owner ? fail('IllegalStateException', 'The item is in another form') : item;
}

function insert(vm: Vm, form: Form, index: number, item: Item): number {
  const { items } = form;
  items.splice(requireIndex(index, items.length + 1), 0, requireFree(item));
  vm.spend(items.length - index);
  item.owner = form;
  if (isShown(vm, form)) item.show(vm);
  if (item.isMoving) keepMoving(vm);
  return index;
}

const append = (vm: Vm, form: Form, item: Item) => insert(vm, form, form.items.length, item);

function remove(vm: Vm, form: Form, index: number, count: number): void {
  for (const item of form.items.splice(index, count)) {
    item.owner = null;
    if (isShown(vm, form)) item.hide(vm);
  }
  vm.spend(form.items.length - index + count);
  if (form.chosen?.owner !== form) form.chosen = null;
  if (form.grip?.item.owner !== form) form.grip = null;
}

export const FORM = libraryClass('javax.microedition.lcdui.Form', {
  extends: 'Screen',
  state: Form,
  methods: {
    'new(StringRef?)': (_, self, title) => void (self.title = title),
    'new(StringRef?, Item[]?)'(vm, self, title, items) {
      self.title = title;
      for (const item of items?.data.map(requireFree) ?? []) append(vm, self, item);
    },
    'int append(Item)': append,
    'int append(StringRef)': (vm, self, string) =>
      append(vm, self, Object.assign(vm.create(StringItem), { string })),
    'int append(Image)': (vm, self, image) =>
      append(vm, self, Object.assign(vm.create(ImageItem), { picture: pictureOf(vm, image) })),
    'void insert(int, Item)': (vm, self, index, item) => void insert(vm, self, index, item),
    'void delete(int)': (vm, self, index) =>
      remove(vm, self, requireIndex(index, self.items.length), 1),
    'void deleteAll()': (vm, self) => remove(vm, self, 0, self.items.length),
    'void set(int, Item)'(vm, self, index, item) {
      const wasChosen = self.items[requireIndex(index, self.items.length)] === self.chosen;
      requireFree(item);
      remove(vm, self, index, 1);
      insert(vm, self, index, item);
      if (wasChosen) self.chosen = item;
    },
    'Item get(int)': (_, { items }, index) => items[requireIndex(index, items.length)] ?? null,
    'int size()': (_, self) => self.items.length,
    'void setItemStateListener(ItemStateListener?)': (_, self, listener) =>
      void (self.stateListener = listener),
  },
});
