import { fail } from '../../vm/errors';
import { libraryClass, routine, slot } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { post } from '../events';
import { setCurrent } from './current';
import { SHOWING } from './displayable';
import { msUntilPainted } from './painting';

/** So that a loop made of such calls lets time pass. */
const SERIAL_CALL_MS = 0.5;
const LONGEST_VIBRATION_MS = 3000;
const LONGEST_FLASH_MS = 5000;

/** By the constants from `COLOR_BACKGROUND`. They cannot follow the handset, which may be swapped. */
const COLOURS = [0xffffff, 0x000000, 0x1f5fd0, 0xffffff, 0x808080, 0x1f5fd0];
const SOLID_STROKE = 0;

class Display extends JavaObject {}

const ONLY = slot<{ display: Display | null }>('lcdui.display', () => ({ display: null }));

export const BACKLIGHT = slot('lcdui.backlight', () => ({ untilMs: 0 }));

const doNothing = routine('Display.flashEnd', (_vm, _: object) => {});

const runSerially = routine('Display.callSerially', (vm, { task }: { task: JavaObject }) =>
  vm.call(task, 'void run()'),
);

function requireDuration(ms: number): number {
  return ms >= 0 ? ms : fail('IllegalArgumentException');
}

export const DISPLAY = libraryClass('javax.microedition.lcdui.Display', {
  state: Display,
  statics: {
    'int LIST_ELEMENT': 1,
    'int CHOICE_GROUP_ELEMENT': 2,
    'int ALERT': 3,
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
    'void setCurrent(Displayable?)': (vm, _, next) => void (next && setCurrent(vm, next)),
    'void callSerially(Runnable)': (vm, _, task) =>
      post(vm, runSerially.frame({ task }), msUntilPainted(vm) + SERIAL_CALL_MS),
    'boolean isColor()': () => true,
    'int numColors()': () => 2 ** 16,
    'int numAlphaLevels()': () => 256,
    'int getColor(int)': (_vm, _, specifier) =>
      COLOURS[specifier] ?? fail('IllegalArgumentException'),
    'int getBorderStyle(boolean)': () => SOLID_STROKE,
    'boolean vibrate(int)'(vm, _, ms) {
      if (requireDuration(ms) > 0) vm.host.vibrate(Math.min(ms, LONGEST_VIBRATION_MS));
      return true;
    },
    'boolean flashBacklight(int)'(vm, _, ms) {
      vm.state(BACKLIGHT).untilMs = vm.nowMs + Math.min(requireDuration(ms), LONGEST_FLASH_MS);
      // An event keeps frames coming for as long as it flashes.
      post(vm, doNothing.frame({}), vm.state(BACKLIGHT).untilMs - vm.nowMs);
      return true;
    },
  },
});
