// What lists, forms, alerts and text boxes share: a page that takes every key.
import { isDirectionKey, type PhoneKey } from '../../../../common/keys';
import type { ScreenSpec } from '../../../../common/skin';
import type { Point, Rect } from '../../../base/geometry';
import { libraryClass, type Vm } from '../../vm/library';
import type { Raster } from '../graphics/raster';
import { MENU_KEYS } from './command-menu';
import { Displayable, STEPS, type PointerEvent } from './displayable';
import type { KeyLabels, Label } from './page/labels';
import { lookOf, type Look } from './page/look';
import { freshView, NO_FOCUS, Page, type Content } from './page/page';
import { followPointer } from './page/pointing';
import { rowsOf } from './page/scroller';
import { describeSoftKeys, inWords } from './spoken';

/** Laying a page out takes about as long as so many bytecodes. */
const FUEL_PER_LAYOUT = 50_000;

/** Where no text is typed, the keypad stands in for the pad. */
const PAD_KEYS: Partial<Record<PhoneKey, PhoneKey>> = { '4': 'left', '5': 'fire', '6': 'right' };

export type Body = Pick<Content, 'rows' | 'focus' | 'isCentred'> & { note?: Label | undefined };

export class Screen extends Displayable {
  view = freshView(false);

  override get isMoving(): boolean {
    return this.ticker !== null;
  }

  override point(vm: Vm, event: PointerEvent): boolean {
    if (super.point(vm, event)) return true;
    const page = this.layOut(vm);
    if (!followPointer(page, event)) return true;
    const [softKey, row] = [page.softKeyAt(event), page.focusableAt(event)];
    if (softKey) this.press(vm, softKey);
    if (!row) return true;
    page.settle();
    this.view.isFollowing = true;
    this.moveFocus(vm, row.index);
    this.tap(vm, event, row.area);
    return true;
  }

  override page(vm: Vm, handset: ScreenSpec): Raster {
    return super.page(vm, handset) ?? this.pageIn(lookOf(vm, handset)).draw();
  }

  override softKeys(): KeyLabels {
    return {};
  }

  override describe(vm: Vm): string {
    return inWords(
      super.describe(vm) ?? inWords(this.title?.text, this.ticker?.string?.text, this.words(vm)),
      ...describeSoftKeys(this.menu ? MENU_KEYS : this.pageKeys()),
    );
  }

  /** In a thread, which pays for it. */
  layOut(vm: Vm): Page {
    vm.spend(FUEL_PER_LAYOUT);
    return this.pageIn(lookOf(vm));
  }

  /** Moves the focus, or scrolls. */
  step(vm: Vm, direction: 1 | -1): void {
    const page = this.layOut(vm);
    const focus = page.step(direction, this.wraps);
    if (focus !== page.content.focus) this.moveFocus(vm, focus, direction);
  }

  protected body(_look: Look): Body {
    return { rows: rowsOf([]), focus: NO_FOCUS };
  }

  protected words(_vm: Vm): string {
    return '';
  }

  /** The first row follows the last. */
  protected get wraps(): boolean {
    return false;
  }

  /** What the fire key does, for a left soft key that has no command. */
  protected get fireLabel(): Label | undefined {
    return undefined;
  }

  protected moveFocus(_vm: Vm, _row: number, _direction = 0): void {}

  /** Offers a key to what has the focus, and returns whether that took it. */
  protected use(_vm: Vm, _key: PhoneKey): boolean {
    return false;
  }

  /** On the row that has just been given the focus. */
  protected tap(vm: Vm, _point: Point, _area: Rect): void {
    this.use(vm, 'fire');
  }

  protected override press(vm: Vm, key: PhoneKey): boolean {
    if (super.press(vm, key) || key === 'softRight') return true;
    if (key === 'softLeft' && !this.fireLabel) return true;
    const onPad = this.takesDigits ? key : (PAD_KEYS[key] ?? key);
    const meant = key === 'softLeft' ? 'fire' : onPad;
    const step = STEPS[meant];
    this.layOut(vm).settle();
    if (this.use(vm, meant)) this.view.isFollowing = true;
    else if (step) this.step(vm, step);
    else if (meant === 'fire') super.press(vm, 'softLeft');
    return true;
  }

  protected get takesDigits(): boolean {
    return this.takesText;
  }

  protected override repeat(vm: Vm, key: PhoneKey): void {
    if (this.menu) super.repeat(vm, key);
    else if (isDirectionKey(key) || (key === 'star' && this.takesText)) this.press(vm, key);
  }

  protected pageKeys(): KeyLabels {
    const { left, right } = this.labels();
    return { left: left ?? this.fireLabel, right };
  }

  protected pageIn(look: Look): Page {
    const { title, ticker, view } = this;
    const { note, ...body } = this.body(look);
    return new Page(look, {
      ...body,
      title: title?.text ?? '',
      ticker: ticker && { text: ticker.string?.text ?? '', sinceMs: ticker.sinceMs },
      softKeys: { ...this.pageKeys(), centre: note },
      view,
    });
  }
}

export const SCREEN = libraryClass('javax.microedition.lcdui.Screen', {
  kind: 'abstract',
  extends: 'Displayable',
  state: Screen,
  methods: {
    'int getWidth()': (vm) => lookOf(vm).width,
    'int getHeight()': (vm, self) => self.layOut(vm).window.height,
  },
});
