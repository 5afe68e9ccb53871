import { fail } from '../../vm/errors';
import { libraryClass, routine, slot, type Vm } from '../../vm/library';
import { JavaObject, type JavaString } from '../../vm/model';
import type { GreenThread } from '../../vm/thread';
import { forgetInterrupt, interrupt, sleep, throwIfInterrupted } from './waiting';

const PRIORITY = { least: 1, usual: 5, most: 10 };
/** A yield is a short sleep, so that a loop which only yields costs the computer little. */
const YIELD_MS = 0.25;

class Thread extends JavaObject {
  target: JavaObject | null = null;
  name: JavaString | null = null;
  /** It is kept but changes nothing: every thread has an equal turn. */
  priority = PRIORITY.usual;
  /** Null until it is started. */
  green: GreenThread | null = null;
}

declare module '../../vm/signature' {
  interface JavaTypes {
    Thread: Thread;
  }
}

const NUMBERING = slot('lang.threadNumbers', () => ({ next: 0 }));

/** A thread that the library began has no object until a program asks for it. */
function currentThread(vm: Vm): Thread {
  const { current } = vm.threads;
  if (current.object instanceof Thread) return current.object;
  return (current.object = Object.assign(vm.create(Thread), {
    green: current,
    name: vm.string('main'),
  }));
}

function setUp(vm: Vm, self: Thread, target: JavaObject | null, name?: JavaString): void {
  self.target = target;
  self.name = name ?? vm.string(`Thread-${vm.state(NUMBERING).next++}`);
  self.priority = currentThread(vm).priority;
}

const isAlive = (vm: Vm, { green }: Thread) => green !== null && vm.threads.all.includes(green);

const run = routine('Thread.run', (vm, { thread }: { thread: Thread }) => {
  vm.call(thread, 'void run()');
  forgetInterrupt(vm);
});

const join = routine('Thread.join', (vm, { thread }: { thread: Thread }): void => {
  if (!isAlive(vm, thread)) return;
  throwIfInterrupted(vm);
  vm.threads.park(thread.green);
});

export const RUNNABLE = libraryClass('java.lang.Runnable', {
  kind: 'interface',
  methods: { 'void run()': null },
});

export const THREAD = libraryClass('java.lang.Thread', {
  implements: ['Runnable'],
  state: Thread,
  statics: {
    'int MIN_PRIORITY': PRIORITY.least,
    'int NORM_PRIORITY': PRIORITY.usual,
    'int MAX_PRIORITY': PRIORITY.most,
  },
  methods: {
    'new()': (vm, self) => setUp(vm, self, null),
    'new(StringRef)': (vm, self, name) => setUp(vm, self, null, name),
    'new(Runnable?)': (vm, self, target) => setUp(vm, self, target),
    'new(Runnable?, StringRef)': (vm, self, target, name) => setUp(vm, self, target, name),
    'static Thread currentThread()': currentThread,
    'static int activeCount()': (vm) => vm.threads.all.length,
    'static void yield()': (vm) => vm.threads.park(null, vm.nowMs + YIELD_MS),
    'static void sleep(long)'(vm, ms) {
      if (ms < 0n) fail('IllegalArgumentException', 'timeout value is negative');
      sleep(vm, { untilMs: vm.nowMs + Math.max(YIELD_MS, Number(ms)) });
    },
    'void start()'(vm, thread) {
      if (thread.green) fail('IllegalThreadStateException');
      thread.green = vm.threads.spawn(run.frame({ thread }), thread);
    },
    'void run()': (vm, { target }) => (target ? vm.call(target, 'void run()') : undefined),
    'void interrupt()'(vm, self) {
      if (self.green && isAlive(vm, self)) interrupt(vm, self.green);
    },
    // Any thread may change any other.
    'void checkAccess()': () => {},
    'boolean isAlive()': isAlive,
    'void join()': (vm, thread) => join(vm, { thread }),
    'int getPriority()': (_, self) => self.priority,
    'void setPriority(int)'(_, self, priority) {
      if (priority < PRIORITY.least || priority > PRIORITY.most) fail('IllegalArgumentException');
      self.priority = priority;
    },
    'String getName()': (_, self) => self.name,
    'String toString()': (_, { name, priority }) => `Thread[${name?.text},${priority}]`,
  },
});
