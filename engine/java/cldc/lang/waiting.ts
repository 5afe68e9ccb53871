// `sleep`, `wait`, `notify` and interrupts.
import { fail } from '../../vm/errors';
import { routine, slot, type Vm } from '../../vm/library';
import type { JavaObject } from '../../vm/model';
import type { GreenThread } from '../../vm/thread';

const WAITING = slot('lang.waiting', () => ({
  /** The object that each thread waits on, the longest waiter first. */
  waiters: new Map<GreenThread, JavaObject>(),
  interrupted: new Set<GreenThread>(),
}));

export function throwIfInterrupted(vm: Vm): void {
  if (vm.state(WAITING).interrupted.delete(vm.threads.current)) fail('InterruptedException');
}

export function interrupt(vm: Vm, thread: GreenThread): void {
  vm.state(WAITING).interrupted.add(thread);
  vm.threads.unpark(thread);
}

export function forgetInterrupt(vm: Vm): void {
  vm.state(WAITING).interrupted.delete(vm.threads.current);
}

export const sleep = routine('Thread.sleep', (vm, { untilMs }: { untilMs: number }): void => {
  throwIfInterrupted(vm);
  if (vm.nowMs < untilMs) vm.threads.park(null, untilMs);
});

interface Wait {
  object: JavaObject;
  untilMs: number;
  /** How often the monitor had been entered. */
  entries: number;
  isOver: boolean;
  /** Then it returns even if interrupted, or the notification would be lost. */
  isNotified: boolean;
}

const waitOut = routine('Object.wait', (vm, wait: Wait): void => {
  const { waiters, interrupted } = vm.state(WAITING);
  const { current } = vm.threads;
  if (!wait.isOver) wait.isNotified = !waiters.has(current);
  wait.isOver ||= wait.isNotified || interrupted.has(current) || vm.nowMs >= wait.untilMs;
  if (!wait.isOver) vm.threads.park(null, wait.untilMs);
  waiters.delete(current);
  if (!vm.monitors.tryEnter(wait.object, wait.entries)) vm.threads.park(wait.object);
  if (!wait.isNotified) throwIfInterrupted(vm);
});

/** For ever, if `ms` is 0. */
export function waitOn(vm: Vm, object: JavaObject, ms: number): void {
  if (ms < 0) fail('IllegalArgumentException', 'timeout value is negative');
  vm.monitors.requireOwned(object);
  throwIfInterrupted(vm);
  vm.state(WAITING).waiters.set(vm.threads.current, object);
  const untilMs = ms === 0 ? Infinity : vm.nowMs + ms;
  waitOut(vm, {
    object,
    untilMs,
    entries: vm.monitors.release(object),
    isOver: false,
    isNotified: false,
  });
}

export function notify(vm: Vm, object: JavaObject, most: number): void {
  vm.monitors.requireOwned(object);
  const { waiters, interrupted } = vm.state(WAITING);
  vm.spend(waiters.size);
  const threads = [...waiters.keys()].filter(
    (thread) => waiters.get(thread) === object && !interrupted.has(thread),
  );
  for (const thread of threads.slice(0, most)) {
    waiters.delete(thread);
    vm.threads.unpark(thread);
  }
}
