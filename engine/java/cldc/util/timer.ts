// A timer has a thread only while it has tasks, since many games make timers and never cancel them.
import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { currentTimeMs } from '../host';
import { forgetInterrupt } from '../lang/waiting';
import type { JavaDate } from './date';

/** Lets threads whose tasks were cancelled at once end as fast as a loop can start them. */
const THREAD_START_MS = 0.05;
const LATEST_TIME = 2n ** 63n - 1n;

interface Repetition {
  periodMs: number;
  /** Each run is timed from when the last was due, and not from when it began. */
  isFixedRate: boolean;
}

class TimerTask extends JavaObject {
  stage: 'new' | 'scheduled' | 'over' = 'new';
  timer: Timer | null = null;
  /** Dates, of its next run and of its latest. */
  dueMs = 0;
  lastDueMs = 0;
  repetition: Repetition | null = null;
}

class Timer extends JavaObject {
  /** The soonest first. Its thread parks on this. */
  tasks: TimerTask[] = [];
  hasThread = false;
  isCancelled = false;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    TimerTask: TimerTask;
  }
}

function enqueue(vm: Vm, { tasks }: Timer, task: TimerTask): void {
  vm.spend(tasks.length);
  tasks.splice(tasks.findLastIndex(({ dueMs }) => dueMs <= task.dueMs) + 1, 0, task);
}

/** Returns whether that has prevented a run. */
function cancel(vm: Vm, task: TimerTask): boolean {
  const wasScheduled = task.stage === 'scheduled';
  task.stage = 'over';
  const tasks = task.timer?.tasks ?? [];
  const place = tasks.indexOf(task);
  vm.spend(tasks.length);
  if (place >= 0) tasks.splice(place, 1);
  if (place === 0) vm.threads.wake(tasks);
  return wasScheduled;
}

/** Parks until a task is due. Null if the timer has none. */
function takeNext(vm: Vm, timer: Timer): TimerTask | null {
  const [task] = timer.tasks;
  if (!task) return null;
  const nowMs = currentTimeMs(vm);
  if (task.dueMs > nowMs) vm.threads.park(timer.tasks, task.dueMs - vm.host.startMs);
  task.lastDueMs = task.dueMs;
  if (task.repetition) {
    const { isFixedRate, periodMs } = task.repetition;
    timer.tasks.shift();
    task.dueMs = (isFixedRate ? task.dueMs : nowMs) + periodMs;
    enqueue(vm, timer, task);
  } else {
    cancel(vm, task);
  }
  return task;
}

const serve = routine('Timer.run', (vm, state: { timer: Timer; running: TimerTask | null }) => {
  while ((state.running ??= takeNext(vm, state.timer))) {
    try {
      vm.call(state.running, 'void run()');
    } catch (thrown) {
      // As on phones, a task that fails takes no other with it.
      vm.host.uncaught(vm.caught(thrown));
      cancel(vm, state.running);
    }
    state.running = null;
  }
  state.timer.hasThread = false;
  forgetInterrupt(vm);
});

function schedule(
  vm: Vm,
  timer: Timer,
  task: TimerTask,
  dueMs: number,
  repetition: Repetition | null = null,
): void {
  if (timer.isCancelled) fail('IllegalStateException', 'Timer already cancelled.');
  if (task.stage !== 'new') fail('IllegalStateException', 'Task already scheduled or cancelled');
  if (!timer.hasThread) {
    vm.spendMs(THREAD_START_MS);
    vm.threads.spawn(serve.frame({ timer, running: null }));
    timer.hasThread = true;
  }
  task.stage = 'scheduled';
  Object.assign(task, { timer, dueMs, lastDueMs: dueMs, repetition });
  enqueue(vm, timer, task);
  vm.threads.wake(timer.tasks);
}

function after(vm: Vm, delay: bigint): number {
  if (delay < 0n) fail('IllegalArgumentException', 'Negative delay.');
  return at({ time: BigInt(currentTimeMs(vm)) + delay });
}

function at({ time }: Pick<JavaDate, 'time'>): number {
  if (time < 0n || time > LATEST_TIME) fail('IllegalArgumentException', 'Illegal execution time.');
  return Number(time);
}

function every(period: bigint, isFixedRate: boolean): Repetition {
  if (period <= 0n) fail('IllegalArgumentException', 'Non-positive period.');
  return { periodMs: Number(period), isFixedRate };
}

export const TIMER_TASK = libraryClass('java.util.TimerTask', {
  kind: 'abstract',
  implements: ['Runnable'],
  state: TimerTask,
  methods: {
    'protected new()': () => {},
    'void run()': null,
    'boolean cancel()': cancel,
    'long scheduledExecutionTime()': (_, self) => BigInt.asIntN(64, BigInt(self.lastDueMs)),
  },
});

export const TIMER = libraryClass('java.util.Timer', {
  state: Timer,
  methods: {
    'new()': () => {},
    'void schedule(TimerTask, long)': (vm, self, task, delay) =>
      schedule(vm, self, task, after(vm, delay)),
    'void schedule(TimerTask, Date)': (vm, self, task, date) => schedule(vm, self, task, at(date)),
    'void schedule(TimerTask, long, long)': (vm, self, task, delay, period) =>
      schedule(vm, self, task, after(vm, delay), every(period, false)),
    'void schedule(TimerTask, Date, long)': (vm, self, task, date, period) =>
      schedule(vm, self, task, at(date), every(period, false)),
    'void scheduleAtFixedRate(TimerTask, long, long)': (vm, self, task, delay, period) =>
      schedule(vm, self, task, after(vm, delay), every(period, true)),
    'void scheduleAtFixedRate(TimerTask, Date, long)': (vm, self, task, date, period) =>
      schedule(vm, self, task, at(date), every(period, true)),
    'void cancel()'(vm, self) {
      self.isCancelled = true;
      self.tasks.length = 0;
      vm.threads.wake(self.tasks);
    },
  },
});
