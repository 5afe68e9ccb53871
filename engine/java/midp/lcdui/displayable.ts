import type { ScreenSpec } from '../../../../common/skin';
import type { Point } from '../../../base/geometry';
import type { KeyEvent } from '../../../stage/stage';
import type { SoftKeys } from '../../../ui/chrome';
import { libraryClass, slot, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import type { Raster } from '../graphics/raster';

export type PointerEvent = Point & { action: 'press' | 'drag' | 'lift' };

/**
 * What can be on a MIDlet's screen. Input comes on the event thread, and must post any call of Java
 * code. What only shows it runs outside any thread, and must change nothing.
 */
export class Displayable extends JavaObject {
  /** Returns whether a command, or the menu of commands, has taken the key. */
  key(_vm: Vm, _event: KeyEvent): boolean {
    return false;
  }

  /** At a pixel of its picture. Returns whether the menu of commands has taken it. */
  point(_vm: Vm, _event: PointerEvent): boolean {
    return false;
  }

  /** Text from the real keyboard, where `\b` deletes. */
  enter(_vm: Vm, _text: string): void {}

  get takesText(): boolean {
    return false;
  }

  /** It has come on to the screen, in place of `previous`. */
  show(_vm: Vm, _previous: Displayable | null): void {}

  hide(_vm: Vm): void {}

  /** A page in the handset's colours, whose size depends only on the MIDlet's screen. Null shows the canvas. */
  page(_vm: Vm, _handset: ScreenSpec): Raster | null {
    return null;
  }

  /** The labels to show under a canvas. A page draws its own. */
  softKeys(): SoftKeys {
    return {};
  }

  /** Null leaves it to what the canvas last drew. */
  describe(_vm: Vm): string | null {
    return null;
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
  vm.state(SHOWING).shown === displayable;

export const DISPLAYABLE = libraryClass('javax.microedition.lcdui.Displayable', {
  kind: 'abstract',
  state: Displayable,
  methods: {
    'boolean isShown()': isShown,
    'int getWidth()': (vm) => vm.host.screen.width,
    'int getHeight()': (vm) => vm.host.screen.height,
    'protected void sizeChanged(int, int)': () => {},
  },
});
