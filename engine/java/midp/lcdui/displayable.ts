import { isDirectionKey, type PhoneKey } from '../../../../common/keys';
import type { ScreenSpec } from '../../../../common/skin';
import type { KeyEvent } from '../../../stage/stage';
import { libraryClass, routine, slot, type Vm } from '../../vm/library';
import { JavaObject, type JavaString } from '../../vm/model';
import { post, postCall } from '../events';
import type { Raster } from '../graphics/raster';
import { addCommandTo, labelOf, placeCommands, type Command, type Placing } from './command';
import { describeMenu, menuPage, type Menu } from './command-menu';
import { LABELS, type KeyLabels, type Label } from './page/labels';
import { lookOf } from './page/look';
import { freshView } from './page/page';
import { followPointer, type PointerEvent } from './page/pointing';
import type { Ticker } from './ticker';

export type { PointerEvent };

/** How soon the phone rests after the last thing on a page has stopped moving. */
const BEAT_MS = 250;

/** Keys whose press was taken here. Their repeats and releases are no canvas's either. */
const TAKEN = slot('lcdui.takenKeys', () => new Set<PhoneKey>());

export const STEPS: Partial<Record<PhoneKey, 1 | -1>> = { up: -1, down: 1, '2': -1, '8': 1 };

/**
 * What can be on a MIDlet's screen. Input comes on the event thread, and must post any call of Java
 * code. What only shows it runs outside any thread, and must change nothing.
 */
export class Displayable extends JavaObject {
  title: JavaString | null = null;
  ticker: Ticker | null = null;
  commands = new Set<Command>();
  listener: JavaObject | null = null;
  /** While this is open, what lies under it is hidden. */
  menu: Menu | null = null;

  /** Returns whether a command, or the menu of commands, has taken the key. */
  key(vm: Vm, { key, action }: KeyEvent): boolean {
    const taken = vm.state(TAKEN);
    if (action === 'release') return taken.delete(key);
    if (action === 'repeat') {
      if (taken.has(key)) this.repeat(vm, key);
      return taken.has(key) || this.menu !== null;
    }
    taken.add(key);
    if (this.menu) this.pressInMenu(vm, this.menu, key);
    else if (!this.press(vm, key)) taken.delete(key);
    return taken.has(key);
  }

  /** At a pixel of its picture. Returns whether the menu of commands has taken it. */
  point(vm: Vm, event: PointerEvent): boolean {
    const { menu } = this;
    if (!menu) return false;
    const page = menuPage(lookOf(vm), menu);
    if (!followPointer(page, event)) return true;
    const row = page.focusableAt(event);
    if (row) menu.cursor = row.index;
    const key = row ? 'fire' : page.softKeyAt(event);
    if (key) this.pressInMenu(vm, menu, key);
    return true;
  }

  /** Text from the real keyboard, where `\b` deletes. */
  enter(_vm: Vm, _text: string): void {}

  get takesText(): boolean {
    return false;
  }

  /** Something on its page moves by itself. */
  get isMoving(): boolean {
    return false;
  }

  /** It has come on to the screen, in place of `previous`. */
  show(vm: Vm, _previous: Displayable | null): void {
    keepMoving(vm);
  }

  hide(_vm: Vm): void {}

  /** A page in the handset's colours, whose size depends only on the MIDlet's screen. Null shows the canvas. */
  page(vm: Vm, handset: ScreenSpec): Raster | null {
    return this.menu && menuPage(lookOf(vm, handset), this.menu).draw();
  }

  /** The labels to show under a canvas. A page draws its own. */
  softKeys(): KeyLabels {
    // A game that paints its own labels leaves those of its commands blank.
    return this.menu ? {} : this.labels((command) => command.label?.text.trim() || undefined);
  }

  /** Null leaves it to what the canvas last drew. */
  describe(_vm: Vm): string | null {
    return this.menu && describeMenu(this.menu);
  }

