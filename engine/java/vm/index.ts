import type { Linkage } from './compiler/step';
import { Types } from './compiler/types';
import { construct, CPUS, initialise } from './core-routines';
import { Cpu } from './cpu';
import { fail, JavaError } from './errors';
import { DATA_CLASSES, Heap, type HeapState } from './heap';
import { Instances } from './instances';
import type { Host, Slot, Vm } from './library';
import type { LibraryIndex } from './library-index';
import { BYTECODES_PER_MS } from './limits';
import { Loader } from './loader';
import {
  JavaObject,
  Throwable,
  type ClassObject,
  type JavaArray,
  type JavaClass,
  type JavaString,
  type PrimitiveData,
  type StateClass,
} from './model';
import { MonitorTable, type MonitorState } from './monitors';
import { fromJava, toJava } from './natives';
import { OBJECT_BYTES } from './reach';
import { Runtime } from './runtime';
import { Scheduler, type SchedulerState } from './scheduler';
import type { ArrayOf, GivenTo, ResultOf } from './signature';
import { Copies } from './snapshot-copies';
import type { VmSnapshot } from './snapshot-format';
import { SnapshotReader } from './snapshot-reader';
import { SnapshotWriter } from './snapshot-writer';
import { classStatesOf, restoreClassStates, type ClassState } from './statics';
import type { GreenThread, RoutineFrame } from './thread';

/** A library object's own state is not counted property by property. */
const LIBRARY_OBJECT_BYTES = 2 * OBJECT_BYTES;
/** So that asking for it again and again cannot hold the phone up. */
const FUEL_PER_THING_MEASURED = 100;
/** Throwing is slow for the engine, so it is slow for the program too. */
const FUEL_PER_THROW = 1000;
/** Keeps fuel a small integer. It is seconds of virtual time. */
const DEEPEST_DEBT = -(2 ** 29);

/** All that a snapshot keeps. */
interface World {
  threads: SchedulerState;
  monitors: MonitorState;
  heap: HeapState;
  slots: [name: string, state: object][];
  classes: ClassState[];
}

/** A Java machine with no clock of its own. Between any two runs it can be copied, and put back. */
export class VirtualMachine implements Vm {
  readonly threads: Scheduler;
  readonly monitors: MonitorTable;
  private readonly cpu = new Cpu();
  private readonly instances = new Instances();
  private readonly copies = new Copies();
  private readonly loader: Loader;
  private readonly heap: Heap;
  private readonly linkage: Linkage;
  private readonly runtime: Runtime;
  private slots = new Map<string, object>();

  constructor(
    private readonly library: LibraryIndex,
    readonly host: Host,
    bytecodesPerMs = BYTECODES_PER_MS,
  ) {
    const { cpu, instances } = this;
    const loader = (this.loader = new Loader(library, {
      entry: (path) => host.entry(path),
      link: (method) => this.runtime.link(method),
      valueOf: (declared) => {
        if (typeof declared === 'string') return this.heap.constant(declared);
        return toJava(
          this,
          typeof declared === 'function' ? Reflect.apply(declared, undefined, [this]) : declared,
        );
      },
    }));
    this.heap = new Heap(cpu, loader, instances);
    this.linkage = { loader, instances, heap: this.heap, types: new Types(loader) };
    this.threads = new Scheduler(cpu, bytecodesPerMs, (thread) => this.runSlice(thread));
    this.monitors = new MonitorTable(this.threads);
    this.runtime = new Runtime(this, cpu, this.threads, this.monitors, this.linkage);
    CPUS.set(this, cpu);
  }

  get nowMs(): number {
    return this.threads.nowMs;
  }

  get usedBytes(): number {
    return this.heap.state.usedBytes;
  }

  snapshot(copies = this.copies): VmSnapshot {
    return new SnapshotWriter(this.heap, copies).write(this.world());
  }

  /** Compiled code is kept, since nothing in it depends on the state. */
  restore(snapshot: VmSnapshot): void {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Stored bytes are checked by their sum.
    const world = new SnapshotReader(this.linkage, this.copies, snapshot).read() as World;
    this.threads.state = world.threads;
    this.monitors.state = world.monitors;
    this.heap.state = world.heap;
    this.slots = new Map(world.slots);
    restoreClassStates(this.loader, world.classes);
  }

  spend(fuel: number): void {
    this.cpu.fuel = Math.max(DEEPEST_DEBT, this.cpu.fuel - Math.ceil(Math.max(0, fuel))) | 0;
  }

