import type { PhoneKey } from '../../../../../common/keys';
import { t } from '../../../../../common/language/words';
import { clamp, inset, rect, splitRight, type Rect } from '../../../../base/geometry';
import { fillBox, strokeBox } from '../../../../gfx/shapes';
import { drawHighlight } from '../../../../ui/chrome';
import { fail } from '../../../vm/errors';
import { libraryClass, type Vm } from '../../../vm/library';
import { intsOf } from '../command';
import { keepMoving, type PointerEvent } from '../displayable';
import { SIDEWAYS } from '../page/controls';
import { lookOf, type Look } from '../page/look';
import { inkOf } from '../page/option-row';
import { ALIGN, paragraph } from '../page/text';
import { Item, LAYOUTS, UNLOCKED, type Part } from './item';

const INDEFINITE = -1;
const ACTIVITIES = {
  CONTINUOUS_IDLE: 0,
  INCREMENTAL_IDLE: 1,
  CONTINUOUS_RUNNING: 2,
  INCREMENTAL_UPDATING: 3,
};
/** The block that shows activity: its share of the track, and its journey there and back. */
const BLOCK = { share: 0.25, periodMs: 1600, msPerUpdate: 160 };
/** A key moves a long gauge by more than one, so as to cross it in so many presses. */
const MOST_STEPS = 100;

export class Gauge extends Item {
  isInteractive = false;
  maxValue = 1;
  value = 0;
  /** How often an incremental one has been moved on. */
  updates = 0;

  override get isFocusable(): boolean {
    return this.isInteractive || super.isFocusable;
  }

  override get takesDrags(): boolean {
    return this.isInteractive;
  }

  override get isMoving(): boolean {
    return this.maxValue === INDEFINITE && this.value === ACTIVITIES.CONTINUOUS_RUNNING;
  }

  get suitsAlert(): boolean {
    const isUnlocked = this.lockedWidth === UNLOCKED && this.lockedHeight === UNLOCKED;
    const isBare = !this.owner && !this.label && !this.listener;
    return !this.isFocusable && isBare && isUnlocked && this.layout === LAYOUTS.LAYOUT_DEFAULT;
  }

  override part(look: Look): Part {
    const { screen, margin } = look;
    const number = paragraph(look, 'body', this.isInteractive ? `${this.value}` : '', look.width);
    return {
      height: number.height + margin,
      draw: (area, clip, isFocused) => {
        const ink = inkOf(look, isFocused);
        if (isFocused) drawHighlight(screen, area);
        const track = this.trackIn(look, area);
        const inner = inset(track, 2);
        const [from, to] = this.filled(look.vm).map((share) => Math.round(share * inner.width));
        strokeBox(screen, track, ink);
        const bar = rect(inner.x + (from ?? 0), inner.y, (to ?? 0) - (from ?? 0), inner.height);
        fillBox(screen, bar, isFocused ? ink : screen.theme.accent);
        number.draw(inset(area, margin, 0), clip, ink, ALIGN.right);
      },
    };
  }

  override words(): string {
    const { value, maxValue } = this;
    if (maxValue !== INDEFINITE) return t('gauge|{value} of {maxValue}', { value, maxValue });
    return value >= ACTIVITIES.CONTINUOUS_RUNNING ? t('gauge|Working') : t('gauge|Idle');
  }

  override use(vm: Vm, key: PhoneKey): boolean {
    const step = this.isInteractive && SIDEWAYS[key];
    if (step) this.slideTo(vm, this.value + step * Math.ceil(this.maxValue / MOST_STEPS));
    return Boolean(step);
  }

  override drag(vm: Vm, { x }: PointerEvent, area: Rect): void {
    const track = this.trackIn(lookOf(vm), area);
    this.slideTo(vm, Math.round((this.maxValue * (x - track.x)) / track.width));
  }

  private slideTo(vm: Vm, value: number): void {
    const before = this.value;
    this.value = clamp(value, 0, this.maxValue);
    if (this.value !== before) this.tellChanged(vm);
  }

  private trackIn(look: Look, area: Rect): Rect {
    const widest = '0'.repeat(`${this.maxValue}`.length);
    const room = paragraph(look, 'body', widest, look.width).width + look.margin;
    const inner = inset(area, look.margin, Math.max(1, look.margin - 1));
    return splitRight(inner, this.isInteractive ? room : 0)[0];
  }

  /** The shares of the track at which its bar begins and ends. */
  private filled(vm: Vm): [number, number] {
    if (this.maxValue !== INDEFINITE) return [0, this.value / this.maxValue];
    if (this.value < ACTIVITIES.CONTINUOUS_RUNNING) return [0, 0];
    const ms = this.isMoving ? vm.nowMs : this.updates * BLOCK.msPerUpdate;
    const from = (1 - BLOCK.share) * Math.abs((2 * (ms % BLOCK.periodMs)) / BLOCK.periodMs - 1);
    return [from, from + BLOCK.share];
  }
}

declare module '../../../vm/signature' {
  interface JavaTypes {
    Gauge: Gauge;
  }
}

function setValue(vm: Vm, self: Gauge, value: number): void {
  const isIndefinite = self.maxValue === INDEFINITE;
  if (isIndefinite && !Object.values(ACTIVITIES).includes(value)) fail('IllegalArgumentException');
  self.value = isIndefinite ? value : clamp(value, 0, self.maxValue);
  if (isIndefinite) self.updates++;
  if (self.isMoving) keepMoving(vm);
}

function setMaxValue(_: Vm, self: Gauge, most: number): void {
  if (most <= 0 && (self.isInteractive || most !== INDEFINITE)) fail('IllegalArgumentException');
  if ((most === INDEFINITE) !== (self.maxValue === INDEFINITE)) self.value = 0;
  else if (most !== INDEFINITE) self.value = Math.min(self.value, most);
  self.maxValue = most;
}

export const GAUGE = libraryClass('javax.microedition.lcdui.Gauge', {
  extends: 'Item',
  state: Gauge,
  statics: intsOf({ INDEFINITE, ...ACTIVITIES }),
  methods: {
    'new(StringRef?, boolean, int, int)'(vm, self, label, isInteractive, most, value) {
      Object.assign(self, { label, isInteractive });
      setMaxValue(vm, self, most);
      setValue(vm, self, value);
    },
    'int getValue()': (_, self) => self.value,
    'void setValue(int)': setValue,
    'int getMaxValue()': (_, self) => self.maxValue,
    'void setMaxValue(int)': setMaxValue,
    'boolean isInteractive()': (_, self) => self.isInteractive,
  },
});
