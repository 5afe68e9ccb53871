import type { PhoneKey } from '../../common/keys';
import { stated, t } from '../../common/language/words';
import type { ScreenSpec } from '../../common/skin';
import { splitTop, type Rect } from '../base/geometry';
import { msIn, ticksIn } from '../base/time';
import { BLACK, WHITE, withOpacity } from '../gfx/colour';
import type { Screen } from '../gfx/screen';
import { spriteFrom } from '../gfx/sprite';
import type { Sounding } from '../sound/mix';
import type { KeyEvent, Repeat } from '../stage/stage';
import type { Effects, Frame, Input, Machine, Recipe, Touch } from '../timeline/machine';
import { drawMidlet } from './draw-midlet';
import { pixelAt } from './fit-picture';
import { hostOf, type Outlet } from './host';
import { LIBRARY } from './library-classes';
import type { Raster } from './midp/graphics/raster';
import { giveInput } from './midp/lcdui/current';
import { BACKLIGHT } from './midp/lcdui/buzz';
import { SHOWING } from './midp/lcdui/displayable';
import { FRAMES } from './midp/lcdui/frames';
import { lookOn } from './midp/lcdui/page/look';
import { describeSoftKeys } from './midp/lcdui/spoken';
import { isSoundingAt, soundsAt, SPEAKER } from './midp/media/speaker';
import { launch, LIFE } from './midp/midlet';
import type { MidletOptions } from './options';
import { openSuite, type Suite } from './suite';
import { VirtualMachine } from './vm';
import { slot } from './vm/library';
import { Throwable } from './vm/model';
import { Copies } from './vm/snapshot-copies';
import type { VmSnapshot } from './vm/snapshot-format';

const HISTORY_BUDGET = { bytes: 54_000_000, widestGapTicks: ticksIn(1600) };
const KEY_REPEAT: Repeat = { delay: ticksIn(450), interval: ticksIn(70) };
/** Of what nobody has come for, only so much is kept. */
const MOST_KEPT = { characters: 1_000_000, errors: 100 };
/** Slow enough to be safe, and once dimmed and once lit. */
const FLASH = { periodMs: 500, shade: withOpacity(BLACK, 0.35) };
/** A touch's place is one number: so many for each row. */
const TOUCH_STRIDE = 4096;

export interface MidletRecipe extends Recipe {
  jar: Uint8Array;
  jad?: Uint8Array | undefined;
  options: MidletOptions;
}

export function isMidletRecipe(recipe: Recipe): recipe is MidletRecipe {
  return recipe.kind === 'midlet';
}

/** The machine's own share of a snapshot. */
const OWN = slot('machine', () => ({
  /** Where the ticks have got to. The VM may be a little ahead. */
  clockMs: 0,
  held: Array<PhoneKey>(),
  lastTouch: 0,
}));

function describeError({ type, message }: Throwable): string {
  return message ? `${type.javaName}: ${message.text}` : type.javaName;
}

/** A MIDlet as a Machine. */
export class MidletMachine implements Machine {
  readonly historyBudget = HISTORY_BUDGET;
  readonly isRealTime = true;
  readonly usesDigits = true;
  readonly takesDrags = true;
  readonly isAnimated = false;
  readonly vm: VirtualMachine;
  private effects: Effects | null = null;
  private output = '';
  private uncaught: string[] = [];

  /** Throws a message for the player if the files are no MIDlet's. */
  constructor(
    readonly recipe: MidletRecipe,
    readonly suite: Suite = openSuite(recipe.jar, recipe.jad),
    watch?: Outlet['watch'],
  ) {
    const { options } = recipe;
    const midlet = suite.midlets[options.midlet - 1];
    if (!midlet)
      throw new Error(
        t('{name} has no MIDlet {number}, only {count}.', {
          name: suite.name,
          number: options.midlet,
          count: suite.midlets.length,
        }),
      );
    const host = hostOf(suite, options, {
      print: (text) => this.noteOutput(text),
      uncaught: (error) => this.noteUncaught(error),
      vibrate: (ms) => this.effects?.vibrate(ms),
      watch,
    });
    this.vm = new VirtualMachine(LIBRARY, host, options.bytecodesPerMs);
    // Reading a slot makes it, and what is only looked at must not change a snapshot.
    for (const read of [OWN, LIFE, SHOWING, FRAMES, BACKLIGHT, SPEAKER])
      this.vm.state<object>(read);
    launch(this.vm, midlet.className);
  }

  get held(): readonly PhoneKey[] {
    return this.vm.state(OWN).held;
  }

  get isMoving(): boolean {
    const { vm } = this;
    if (this.hasEnded) return false;
    return vm.threads.nextWorkMs !== Infinity || isSoundingAt(vm, vm.state(OWN).clockMs);
  }

  get hasEnded(): boolean {
    return this.vm.state(LIFE).hasEnded;
  }

