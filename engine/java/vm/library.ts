// What the library is written with. A class is one declaration, and a method one entry in it.
import type { ArrayDataOf, ArrayOf, Given, GivenTo, ResultOf, TakenBy, TypeOf } from './signature';
import type {
  ClassObject,
  JavaArray,
  JavaClass,
  JavaObject,
  JavaString,
  PrimitiveData,
  StateClass,
  Throwable,
} from './model';
import type { Frame, GreenThread, RoutineFrame } from './thread';

/** The world round a VM. Parts of the library add what they need by augmenting this. */
export interface Host {
  /** A file of the JAR, by its path. It must not be changed. */
  entry(path: string): Uint8Array | null;
  /** A thread has died of this. */
  uncaught(error: Throwable): void;
}

export interface Threads {
  readonly current: GreenThread;
  /** Those that have not ended. */
  readonly all: readonly GreenThread[];
  /** Starts a thread in a routine: `threads.spawn(someRoutine.frame(state))`. */
  spawn(frame: Frame, object?: JavaObject): GreenThread;
  /**
   * Stops the current thread until `on` is woken or the time has come. A routine then runs again from
   * its top, and checks whether what it waited for has happened. Any other method returns `void`.
   */
  park(on: object | null, untilMs?: number): never;
  /** Wakes the threads that are parked on something. Urgent ones run before any other. */
  wake(on: object, isUrgent?: boolean): void;
  /** Wakes a thread, whatever it is parked on. */
  unpark(thread: GreenThread): void;
}

export interface Monitors {
  /** False if another thread has it: then `park` on the object, and try again. */
  tryEnter(object: JavaObject, times?: number): boolean;
  exit(object: JavaObject): void;
  /** Lets go of it altogether, and returns how often it had been entered. */
  release(object: JavaObject): number;
  requireOwned(object: JavaObject): void;
}

/** The VM, as the library sees it. */
export interface Vm {
  readonly host: Host;
  readonly threads: Threads;
  readonly monitors: Monitors;
  /** Virtual milliseconds since the VM began, with a fraction. */
  readonly nowMs: number;
  /** Work that grows with its input costs virtual time: about one unit for each element or pixel. */
  spend(fuel: number): void;
  spendMs(ms: number): void;
  /** Counts memory that the library takes for itself, before it takes it. May throw `OutOfMemoryError`. */
  allocate(bytes: number): void;
  /** Roughly: what was reachable when last measured, and what has been made since. */
  readonly usedBytes: number;
  /** Has the heap measured and weak references cleared, before this thread next runs. */
  requestCollection(): void;

  /** An instance of the library class that has this state, or of the one named. No constructor runs. */
  create<State extends JavaObject>(State: StateClass<State>, name?: string): State;
  string(text: string): JavaString;
  intern(text: string): JavaString;
  /** Of zeroes or nulls. */
  newArray<Element extends string>(element: Element, length: number): ArrayOf<Element>;
  /** Wraps the data, without a copy. An `Int8Array` makes a `byte[]`. */
  arrayOf<Data extends PrimitiveData>(data: Data): JavaArray<Data>;
  identityOf(object: JavaObject): number;
  /** The library's own state in this VM, made at first use. Snapshots keep it. */
  state<State extends object>(slot: Slot<State>): State;

  /** By its name with slashes. Throws `NoClassDefFoundError`. */
  classNamed(name: string): JavaClass;
  classObjectOf(type: JavaClass): ClassObject;
  /** Of the library class with this simple name. */
  isInstance(object: JavaObject | null, name: string): boolean;
  /** For a `catch`: the Java exception that was thrown. Anything else, a stop too, is thrown on. */
  caught(thrown: unknown): Throwable;

