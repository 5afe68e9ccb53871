// What the VM itself must do that can stop half way.
import { ACCESS } from './class-file';
import type { Cpu } from './cpu';
import { fail } from './errors';
import { routine, slot, type Vm } from './library';
import { INITIALISER } from './loader';
import { Throwable, type JavaClass, type JavaObject, type Method, type Value } from './model';
import type { GreenThread } from './thread';

/** These alone of all routines call methods that are not virtual. */
export const CPUS = new WeakMap<Vm, Cpu>();

function callDirectly(vm: Vm, method: Method, entry: 'code' | 'body', values: Value[]): unknown {
  return CPUS.get(vm)?.call(entry, method, entry, values);
}

/** The thread that is initialising each class, or that it has failed. */
export const INITIALISING = slot(
  'vm.initialising',
  () => new Map<JavaClass, GreenThread | 'failed'>(),
);

function asError(vm: Vm, thrown: Throwable): Throwable {
  if (vm.isInstance(thrown, 'Error')) return thrown;
  const error = vm.create(Throwable, 'ExceptionInInitializerError');
  const { type, message } = thrown;
  error.message = vm.string(message ? `${type.javaName}: ${message.text}` : type.javaName);
  return error;
}

/** As section 5.5 of the JVM specification has it. */
export const initialise = routine(
  'vm.initialise',
  (vm, state: { type: JavaClass; step: 'waiting' | 'superclass' | 'own' }): void => {
    const { type } = state;
    const initialising = vm.state(INITIALISING);
    if (state.step === 'waiting') {
      const by = initialising.get(type);
      if (type.isReady || by === vm.threads.current) return;
      if (by === 'failed')
        fail('NoClassDefFoundError', `${type.javaName} could not be initialised`);
      if (by) vm.threads.park(type);
      initialising.set(type, vm.threads.current);
      state.step = 'superclass';
    }
    try {
      if (state.step === 'superclass' && type.superclass) vm.initialise(type.superclass);
      state.step = 'own';
      const initialiser = type.methods.get(INITIALISER);
      if (initialiser) callDirectly(vm, initialiser, 'code', []);
      for (const make of type.staticMakers) make();
    } catch (thrown) {
      const error = asError(vm, vm.caught(thrown));
      initialising.set(type, 'failed');
      vm.threads.wake(type);
      throw error;
    }
    type.isReady = true;
    initialising.delete(type);
    vm.threads.wake(type);
  },
);

export const construct = routine(
  'vm.construct',
  (vm, state: { type: JavaClass; object: JavaObject; isInitialised: boolean }): JavaObject => {
    const { type, object } = state;
    const constructor = type.methods.get('<init>()V');
    if (!constructor || type.access & ACCESS.abstract)
      fail('InstantiationException', type.javaName);
    if (!state.isInitialised) vm.initialise(type);
    state.isInitialised = true;
    callDirectly(vm, constructor, 'code', [object]);
    return object;
  },
);

export const callHolding = routine(
  'vm.synchronized',
  (vm, state: { lock: JavaObject; method: Method; values: Value[]; isHeld: boolean }): unknown => {
    const { lock, method, values } = state;
    state.isHeld ||= vm.monitors.tryEnter(lock) || vm.threads.park(lock);
    let result;
    try {
      result = callDirectly(vm, method, 'body', values);
    } catch (thrown) {
      const error = vm.caught(thrown);
      vm.monitors.exit(lock);
      throw error;
    }
    vm.monitors.exit(lock);
    return result;
  },
);
