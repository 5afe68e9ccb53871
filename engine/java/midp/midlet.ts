// A MIDlet's life. It is never paused: while the phone is, its time stands still.
import { throwableClass } from '../cldc/lang/throwables';
import { fail } from '../vm/errors';
import { libraryClass, routine, slot, type Vm } from '../vm/library';
import type { JavaObject } from '../vm/model';
import { holdEventsFor, postCall } from './events';

/** What `checkPermission` answers. */
const DENIED = 0;

interface Life {
  midlet: JavaObject | null;
  isPaused: boolean;
  hasEnded: boolean;
  /** What kept it from starting. */
  failure: JavaObject | null;
  /** It has shown something, and so goes on even if `startApp` then throws. */
  hasScreen: boolean;
}

export const LIFE = slot<Life>('midp.life', () => ({
  midlet: null,
  isPaused: false,
  hasEnded: false,
  failure: null,
  hasScreen: false,
}));

const start = routine('midp.start', (vm, state: { className: string; made: JavaObject | null }) => {
  const life = vm.state(LIFE);
  try {
    state.made ??= vm.construct(vm.classNamed(state.className));
    if (!vm.isInstance(state.made, 'MIDlet'))
      fail('ClassCastException', `${state.className} is no MIDlet`);
    if (!life.hasEnded) vm.call(state.made, 'void startApp()');
  } catch (thrown) {
    const error = vm.caught(thrown);
    if (!life.hasScreen) Object.assign(life, { hasEnded: true, failure: error });
    throw error;
  }
});

/** On a thread of its own, since many games never return from `startApp`. */
export function launch(vm: Vm, className: string): void {
  holdEventsFor(vm, vm.threads.spawn(start.frame({ className, made: null })));
}

function resume(vm: Vm, midlet: JavaObject): void {
  const life = vm.state(LIFE);
  if (life.isPaused) postCall(vm, midlet, 'void startApp()');
  life.isPaused = false;
}

/** There is no list of running programs to go back from, so a MIDlet that paused itself goes on at a key. */
export function resumeIfPaused(vm: Vm): void {
  const { midlet } = vm.state(LIFE);
  if (midlet) resume(vm, midlet);
}

export const MIDLET = libraryClass('javax.microedition.midlet.MIDlet', {
  kind: 'abstract',
  methods: {
    'protected new()': (vm, self) => void (vm.state(LIFE).midlet ??= self),
    'protected abstract void startApp()': null,
    'protected abstract void pauseApp()': null,
    'protected abstract void destroyApp(boolean)': null,
    'void notifyDestroyed()': (vm) => void (vm.state(LIFE).hasEnded = true),
    'void notifyPaused()': (vm) => void (vm.state(LIFE).isPaused = true),
    'void resumeRequest()': resume,
    'String getAppProperty(String)': (vm, _, name) => vm.host.appProperty(name),
    'int checkPermission(String?)': () => DENIED,
    'boolean platformRequest(String)': (_vm, _, address) =>
      address === '' ? false : fail('ConnectionNotFoundException', 'No signal'),
  },
});

export const STATE_CHANGE_EXCEPTION = throwableClass(
  'javax.microedition.midlet.MIDletStateChangeException',
  'Exception',
);
