// Objects, classes and methods as the running VM holds them.
import type { Bytecode } from './class-file';
import type { MethodType } from './descriptor';

/** A `long` is a bigint. Every other primitive is a number, `boolean` too. */
export type Value = number | bigint | JavaObject | null;

/** `depth` is how much of JavaScript's stack is in use. An instance method's receiver follows it. */
export type Code = (depth: number, ...values: Value[]) => Value | undefined;

/**
 * Library classes extend this to keep their state in named properties. Those may hold only what a
 * snapshot can: primitives, Java objects, and plain objects, arrays, maps, sets and typed arrays.
 */
export class JavaObject {
  /** On the prototype, with the virtual methods. */
  declare readonly type: JavaClass;
  /** Its identity hash, from when that was first asked for. */
  declare identity?: number;
}

export class JavaString extends JavaObject {
  text = '';
}

export class Throwable extends JavaObject {
  message: JavaString | null = null;
}

/** A `java.lang.Class`. */
export class ClassObject extends JavaObject {
  declare represents: JavaClass;
}

/** The collector clears `referent` once nothing else holds it. */
export class WeakHolder extends JavaObject {
  referent: JavaObject | null = null;
}

export type PrimitiveData =
  Int8Array | Int16Array | Uint16Array | Int32Array | BigInt64Array | Float32Array | Float64Array;

export type ArrayData = PrimitiveData | (JavaObject | null)[];

export class JavaArray<Data extends ArrayData = ArrayData> extends JavaObject {
  declare readonly data: Data;
}

export type StateClass<State extends JavaObject = JavaObject> = new () => State;

export interface Field {
  owner: JavaClass;
  /** Its name and descriptor, as `count:I`. */
  key: string;
  descriptor: string;
  isStatic: boolean;
  /** The property that holds it. For a JAR's field this is a number after a letter, never its name. */
  property: string;
  /** A static's value before its class is initialised. */
  initial(): Value;
}

export class Method {
  /** Its name and descriptor, as `read([B)I`. */
  readonly key: string;
  /** What callers run. Both are stubs until the first call. */
  code: Code;
  /** The same without taking the monitor. */
  body: Code;

  constructor(
    readonly owner: JavaClass,
    readonly name: string,
    readonly descriptor: string,
    readonly type: MethodType,
    readonly access: number,
    /** Null for a method that is abstract. */
    readonly source: Bytecode | { native: Native } | null,
    private readonly link: (method: Method) => void,
  ) {
    this.key = name + descriptor;
    this.code = (...values) => this.linked().code(...values);
    this.body = (...values) => this.linked().body(...values);
  }

  private isLinked = false;

  linked(): this {
    if (!this.isLinked) this.link(this);
    this.isLinked = true;
    return this;
  }
}

/** A library method, and how its parameters are spelt in its signature. */
export interface Native {
  run: unknown;
  parameters: readonly string[];
}

export class JavaClass {
  /** Itself, and all that it extends or implements. */
  readonly supertypes: Set<JavaClass>;
  /** Itself and its superclasses, the nearest first. */
  readonly lineage: readonly JavaClass[];
  /** Those that it declares, by key. */
  readonly fields = new Map<string, Field>();
  readonly methods = new Map<string, Method>();
  statics: Record<string, Value> = {};
  /** A library class's statics that are objects. */
  readonly staticMakers: (() => void)[] = [];
  /** It has been initialised, or needs none. */
  isReady = false;
  /** Made when it first has an instance. */
  Instance: (new (data?: ArrayData) => JavaObject) | undefined;
  classObject: ClassObject | undefined;

  constructor(
    /** With slashes. An array's is its descriptor. */
    readonly name: string,
    readonly access: number,
    readonly superclass: JavaClass | null,
    readonly interfaces: readonly JavaClass[],
    readonly State: StateClass,
    /** For an array of objects. */
    readonly element: JavaClass | null = null,
  ) {
    this.lineage = [this, ...(superclass?.lineage ?? [])];
    const parents = superclass ? [superclass, ...interfaces] : interfaces;
    this.supertypes = new Set([this, ...parents.flatMap(({ supertypes }) => [...supertypes])]);
  }

  /** With dots, as `Class.getName` gives it. */
  get javaName(): string {
    return this.name.replaceAll('/', '.');
  }

  /** Those of an instance, the inherited first. */
  get instanceFields(): Field[] {
    const own = [...this.fields.values()].filter(({ isStatic }) => !isStatic);
    return [...(this.superclass?.instanceFields ?? []), ...own];
  }

  isSubtypeOf(other: JavaClass): boolean {
    if (this === other || this.supertypes.has(other)) return true;
    return (
      this.element !== null && other.element !== null && this.element.isSubtypeOf(other.element)
    );
  }

  findField(key: string): Field | undefined {
    return (
      this.fields.get(key) ??
      [...this.supertypes].find(({ fields }) => fields.has(key))?.fields.get(key)
    );
  }

  /** In a superclass if it can, and else in an interface. */
  findMethod(key: string): Method | undefined {
    const has = ({ methods }: JavaClass) => methods.has(key);
    return (this.lineage.find(has) ?? [...this.supertypes].find(has))?.methods.get(key);
  }
}
