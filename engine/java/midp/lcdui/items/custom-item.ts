// An item that the MIDlet measures and paints. A page shows what it last painted.
import { isDirectionKey, type PhoneKey } from '../../../../../common/keys';
import { clamp, inset, rect, type Rect, type Size } from '../../../../base/geometry';
import type { KeyEvent } from '../../../../stage/stage';
import { libraryClass, routine, type Vm } from '../../../vm/library';
import type { JavaArray } from '../../../vm/model';
import { post, postCall, postingFirst } from '../../events';
import { graphicsOn, type Graphics } from '../../graphics/graphics';
import { whiteRaster, type Raster } from '../../graphics/raster';
import { actionOf, ACTIONS, codeOf, keyOfCode } from '../../key-codes';
import { intsOf } from '../command';
import { STEPS, type PointerEvent } from '../displayable';
import { KEY_CALLS, POINTER_CALLS } from '../input-calls';
import { drawEdge } from '../page/controls';
import { lookOf, type Look } from '../page/look';
import { drawRaster } from '../page/pictures';
import { Item, LAYOUTS, UNLOCKED, type Part } from './item';

const INTERACTIONS = {
  TRAVERSE_HORIZONTAL: 1,
  TRAVERSE_VERTICAL: 2,
  KEY_PRESS: 4,
  KEY_RELEASE: 8,
  KEY_REPEAT: 0x10,
  POINTER_PRESS: 0x20,
  POINTER_RELEASE: 0x40,
  POINTER_DRAG: 0x80,
};
const NONE = 0;
const EDGE = 2;
const TALLEST = 2048;

class CustomItem extends Item {
  least: Size = { width: 0, height: 0 };
  size: Size = { width: 0, height: 0 };
  painted: Raster | null = null;
  texts: string[] = [];
  /** The part of it that it last asked to have in view. */
  spot: Part['spot'] | null = null;
  isVisible = false;
  needsMeasuring = true;
  isRefreshPosted = false;
  nextPaintMs = 0;

  override get isFocusable(): boolean {
    return true;
  }

  override get takesDigits(): boolean {
    return true;
  }

  override get takesDrags(): boolean {
    return true;
  }

  override part(look: Look): Part {
    const { size, painted, spot } = this;
    return {
      width: size.width + 2 * EDGE,
      height: size.height + 2 * EDGE,
      spot: spot ?? undefined,
      draw(area, _, isFocused) {
        if (painted) drawRaster(look, painted, inset(area, EDGE));
        if (isFocused) drawEdge(look, area, true);
      },
    };
  }

  override words(): string {
    return this.texts.join(' ');
  }

  override use(vm: Vm, key: PhoneKey): boolean {
    if (key === 'fire' && this.defaultCommand) return false;
    if (isDirectionKey(key)) this.postTraverse(vm, actionOf(key), key);
    else this.sendKey(vm, { key, action: 'press' });
    return true;
  }

  override follow(vm: Vm, event: KeyEvent): boolean {
    const { key } = event;
    if (isDirectionKey(key) || key === 'softLeft' || key === 'softRight') return false;
    if (key !== 'fire' || !this.defaultCommand) this.sendKey(vm, event);
    return true;
  }

  override drag(vm: Vm, { action, x, y }: PointerEvent, area: Rect): void {
    postCall(vm, this, POINTER_CALLS[action], x - area.x - EDGE, y - area.y - EDGE);
  }

  override show(vm: Vm): void {
    this.isVisible = this.needsMeasuring = true;
    this.repaint(vm);
    postCall(vm, this, 'void showNotify()');
  }

  override hide(vm: Vm): void {
    this.isVisible = false;
    postCall(vm, this, 'void hideNotify()');
  }

  override gainFocus(vm: Vm, direction: number): void {
    this.postTraverse(vm, [ACTIONS.UP, NONE, ACTIONS.DOWN][direction + 1] ?? NONE, null);
  }

  override loseFocus(vm: Vm): void {
    postCall(vm, this, 'void traverseOut()');
  }

  repaint(vm: Vm): void {
    if (!this.isVisible || this.isRefreshPosted) return;
    const frame = refresh.frame({ item: this, stage: 0, graphics: null, texts: [] });
    post(vm, frame, Math.max(0, this.nextPaintMs - vm.nowMs));
    this.isRefreshPosted = true;
  }

  private sendKey(vm: Vm, { key, action }: KeyEvent): void {
    const code = codeOf(vm.host.keys, key);
    if (code !== undefined) postCall(vm, this, KEY_CALLS[action], code);
  }

  private postTraverse(vm: Vm, direction: number, key: PhoneKey | null): void {
    post(vm, traverse.frame({ item: this, direction, key, viewport: null }));
  }
}

/** Asks its four questions in turn, keeping the answers so far. */
const measure = routine(
  'CustomItem.measure',
  (vm, { item, answers }: { item: CustomItem; answers: number[] }): void => {
    const widest = lookOf(vm).width - 2 * EDGE;
    const { lockedWidth, lockedHeight, layout } = item;
    const widthNow = () => {
      const wanted = lockedWidth === UNLOCKED ? (answers[2] ?? 0) : lockedWidth;
      const width = layout & LAYOUTS.LAYOUT_EXPAND ? widest : Math.max(wanted, answers[0] ?? 0);
      return clamp(width, 0, widest);
    };
    if (answers.length === 0) answers.push(vm.call(item, 'int getMinContentWidth()'));
    if (answers.length === 1) answers.push(vm.call(item, 'int getMinContentHeight()'));
    if (answers.length === 2)
      answers.push(vm.call(item, 'int getPrefContentWidth(int)', lockedHeight));
    const preferred = vm.call(item, 'int getPrefContentHeight(int)', widthNow());
    const [width = 0, height = 0] = answers;
    const wanted = lockedHeight === UNLOCKED ? preferred : lockedHeight;
    item.least = { width: clamp(width, 0, widest), height: clamp(height, 0, TALLEST) };
    item.size = { width: widthNow(), height: clamp(wanted, item.least.height, TALLEST) };
  },
);