  spendMs(ms: number): void {
    this.spend(ms * this.threads.fuelPerMs);
  }

  allocate(bytes: number): void {
    this.heap.count(bytes);
  }

  requestCollection(): void {
    this.heap.state.isMeasureAsked = true;
  }

  create<State extends JavaObject>(State: StateClass<State>, name?: string): State {
    const { library } = this;
    this.allocate(LIBRARY_OBJECT_BYTES);
    return this.heap.make(
      this.classNamed(name ? library.fullNameOf(name) : library.nameOfState(State)),
      State,
    );
  }

  string(text: string): JavaString {
    this.allocate(OBJECT_BYTES + 2 * text.length);
    return this.heap.makeString(text);
  }

  intern(text: string): JavaString {
    this.allocate(OBJECT_BYTES + 2 * text.length);
    return this.heap.intern(text);
  }

  newArray<Element extends string>(element: Element, length: number): ArrayOf<Element> {
    const type = this.classNamed(`[${this.library.descriptorOf(element)}`);
    this.allocate(this.heap.bytesOfArrays(type, [length]));
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The class follows from the same name.
    return this.heap.makeArrays(type, [length]) as ArrayOf<Element>;
  }

  arrayOf<Data extends PrimitiveData>(data: Data): JavaArray<Data> {
    const [name = ''] = [...DATA_CLASSES].find(([, Class]) => data instanceof Class) ?? [];
    this.allocate(LIBRARY_OBJECT_BYTES + data.byteLength);
    return this.heap.wrap(this.classNamed(name), data);
  }

  identityOf(object: JavaObject): number {
    return this.heap.identityOf(object);
  }

  state<State extends object>(slot: Slot<State>): State {
    if (!this.slots.has(slot.name)) this.slots.set(slot.name, slot.make());
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- Only this slot's `make` fills its name.
    return this.slots.get(slot.name) as State;
  }

  classNamed(name: string): JavaClass {
    return this.loader.load(name);
  }

  classObjectOf(type: JavaClass): ClassObject {
    return this.heap.classObjectOf(type);
  }

  isInstance(object: JavaObject | null, name: string): boolean {
    return object?.type.isSubtypeOf(this.loader.loadLibraryClass(name)) ?? false;
  }

  caught(thrown: unknown): Throwable {
    if (!(thrown instanceof Throwable || thrown instanceof JavaError)) throw thrown;
    this.spend(FUEL_PER_THROW);
    if (thrown instanceof Throwable) return thrown;
    const error = this.heap.make(this.loader.loadLibraryClass(thrown.name), Throwable);
    if (thrown.message !== null) error.message = this.heap.makeString(thrown.message);
    return error;
  }

  call<const Signature extends string>(
    receiver: JavaObject,
    signature: Signature,
    ...values: GivenTo<Signature>
  ): ResultOf<Signature> {
    const key = this.library.keyOf(signature);
    const method =
      this.instances.virtualsOf(receiver.type).get(key) ??
      fail('IncompatibleClassChangeError', key);
    const given: readonly unknown[] = values;
    const result = this.cpu.call(key, method, 'code', [
      receiver,
      ...given.map((value) => toJava(this, value)),
    ]);
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- The verifier holds the method to it.
    return fromJava(this, signature, result) as ResultOf<Signature>;
  }

  initialise(type: JavaClass): void {
    initialise(this, { type, step: 'waiting' });
  }

  construct(type: JavaClass): JavaObject {
    this.allocate(LIBRARY_OBJECT_BYTES);
    return construct(this, {
      type,
      object: this.heap.make(type, JavaObject),
      isInitialised: false,
    });
  }

  perform<Result>(frame: RoutineFrame, body: () => Result): Result {
    return this.cpu.perform(frame, body);
  }

  private world(): World {
    return {
      threads: this.threads.state,
      monitors: this.monitors.state,
      heap: this.heap.state,
      slots: [...this.slots].sort(([a], [b]) => (a < b ? -1 : 1)),
      classes: classStatesOf(this.loader),
    };
  }

  private runSlice(thread: GreenThread): boolean {
    const hasEnded = this.runtime.runSlice(thread);
    if (this.heap.isMeasureDue)
      this.spend(FUEL_PER_THING_MEASURED * this.heap.measure(this.world()));
    return hasEnded;
  }
}
