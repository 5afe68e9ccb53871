import type { PhoneKey } from '../../../../common/keys';
import { rect, type Rect } from '../../../base/geometry';
import type { KeyEvent } from '../../../stage/stage';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { postCall } from '../events';
import { actionOf, ACTIONS, codeOf, keyOfAction, keyOfCode } from '../key-codes';
import { Displayable, SHOWING, type PointerEvent } from './displayable';
import { KEY_CALLS, POINTER_CALLS } from './input-calls';
import { paintIfDue, repaint } from './painting';

const KEY_NAMES: Partial<Record<PhoneKey, string>> = {
  star: '*',
  hash: '#',
  fire: 'SELECT',
  softLeft: 'SOFT1',
  softRight: 'SOFT2',
};

/** A loop that waits for nothing but its paints must still let time pass when there are none. */
const IDLE_SERVICE_MS = 1;
/** So that a loop which does nothing but ask for paints costs the computer little. */
const REPAINT_MS = 0.05;

export class Canvas extends Displayable {
  isFullScreen = false;

  override key(vm: Vm, event: KeyEvent): boolean {
    if (!super.key(vm, event)) this.takeKey(vm, event);
    return true;
  }

  override point(vm: Vm, event: PointerEvent): boolean {
    if (!super.point(vm, event)) postCall(vm, this, POINTER_CALLS[event.action], event.x, event.y);
    return true;
  }

  override show(vm: Vm, previous: Displayable | null): void {
    super.show(vm, previous);
    postCall(vm, this, 'void showNotify()');
    repaint(vm, this);
  }

  override hide(vm: Vm): void {
    super.hide(vm);
    postCall(vm, this, 'void hideNotify()');
  }

  protected takeKey(vm: Vm, { key, action }: KeyEvent): void {
    const code = codeOf(vm.host.keys, key);
    if (code !== undefined) postCall(vm, this, KEY_CALLS[action], code);
  }
}

declare module '../../vm/signature' {
  interface JavaTypes {
    Canvas: Canvas;
  }
}

function askForPaint(vm: Vm, canvas: Canvas, area?: Rect): void {
  vm.spendMs(REPAINT_MS);
  repaint(vm, canvas, area);
}

function service(vm: Vm, canvas: Canvas): void {
  if (vm.state(SHOWING).shown === canvas) paintIfDue(vm, { job: null });
  else vm.threads.park(null, vm.nowMs + IDLE_SERVICE_MS);
}

export function keyCodeOfAction(vm: Vm, action: number): number {
  const key = keyOfAction(action);
  return (key && codeOf(vm.host.keys, key)) ?? fail('IllegalArgumentException');
}

export const CANVAS = libraryClass('javax.microedition.lcdui.Canvas', {
  kind: 'abstract',
  extends: 'Displayable',
  state: Canvas,
  statics: {
    ...Object.fromEntries(Object.entries(ACTIONS).map(([name, action]) => [`int ${name}`, action])),
    ...Object.fromEntries(
      Array.from({ length: 10 }, (_, digit) => [`int KEY_NUM${digit}`, 48 + digit]),
    ),
    'int KEY_STAR': 42,
    'int KEY_POUND': 35,
  },
  methods: {
    'protected new()': () => {},
    'protected abstract void paint(Graphics)': null,
    'void repaint()': (vm, self) => askForPaint(vm, self),
    'void repaint(int, int, int, int)': (vm, self, ...area) => askForPaint(vm, self, rect(...area)),
    'void serviceRepaints()': service,
    'void setFullScreenMode(boolean)': (_, self, isFull) => void (self.isFullScreen = isFull),
    'boolean isDoubleBuffered()': () => true,
    'boolean hasPointerEvents()': () => true,
    'boolean hasPointerMotionEvents()': () => true,
    'boolean hasRepeatEvents()': () => true,
    'int getKeyCode(int)': (vm, _, action) => keyCodeOfAction(vm, action),
    // Games pass other makers' codes, and 0 for no key, and few phones objected.
    'int getGameAction(int)': (vm, _, code) => actionOf(keyOfCode(vm.host.keys, code)),
    'String getKeyName(int)'(vm, _, code) {
      const key = keyOfCode(vm.host.keys, code) ?? fail('IllegalArgumentException');
      return KEY_NAMES[key] ?? key.toUpperCase();
    },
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