interface Refresh {
  item: CustomItem;
  stage: number;
  graphics: Graphics | null;
  texts: string[];
}

const STAGES = { beginning: 0, measuring: 1, telling: 2, painting: 3 };

const refresh = routine('CustomItem.refresh', (vm, state: Refresh): void => {
  const { item } = state;
  if (state.stage === STAGES.beginning) {
    state.stage = item.needsMeasuring ? STAGES.measuring : STAGES.painting;
    item.isRefreshPosted = item.needsMeasuring = false;
    item.nextPaintMs = vm.nowMs + vm.host.frameMs;
    if (!item.isVisible) return;
  }
  if (state.stage === STAGES.measuring) {
    measure(vm, { item, answers: [] });
    const isSame =
      item.painted?.width === item.size.width && item.painted.height === item.size.height;
    state.stage = isSame ? STAGES.painting : STAGES.telling;
  }
  const { width, height } = item.size;
  if (state.stage === STAGES.telling) vm.call(item, 'void sizeChanged(int, int)', width, height);
  state.stage = STAGES.painting;
  if (!state.graphics) vm.spend(width * height);
  const graphics = (state.graphics ??= graphicsOn(vm, whiteRaster(vm, width, height), state.texts));
  vm.call(item, 'void paint(Graphics, int, int)', graphics, width, height);
  Object.assign(item, { painted: graphics.raster, texts: state.texts });
});

interface Traversal {
  item: CustomItem;
  direction: number;
  /** The key that moves on through the form, unless the item keeps the focus. */
  key: PhoneKey | null;
  viewport: (Size & { seen: JavaArray<Int32Array> }) | null;
}

function viewportOf(vm: Vm, { owner, size }: CustomItem): NonNullable<Traversal['viewport']> {
  const { width, height } = owner?.layOut(vm).window ?? rect(0, 0, 0, 0);
  const seen = vm.arrayOf(Int32Array.of(0, 0, size.width, Math.min(size.height, height)));
  return { width, height, seen };
}

const traverse = routine('CustomItem.traverse', (vm, state: Traversal): void => {
  const { item, direction, key } = state;
  const { width, height, seen } = (state.viewport ??= viewportOf(vm, item));
  const signature = 'boolean traverse(int, int, int, int[])';
  const isKept = vm.call(item, signature, direction, width, height, seen);
  const [, y = 0, , tall = 0] = seen.data;
  const top = clamp(y, 0, item.size.height);
  item.spot = isKept ? { y: top, height: clamp(tall, 0, item.size.height - top) + 2 * EDGE } : null;
  const step = key && STEPS[key];
  if (!isKept && step && item.isVisible) postingFirst(vm, () => item.owner?.step(vm, step));
});

const measured = routine(
  'CustomItem.measured',
  (vm, { item, of, side }: { item: CustomItem; of: 'least' | 'size'; side: keyof Size }) => {
    measure(vm, { item, answers: [] });
    const look = lookOf(vm);
    const label = item.row(look, 0).height - item.part(look).height;
    return item[of][side] + 2 * EDGE + (side === 'height' ? label : 0);
  },
);

const sideOf = (of: 'least' | 'size', side: keyof Size) => (vm: Vm, item: CustomItem) =>
  measured(vm, { item, of, side });

export const CUSTOM_ITEM = libraryClass('javax.microedition.lcdui.CustomItem', {
  kind: 'abstract',
  extends: 'Item',
  state: CustomItem,
  statics: intsOf({ ...INTERACTIONS, NONE }),
  methods: {
    'protected new(StringRef?)': (_, self, label) => void (self.label = label),
    'protected abstract int getMinContentWidth()': null,
    'protected abstract int getMinContentHeight()': null,
    'protected abstract int getPrefContentWidth(int)': null,
    'protected abstract int getPrefContentHeight(int)': null,
    'protected abstract void paint(Graphics, int, int)': null,
    'int getMinimumWidth()': sideOf('least', 'width'),
    'int getMinimumHeight()': sideOf('least', 'height'),
    'int getPreferredWidth()': sideOf('size', 'width'),
    'int getPreferredHeight()': sideOf('size', 'height'),
    'int getGameAction(int)': (vm, _, code) => actionOf(keyOfCode(vm.host.keys, code)),
    'protected int getInteractionModes()': () =>
      Object.values(INTERACTIONS).reduce((all, bit) => all | bit),
    'protected void invalidate()'(vm, self) {
      self.needsMeasuring = true;
      self.repaint(vm);
    },
    'protected void repaint()': (vm, self) => self.repaint(vm),
    'protected void repaint(int, int, int, int)': (vm, self) => self.repaint(vm),
    'protected boolean traverse(int, int, int, int[]?)': () => false,
    'protected void traverseOut()': () => {},
    'protected void sizeChanged(int, int)': () => {},
    'protected void keyPressed(int)': () => {},
    'protected void keyRepeated(int)': () => {},
    'protected void keyReleased(int)': () => {},
    'protected void pointerPressed(int, int)': () => {},
    'protected void pointerDragged(int, int)': () => {},
    'protected void pointerReleased(int, int)': () => {},
    'protected void showNotify()': () => {},
    'protected void hideNotify()': () => {},
  },
});