  /** Tells whoever listens for it. */
  perform(vm: Vm, command: Command): void {
    if (this.listener)
      postCall(vm, this.listener, 'void commandAction(Command, Displayable)', command, this);
  }

  protected get placing(): Placing {
    return placeCommands(this.commands);
  }

  protected labels(textOf: (command: Command) => Label | undefined = labelOf): KeyLabels {
    const { left, right } = this.placing;
    return {
      left: left.length > 1 ? LABELS.options : left[0] && textOf(left[0]),
      right: right && textOf(right),
    };
  }

  /** Returns whether it had a use for the key. */
  protected press(vm: Vm, key: PhoneKey): boolean {
    if (key !== 'softLeft' && key !== 'softRight') return false;
    const { left, right } = this.placing;
    vm.spend(this.commands.size);
    const command = key === 'softLeft' ? left[0] : right;
    if (key === 'softLeft' && left.length > 1) {
      this.hide(vm);
      this.menu = { commands: left, cursor: 0, view: freshView(true) };
    } else if (command) this.perform(vm, command);
    return command !== undefined;
  }

  protected repeat(vm: Vm, key: PhoneKey): void {
    if (this.menu && isDirectionKey(key)) this.pressInMenu(vm, this.menu, key);
  }

  private pressInMenu(vm: Vm, menu: Menu, key: PhoneKey): void {
    const step = STEPS[key];
    if (step) menu.cursor = menuPage(lookOf(vm), menu).step(step, true);
    const isChosen = key === 'fire' || key === '5' || key === 'softLeft';
    if (!isChosen && key !== 'softRight') return;
    this.menu = null;
    this.show(vm, this);
    const command = menu.commands[menu.cursor];
    if (isChosen && command) this.perform(vm, command);
  }
}

declare module '../../vm/signature' {
  interface JavaTypes {
    Displayable: Displayable;
  }
}

interface Showing {
  /** What `setCurrent` was last given. */
  asked: Displayable | null;
  /** What is on the screen, which follows on the event thread. */
  shown: Displayable | null;
}

export const SHOWING = slot<Showing>('lcdui.showing', () => ({ asked: null, shown: null }));

export const isShown = (vm: Vm, displayable: Displayable) =>
  vm.state(SHOWING).shown === displayable && !displayable.menu;

const BEATING = slot('lcdui.beating', () => ({ isPosted: false }));

const beat = routine<object, void>('lcdui.beat', (vm): void => {
  vm.state(BEATING).isPosted = false;
  keepMoving(vm);
});

/** Frames come only while an event is waiting, so one waits for as long as the page moves. */
export function keepMoving(vm: Vm): void {
  const beating = vm.state(BEATING);
  if (beating.isPosted || !vm.state(SHOWING).shown?.isMoving) return;
  post(vm, beat.frame({}), BEAT_MS);
  beating.isPosted = true;
}

export const DISPLAYABLE = libraryClass('javax.microedition.lcdui.Displayable', {
  kind: 'abstract',
  state: Displayable,
  methods: {
    'String getTitle()': (_, self) => self.title,
    'void setTitle(StringRef?)': (_, self, title) => void (self.title = title),
    'Ticker getTicker()': (_, self) => self.ticker,
    'void setTicker(Ticker?)'(vm, self, ticker) {
      self.ticker = ticker;
      keepMoving(vm);
    },
    'void addCommand(Command)': (vm, self, command) => addCommandTo(vm, self.commands, command),
    'void removeCommand(Command?)'(_, self, command) {
      if (command) self.commands.delete(command);
    },
    'void setCommandListener(CommandListener?)': (_, self, listener) =>
      void (self.listener = listener),
    'boolean isShown()': isShown,
    'int getWidth()': (vm) => vm.host.screen.width,
    'int getHeight()': (vm) => vm.host.screen.height,
    'protected void sizeChanged(int, int)': () => {},
  },
});
