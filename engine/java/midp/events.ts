// The thread on which a MIDlet is called back, one event at a time.
import { routine, ROUTINES, slot, type Vm } from '../vm/library';
import type { JavaObject } from '../vm/model';
import type { GivenTo } from '../vm/signature';
import type { GreenThread, RoutineFrame } from '../vm/thread';

const EVENT_BYTES = 64;
/** Games expect no callback before `startApp` has returned, unless they stay in it. */
const START_UP = { patienceMs: 250, pollMs: 1 };

interface Events {
  /** The soonest first. */
  queue: { atMs: number; frame: RoutineFrame }[];
  thread: GreenThread | null;
  starter: GreenThread | null;
}

const EVENTS = slot<Events>('midp.events', () => ({ queue: [], thread: null, starter: null }));

function nextEvent(vm: Vm): RoutineFrame {
  const events = vm.state(EVENTS);
  const { queue, starter } = events;
  const isStarting = starter && !starter.parked && vm.threads.all.includes(starter);
  if (isStarting && vm.nowMs < START_UP.patienceMs)
    vm.threads.park(null, vm.nowMs + START_UP.pollMs);
  events.starter = null;
  const [first] = queue;
  if (!first || first.atMs > vm.nowMs) vm.threads.park(events, first?.atMs);
  queue.shift();
  return first.frame;
}

const loop = routine('midp.eventLoop', (vm, state: { current: RoutineFrame | null }): void => {
  for (;;) {
    const frame = (state.current ??= nextEvent(vm));
    try {
      vm.perform(frame, () => ROUTINES.get(frame.name)?.body(vm, frame.state));
    } catch (thrown) {
      vm.host.uncaught(vm.caught(thrown));
    }
    state.current = null;
  }
});

function enqueue(vm: Vm, frame: RoutineFrame, atMs: number, isUrgent: boolean): void {
  const events = vm.state(EVENTS);
  const { queue } = events;
  queue.splice(queue.findLastIndex((event) => event.atMs <= atMs) + 1, 0, { atMs, frame });
  events.thread ??= vm.threads.spawn(loop.frame({ current: null }));
  vm.threads.wake(events, isUrgent);
}

/** Has a routine run on the event thread: `post(vm, someRoutine.frame(state))`. */
export function post(vm: Vm, frame: RoutineFrame, delayMs = 0): void {
  vm.allocate(EVENT_BYTES);
  enqueue(vm, frame, vm.nowMs + delayMs, false);
}

/** For the player's input, which comes from outside any thread and goes before them all. */
export function postInput(vm: Vm, frame: RoutineFrame): void {
  enqueue(vm, frame, vm.nowMs, true);
}

/** Takes events back, so that a timer which is off keeps nothing awake. */
export function cancel(vm: Vm, isCancelled: (frame: RoutineFrame) => boolean): void {
  const events = vm.state(EVENTS);
  vm.spend(events.queue.length);
  events.queue = events.queue.filter(({ frame }) => !isCancelled(frame));
  vm.threads.wake(events);
}

const callBack = routine(
  'midp.call',
  (vm, call: { receiver: JavaObject; signature: string; values: readonly unknown[] }): void => {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- `postCall` has checked them.
    vm.call(call.receiver, call.signature, ...(call.values as GivenTo<string>));
  },
);

export function postCall<const Signature extends string>(
  vm: Vm,
  receiver: JavaObject,
  signature: Signature,
  ...values: GivenTo<Signature>
): void {
  post(vm, callBack.frame({ receiver, signature, values }));
}

/** What `act` posts goes before the events that are waiting, so that one key is answered before the next. */
export function postingFirst(vm: Vm, act: () => void): void {
  const events = vm.state(EVENTS);
  const waiting = events.queue;
  events.queue = [];
  try {
    act();
  } finally {
    const dueOf = ({ atMs }: { atMs: number }) => Math.max(atMs, vm.nowMs);
    events.queue = [...events.queue, ...waiting].sort((a, b) => dueOf(a) - dueOf(b));
  }
}

export function holdEventsFor(vm: Vm, starter: GreenThread): void {
  vm.state(EVENTS).starter = starter;
}