  /** What it threw, if that kept it from starting. */
  get failure(): string | null {
    const { failure } = this.vm.state(LIFE);
    return failure instanceof Throwable ? describeError(failure) : null;
  }

  get frameCount(): number {
    return this.vm.state(FRAMES).count;
  }

  get takesText(): boolean {
    return this.vm.state(SHOWING).shown?.takesText ?? false;
  }

  repeatOf(): Repeat {
    return KEY_REPEAT;
  }

  /** The answer to a key does not wait for the next tick, but borrows its time. */
  take(input: Input, effects: Effects): void {
    const { vm } = this;
    const own = vm.state(OWN);
    this.effects = effects;
    if ('move' in input) return;
    if ('restedMs' in input) return vm.threads.runUntil((own.clockMs += input.restedMs));
    if ('key' in input) this.takeKey(input);
    else if ('text' in input) giveInput(vm, input);
    else this.takeTouch(input);
    vm.threads.runWhileBusy(own.clockMs + msIn(1));
  }

  tick(effects: Effects): void {
    this.effects = effects;
    this.vm.threads.runUntil((this.vm.state(OWN).clockMs += msIn(1)));
  }

  snapshot(): VmSnapshot {
    return this.vm.snapshot();
  }

  /** A snapshot that history does not keep, and that does not change what its next one counts as new. */
  peek(): VmSnapshot {
    return this.vm.snapshot(new Copies());
  }

  restore(snapshot: VmSnapshot): void {
    this.vm.restore(snapshot);
  }

  twin(): MidletMachine {
    return new MidletMachine(this.recipe, this.suite);
  }

  /** What `System.out` has got, and what has gone uncaught, since this was last asked. */
  takeNews(): { output: string; uncaught: string[] } {
    const { output, uncaught } = this;
    [this.output, this.uncaught] = ['', []];
    return { output, uncaught };
  }

  /** Its own pixels: a canvas's, or those of a page in a handset's colours. */
  picture(handset: ScreenSpec): Raster {
    const { vm } = this;
    const { width, height } = this.recipe.options.screen;
    const page = vm.state(SHOWING).shown?.page(vm, handset);
    return page ?? vm.state(FRAMES).front ?? spriteFrom(width, height, () => WHITE);
  }

  draw(screen: Screen, { area }: Frame): Rect {
    const { vm } = this;
    const softKeys = vm.state(SHOWING).shown?.softKeys() ?? {};
    const picture = this.picture(screen.spec);
    const flashMs = vm.state(BACKLIGHT).untilMs - vm.nowMs;
    const isDimmed = flashMs > 0 && !screen.isCalm && flashMs % FLASH.periodMs < FLASH.periodMs / 2;
    const shown = drawMidlet(lookOn(vm, screen), area, picture, softKeys, (place) => {
      if (isDimmed) screen.fillRect(place, FLASH.shade);
      screen.offer(place, (point) => {
        const { x, y } = pixelAt(picture, place, point);
        return { index: touchIndexOf(x, y) };
      });
    });
    // Most games keep their player in the middle, or below it.
    return splitTop(shown, Math.round(shown.height / 3))[0];
  }

  describe(): string {
    const { vm } = this;
    const { shown } = vm.state(SHOWING);
    const drawn = [...new Set(vm.state(FRAMES).texts.map((text) => text.trim()))];
    const words = [...drawn, ...describeSoftKeys(shown?.softKeys() ?? {}).map(stated)];
    return shown?.describe(vm) ?? (words.filter(Boolean).join(' ') || this.suite.name);
  }

  sounds(): Sounding[] {
    return soundsAt(this.vm, this.vm.state(OWN).clockMs);
  }

  isFullScreen(): boolean {
    return true;
  }

  private takeKey(event: KeyEvent): void {
    const own = this.vm.state(OWN);
    if (event.action === 'press') own.held = [...own.held, event.key];
    if (event.action === 'release') own.held = own.held.filter((key) => key !== event.key);
    giveInput(this.vm, event);
  }

  private takeTouch(touch: Touch): void {
    const own = this.vm.state(OWN);
    if (!('isLifted' in touch))
      own.lastTouch = 'pressed' in touch ? touch.pressed : touch.draggedTo;
    const place = { x: own.lastTouch % TOUCH_STRIDE, y: Math.floor(own.lastTouch / TOUCH_STRIDE) };
    const moving = 'draggedTo' in touch ? 'drag' : 'lift';
    giveInput(this.vm, { ...place, action: 'pressed' in touch ? 'press' : moving });
  }

  private noteOutput(text: string): void {
    if (this.effects?.isLive && this.output.length < MOST_KEPT.characters) this.output += text;
  }

  private noteUncaught(error: Throwable): void {
    if (this.effects?.isLive && this.uncaught.length < MOST_KEPT.errors)
      this.uncaught.push(describeError(error));
  }
}

/** The index that a touch at one of a MIDlet's own pixels has. */
export function touchIndexOf(x: number, y: number): number {
  return y * TOUCH_STRIDE + x;
}