  // These run Java code, so the thread may stop in them. Use one as a method's last act, or in a routine.
  /** A virtual call. */
  call<const Signature extends string>(
    receiver: JavaObject,
    signature: Signature,
    ...values: GivenTo<Signature>
  ): ResultOf<Signature>;
  initialise(type: JavaClass): void;
  /** Initialises a class, and makes an instance by its constructor that takes nothing. */
  construct(type: JavaClass): JavaObject;
  /** Runs a routine's body. For `routine` alone. */
  perform<Result>(frame: RoutineFrame, body: () => Result): Result;
}

export interface Slot<State extends object> {
  name: string;
  make(): State;
}

/** Its name is kept in snapshots. */
export function slot<State extends object>(name: string, make: () => State): Slot<State> {
  return { name, make };
}

export interface Routine<State extends object, Result> {
  (vm: Vm, state: State): Result;
  frame(state: State): RoutineFrame;
}

/** By name, for a snapshot to go on from. */
export const ROUTINES = new Map<string, { body(vm: Vm, state: object): unknown }>();

/**
 * Library code that does more after something in which its thread may stop: a call of Java code,
 * another routine, or `park`. Its name and its state are kept in snapshots.
 *
 * To go on it is run again from its top, and the call that it stopped in returns, or throws, at once. So
 * it keeps its progress in `state`, and must reach that call again without repeating any effect or any
 * other such call. `finally` would run at a stop too: use `catch` and `vm.caught`.
 */
export function routine<State extends object, Result>(
  name: string,
  body: (vm: Vm, state: State) => Result,
): Routine<State, Result> {
  if (ROUTINES.has(name)) throw new Error(`Two routines are called ${name}.`);
  ROUTINES.set(name, { body });
  const frame = (state: State): RoutineFrame => ({ kind: 'routine', name, state, awaited: null });
  const run = (vm: Vm, state: State) => vm.perform(frame(state), () => body(vm, state));
  return Object.assign(run, { frame });
}

type Implementation<State, Signature> = Signature extends `${string}static ${string}`
  ? (vm: Vm, ...values: TakenBy<Signature>) => Given<TypeOf<Signature>>
  : (vm: Vm, self: State, ...values: TakenBy<Signature>) => Given<TypeOf<Signature>>;

type Static<Type extends string> = Type extends keyof ArrayDataOf | 'String'
  ? Given<Type>
  : (vm: Vm) => Given<Type>;

interface Declaration<State extends JavaObject, Methods extends string, Statics extends string> {
  kind?: 'interface' | 'abstract' | 'final';
  /** `Object`, if left out. */
  extends?: string;
  implements?: readonly string[];
  /** Its superclass's, if left out. */
  state?: StateClass<State>;
  /** Fields that Java code can reach, as `protected int count`: the state's property of that name. */
  fields?: readonly string[];
  /** As `int TOP`. An object is made by a function, when the class is initialised. */
  statics?: {
    [Signature in Statics]: string extends Signature ? number : Static<TypeOf<Signature>>;
  };
  /** Null for one that is abstract. */
  methods?: { [Signature in Methods]: Implementation<NoInfer<State>, Signature> | null };
}

export class LibraryClass {
  constructor(
    /** With slashes. */
    readonly name: string,
    readonly declaration: Omit<Declaration<JavaObject, never, never>, 'statics' | 'methods'> & {
      statics?: Record<string, unknown>;
      methods?: Record<string, unknown>;
    },
  ) {}

  /** Its methods with no bodies, for the interface that it implements. */
  get signatures(): Record<string, null> {
    return Object.fromEntries(
      Object.keys(this.declaration.methods ?? {}).map((signature) => [signature, null]),
    );
  }
}

/** Export it from any file of the library, alone or in an array, and the VM has it. */
export function libraryClass<
  State extends JavaObject = JavaObject,
  Methods extends string = never,
  Statics extends string = never,
>(name: string, declaration: Declaration<State, Methods, Statics>): LibraryClass {
  return new LibraryClass(name.replaceAll('.', '/'), declaration);
}
