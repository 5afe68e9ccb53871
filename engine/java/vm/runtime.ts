import { ACCESS, type Bytecode } from './class-file';
import { CompiledMethod } from './compiler';
import { throwersOf } from './compiler/helpers';
import type { Linkage } from './compiler/step';
import { callHolding, initialise, INITIALISING } from './core-routines';
import { deliver, type Cpu, type Outcome } from './cpu';
import { fail, JavaError, STOP } from './errors';
import { ROUTINES, type Vm } from './library';
import { MAX_FRAMES } from './limits';
import {
  JavaObject,
  type Code,
  type JavaArray,
  type JavaClass,
  type Method,
  type Throwable,
} from './model';
import type { MonitorTable } from './monitors';
import { bindNative, toJava } from './natives';
import type { Scheduler } from './scheduler';
import type { Frame, GreenThread, MethodFrame } from './thread';

const NOTHING: Outcome = { value: undefined };

/** Runs methods: it links them, serves their compiled code, and goes on from a thread's frames. */
export class Runtime {
  private readonly compiled = new Map<Method, CompiledMethod>();
  private readonly scope;
  private busySlices = 0;

  constructor(
    private readonly vm: Vm,
    private readonly cpu: Cpu,
    private readonly scheduler: Scheduler,
    readonly monitors: MonitorTable,
    private readonly linkage: Linkage,
  ) {
    this.scope = { ...throwersOf(cpu), cpu, heap: linkage.heap, runtime: this };
  }

  link(method: Method): void {
    method.body = this.bodyOf(method);
    method.code = method.access & ACCESS.synchronized ? this.synchronized(method) : method.body;
  }

  /** Runs a thread's frames, the innermost first, until it stops. Returns whether it has ended. */
  runSlice(thread: GreenThread): boolean {
    let outcome = NOTHING;
    for (let frame = thread.frames.pop(); frame; frame = thread.frames.pop()) {
      outcome = this.outcomeOf(frame, outcome);
      if (!this.cpu.isStopping) continue;
      thread.frames.push(...this.cpu.takeUnwound());
      if (this.cpu.fuel < 0) this.noteBusySlice();
      if (thread.parked || !this.hasOverflowed(thread)) return false;
      thread.frames.pop();
      outcome = { thrown: this.caught(new JavaError('StackOverflowError', null)) };
    }
    this.monitors.releaseAll(thread);
    if ('thrown' in outcome) this.vm.host.uncaught(this.caught(outcome.thrown));
    return true;
  }

  // Compiled code calls these.

  caught(thrown: unknown): Throwable {
    return this.vm.caught(thrown);
  }

  /** Where a method handles an exception that came at a pc. If it does not, this throws it on. */
  handlerOf(method: Method, pc: number, error: Throwable): number {
    const catches = (name: string | null) =>
      name === null || error.type.lineage.some((type) => type.name === name);
    const handler = this.bytecodeOf(method).handlers.find(
      ({ from, to, className }) => from <= pc && pc < to && catches(className),
    );
    if (!handler) throw error;
    return handler.target;
  }

  /** Returns whether the method must stop, for the class to be initialised above it. */
  beginInitialising(type: JavaClass): boolean {
    if (this.vm.state(INITIALISING).get(type) === this.scheduler.current) return false;
    this.cpu.unwind(initialise.frame({ type, step: 'waiting' }));
    return true;
  }

  enterMonitor(object: JavaObject): boolean {
    if (this.monitors.tryEnter(object)) return true;
    this.scheduler.markParked(object);
    return false;
  }

  /** Null if the method must stop, for the heap to be measured first. */
  newArrays(type: JavaClass, lengths: number[]): JavaArray | null {
    const { heap } = this.linkage;
    const bytes = heap.bytesOfArrays(type, lengths);
    if (!heap.canDecide(bytes)) return null;
    heap.count(bytes);
    return heap.makeArrays(type, lengths);
  }

