import type { Size } from '../../../base/geometry';
import { fail } from '../../vm/errors';
import { libraryClass, routine, slot, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { post } from '../events';
import { Alert, showAlert } from './alert';
import { intsOf } from './command';
import { setCurrent } from './current';
import { SHOWING, type Displayable } from './displayable';
import { Form } from './form';
import type { Item } from './items/item';
import { flashBacklight, vibrate } from './buzz';
import { lookOf } from './page/look';
import { bestIconSide } from './page/option-row';
import { msUntilPainted } from './painting';

/** So that a loop made of such calls lets time pass. */
const SERIAL_CALL_MS = 0.5;

/** By the constants from `COLOR_BACKGROUND`. They cannot follow the handset, which may be swapped. */
const COLOURS = [0xffffff, 0x000000, 0x1f5fd0, 0xffffff, 0x808080, 0x1f5fd0];
const SOLID_STROKE = 0;
const IMAGE_USES = { LIST_ELEMENT: 1, CHOICE_GROUP_ELEMENT: 2, ALERT: 3 };

class Display extends JavaObject {}

const ONLY = slot<{ display: Display | null }>('lcdui.display', () => ({ display: null }));

const runSerially = routine('Display.callSerially', (vm, { task }: { task: JavaObject }) =>
  vm.call(task, 'void run()'),
);

function display(vm: Vm, next: Displayable | null): void {
  if (next instanceof Alert) showAlert(vm, next);
  else if (next) setCurrent(vm, next);
}

function displayItem(vm: Vm, item: Item): void {
  const { owner } = item;
  if (!(owner instanceof Form)) fail('IllegalStateException', 'The item is in no form');
  owner.focusOn(vm, item);
  setCurrent(vm, owner);
}

function bestImageSize(vm: Vm, use: number): Size {
  const look = lookOf(vm);
  if (use === IMAGE_USES.ALERT) return { width: look.width, height: look.screen.height >> 2 };
  if (!Object.values(IMAGE_USES).includes(use)) fail('IllegalArgumentException');
  return { width: bestIconSide(look), height: bestIconSide(look) };
}

export const DISPLAY = libraryClass('javax.microedition.lcdui.Display', {
  state: Display,
  statics: {
    ...intsOf(IMAGE_USES),
    'int COLOR_BACKGROUND': 0,
    'int COLOR_FOREGROUND': 1,
    'int COLOR_HIGHLIGHTED_BACKGROUND': 2,
    'int COLOR_HIGHLIGHTED_FOREGROUND': 3,
    'int COLOR_BORDER': 4,
    'int COLOR_HIGHLIGHTED_BORDER': 5,
  },
  methods: {
    'static Display getDisplay(MIDlet)': (vm) => (vm.state(ONLY).display ??= vm.create(Display)),
    'Displayable getCurrent()': (vm) => vm.state(SHOWING).asked,
    'void setCurrent(Displayable?)': (vm, _, next) => display(vm, next),
    // Null is taken to mean whatever is there now.
    'void setCurrent(Alert, Displayable?)'(vm, _, alert, next) {
      if (next instanceof Alert)
        fail('IllegalArgumentException', 'An alert cannot follow an alert');
      showAlert(vm, alert, next);
    },
    'void setCurrentItem(Item)': (vm, _, item) => displayItem(vm, item),
    'int getBestImageWidth(int)': (vm, _, use) => bestImageSize(vm, use).width,
    'int getBestImageHeight(int)': (vm, _, use) => bestImageSize(vm, use).height,
    'void callSerially(Runnable)': (vm, _, task) =>
      post(vm, runSerially.frame({ task }), msUntilPainted(vm) + SERIAL_CALL_MS),
    'boolean isColor()': () => true,
    'int numColors()': () => 2 ** 16,
    'int numAlphaLevels()': () => 256,
    'int getColor(int)': (_vm, _, specifier) =>
      COLOURS[specifier] ?? fail('IllegalArgumentException'),
    'int getBorderStyle(boolean)': () => SOLID_STROKE,
    'boolean vibrate(int)'(vm, _, ms) {
      vibrate(vm, ms);
      return true;
    },
    'boolean flashBacklight(int)'(vm, _, ms) {
      flashBacklight(vm, ms);
      return true;
    },
  },
});
