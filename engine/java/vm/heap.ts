import type { Cpu } from './cpu';
import { fail } from './errors';
import type { Instances } from './instances';
import { MAX_HEAP_BYTES } from './limits';
import { STRING, type Loader } from './loader';
import {
  ClassObject,
  type JavaArray,
  JavaString,
  WeakHolder,
  type ArrayData,
  type JavaClass,
  type JavaObject,
  type PrimitiveData,
  type StateClass,
} from './model';
import { OBJECT_BYTES, reachableFrom, SLOT_BYTES } from './reach';

/** A full heap is measured again only after this much more, since the walk is slow. */
const BYTES_BETWEEN_MEASURES = 8 * 1024 * 1024;
/** Allocation costs fuel, which bounds how far past the limit a program can get before it is measured. */
const BYTES_PER_FUEL = 8;

type DataClass = { new (length: number): PrimitiveData; BYTES_PER_ELEMENT: number };

/** By array class. `byte[]` comes before `boolean[]`, which keeps the same data. */
export const DATA_CLASSES = new Map<string, DataClass>([
  ['[B', Int8Array],
  ['[Z', Int8Array],
  ['[C', Uint16Array],
  ['[S', Int16Array],
  ['[I', Int32Array],
  ['[J', BigInt64Array],
  ['[F', Float32Array],
  ['[D', Float64Array],
]);

export interface HeapState {
  /** What was reachable at the last measure, and all that has been made since. */
  usedBytes: number;
  measuredBytes: number;
  isMeasureAsked: boolean;
  /** The last measure found too much, so the next allocation fails. */
  isFull: boolean;
  lastIdentity: number;
}

export function hashOfText(text: string): number {
  let hash = 0;
  for (let at = 0; at < text.length; at++) hash = (Math.imul(hash, 31) + text.charCodeAt(at)) | 0;
  return hash;
}

function bytesOfArray({ name }: JavaClass, length: number): number {
  return 2 * OBJECT_BYTES + length * (DATA_CLASSES.get(name)?.BYTES_PER_ELEMENT ?? SLOT_BYTES);
}

/** Makes objects and counts them. JavaScript collects them; this only holds a program to its limit. */
export class Heap {
  state: HeapState = {
    usedBytes: 0,
    measuredBytes: 0,
    isMeasureAsked: false,
    isFull: false,
    lastIdentity: 0,
  };
  /** Compiled code holds these too. They have no state, so they need no place in a snapshot. */
  private readonly interned = new Map<string, JavaString>();
  private readonly constants = new Set<JavaString>();
  private stringType: JavaClass | undefined;

  constructor(
    private readonly cpu: Cpu,
    private readonly loader: Loader,
    private readonly instances: Instances,
  ) {}

  get isMeasureDue(): boolean {
    const { usedBytes, measuredBytes, isMeasureAsked } = this.state;
    return (
      isMeasureAsked || usedBytes > Math.max(MAX_HEAP_BYTES, measuredBytes + BYTES_BETWEEN_MEASURES)
    );
  }

  count(bytes: number): void {
    const { state } = this;
    if (state.isFull || bytes > MAX_HEAP_BYTES || state.usedBytes + bytes > 3 * MAX_HEAP_BYTES)
      this.refuse();
    state.usedBytes += bytes;
    this.cpu.fuel -= (bytes / BYTES_PER_FUEL) | 0;
  }

  /** False if the heap must be measured before it is known whether there is room. */
  canDecide(bytes: number): boolean {
    const { state } = this;
    if (state.usedBytes + bytes <= MAX_HEAP_BYTES || bytes < BYTES_BETWEEN_MEASURES / 8)
      return true;
    if (bytes > MAX_HEAP_BYTES || state.usedBytes === state.measuredBytes) this.refuse();
    state.isMeasureAsked = true;
    return false;
  }

  /** Only between slices, when every thread is in frames. Returns how many things it walked. */
  measure(roots: object): number {
    const { reached, bytes } = reachableFrom(roots);
    for (const object of reached) {
      if (!(object instanceof WeakHolder) || !object.referent) continue;
      if (!reached.has(object.referent) && !this.isStateless(object.referent))
        object.referent = null;
    }
    for (const [text, string] of this.interned) {
      if (!reached.has(string) && !this.constants.has(string)) this.interned.delete(text);
    }
    const isFull = bytes > MAX_HEAP_BYTES;
    Object.assign(this.state, {
      usedBytes: bytes,
      measuredBytes: bytes,
      isMeasureAsked: false,
      isFull,
    });
    return reached.size;
  }

  /** Uncounted, for what the VM itself needs. */
  make<State extends JavaObject>(type: JavaClass, State: StateClass<State>): State {
    const object = new (this.instances.constructorOf(type))();
    if (object instanceof State) return object;
    throw new Error(`${type.name} does not have the state ${State.name}.`);
  }

  makeString(text: string): JavaString {
    const string = this.make((this.stringType ??= this.loader.load(STRING)), JavaString);
    string.text = text;
    return string;
  }

  /** The one object of a text. It is never an object that the program made, whatever has been compiled. */
  intern(text: string): JavaString {
    const string = this.interned.get(text) ?? this.makeString(text);
    this.interned.set(text, string);
    return string;
  }

  /** As `intern`, for a string that a class holds for good. */
  constant(text: string): JavaString {
    const string = this.intern(text);
    this.constants.add(string);
    return string;
  }

  isStateless(object: JavaObject): object is JavaString | ClassObject {
    if (object instanceof JavaString) return this.interned.get(object.text) === object;
    return object instanceof ClassObject;
  }

  classObjectOf(type: JavaClass): ClassObject {
    type.classObject ??= Object.assign(
      this.make(this.loader.loadLibraryClass('Class'), ClassObject),
      { represents: type },
    );
    return type.classObject;
  }

  identityOf(object: JavaObject): number {
    if (object instanceof JavaString) return hashOfText(object.text);
    if (object instanceof ClassObject) return hashOfText(object.represents.name);
    // Spread out, as addresses were, since programs take them modulo a table's size.
    return (object.identity ??= Math.imul(++this.state.lastIdentity, 0x9e3779b1) >>> 4);
  }

  /** Of arrays within arrays, for as many dimensions as there are lengths. */
  bytesOfArrays(type: JavaClass, [length = 0, ...inner]: readonly number[]): number {
    if (length < 0 || inner.some((other) => other < 0)) fail('NegativeArraySizeException');
    const within =
      type.element && inner.length > 0 && length > 0 ? this.bytesOfArrays(type.element, inner) : 0;
    return bytesOfArray(type, length) + length * within;
  }

  /** Uncounted. */
  makeArrays(type: JavaClass, [length = 0, ...inner]: readonly number[]): JavaArray {
    const { element } = type;
    const Data = DATA_CLASSES.get(type.name);
    if (Data) return this.wrap(type, new Data(length));
    const data = new Array<JavaObject | null>(length).fill(null);
    if (element && inner.length > 0) {
      for (let at = 0; at < length; at++) data[at] = this.makeArrays(element, inner);
    }
    return this.wrap(type, data);
  }

  wrap<Data extends ArrayData>(type: JavaClass, data: Data): JavaArray<Data> {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- An array class's instances are so.
    return new (this.instances.constructorOf(type))(data) as JavaArray<Data>;
  }

  private refuse(): never {
    this.state.isFull = false;
    // What the program lets go of as it handles this must be seen before it is refused again.
    this.state.usedBytes++;
    return fail('OutOfMemoryError', `The heap is limited to ${MAX_HEAP_BYTES / 2 ** 20} MB`);
  }
}