  private bodyOf(method: Method): Code {
    const { source, owner, name } = method;
    if (!source) return () => fail('AbstractMethodError', `${owner.javaName}.${name}`);
    if ('native' in source) return bindNative(this.vm, this.cpu, method, source.native);
    try {
      return this.compiledOf(method).compile();
    } catch (error) {
      if (!(error instanceof JavaError)) throw error;
      return () => fail('VerifyError', error.message);
    }
  }

  /** A library method that calls no Java code cannot be interrupted, so it only waits for the monitor. */
  private synchronized(method: Method): Code {
    const { vm, cpu, monitors } = this;
    const isNative = method.source !== null && 'native' in method.source;
    return (depth, ...values) => {
      const lock = method.access & ACCESS.static ? vm.classObjectOf(method.owner) : values[0];
      if (!(lock instanceof JavaObject)) return fail('NullPointerException');
      if (isNative && monitors.isOpenTo(lock)) return method.body(depth, ...values);
      cpu.depth = depth;
      try {
        return toJava(vm, callHolding(vm, { lock, method, values, isHeld: false }));
      } catch (thrown) {
        if (thrown !== STOP) throw thrown;
        return 0;
      }
    };
  }

  private bytecodeOf({ source, key }: Method): Bytecode {
    if (source && 'bytes' in source) return source;
    throw new Error(`${key} has no bytecode.`);
  }

  private compiledOf(method: Method): CompiledMethod {
    const known = this.compiled.get(method);
    if (known) return known;
    const { linkage } = this;
    const context = { ...linkage, method, bytecode: this.bytecodeOf(method), constants: new Map() };
    const compiled = new CompiledMethod(context, this.scope);
    this.compiled.set(method, compiled);
    return compiled;
  }

  /** A program that is this busy is about to be optimised. It is rehearsed ever more seldom. */
  private noteBusySlice(): void {
    if (!Number.isInteger(Math.log2(++this.busySlices))) return;
    for (const method of this.compiled.values()) method.rehearse();
  }

  private hasOverflowed({ frames }: GreenThread): boolean {
    const inAll = this.scheduler.all.reduce((sum, thread) => sum + thread.frames.length, 0);
    return frames.length > MAX_FRAMES.ofThread || inAll > MAX_FRAMES.inAll;
  }

  /** `inner` is how the frame that was above this one has ended. */
  private outcomeOf(frame: Frame, inner: Outcome): Outcome {
    this.cpu.depth = 0;
    try {
      return { value: this.resume(frame, inner) };
    } catch (thrown) {
      return thrown === STOP ? NOTHING : { thrown: this.caught(thrown) };
    }
  }

  private resume(frame: Frame, inner: Outcome): unknown {
    switch (frame.kind) {
      case 'method':
        return this.resumeMethod(frame, inner);
      case 'call':
        deliver(inner);
        return frame.method[frame.entry](0, ...frame.values);
      case 'routine': {
        const routine = ROUTINES.get(frame.name);
        if (!routine) throw new Error(`There is no routine ${frame.name}.`);
        return this.cpu.resumeRoutine(frame, () => routine.body(this.vm, frame.state), inner);
      }
    }
  }

  private resumeMethod(frame: MethodFrame, inner: Outcome): unknown {
    const compiled = this.compiledOf(frame.method);
    const stop = compiled.stopPointAt(frame.isCalling ? ~frame.pc : frame.pc);
    if ('thrown' in inner) {
      const error = this.caught(inner.thrown);
      frame.pc = this.handlerOf(frame.method, frame.pc, error);
      frame.stack = [error];
    } else if (frame.isCalling) {
      const { pc = 0, slots = 0 } = stop.after ?? {};
      frame.pc = pc;
      if (slots > 0) frame.stack.push(toJava(this.vm, inner.value));
    }
    return compiled.resume(frame, stop);
  }
}
