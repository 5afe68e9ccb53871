import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { JavaObject, type JavaArray } from '../../vm/model';
import { areEqual, textsOf, type Listing } from './elements';
import { lockingRoutine } from './locking';

export const USUAL_CAPACITY = 10;
const NOWHERE = -1;

type Element = JavaObject | null;
type Elements = JavaArray<Element[]>;

/** An `Object[]` may really be an array of some narrower class. */
function requireStorable({ type }: Elements, element: Element): void {
  if (element && type.element?.superclass && !element.type.isSubtypeOf(type.element))
    fail('ArrayStoreException', element.type.javaName);
}

export class Vector extends JavaObject {
  elementData: Elements | null = null;
  elementCount = 0;
  capacityIncrement = 0;

  /** Its methods are the library's own, so they can be reached without a call. */
  get isPlain(): boolean {
    return this.type.name === 'java/util/Vector' || this.type.name === 'java/util/Stack';
  }

  /** A subclass may have set the fields to anything. */
  get array(): Elements {
    const array = this.elementData ?? fail('NullPointerException');
    if (this.elementCount < 0 || this.elementCount > array.data.length)
      fail('ArrayIndexOutOfBoundsException');
    return array;
  }

  at(index: number): Element {
    this.requireIndex(index);
    return this.array.data[index] ?? null;
  }

  set(index: number, element: Element): void {
    this.requireIndex(index);
    requireStorable(this.array, element);
    this.array.data[index] = element;
  }

  insert(vm: Vm, index: number, element: Element): void {
    const count = this.elementCount;
    if (index < 0 || index > count) fail('ArrayIndexOutOfBoundsException', `${index} > ${count}`);
    this.ensureCapacity(vm, count + 1);
    const { array } = this;
    const { data } = array;
    requireStorable(array, element);
    vm.spend(count - index);
    for (let at = count; at > index; at--) data[at] = data[at - 1] ?? null;
    data[index] = element;
    this.elementCount++;
  }

  remove(vm: Vm, index: number): void {
    this.requireIndex(index);
    const { data } = this.array;
    const last = --this.elementCount;
    vm.spend(last - index);
    for (let at = index; at < last; at++) data[at] = data[at + 1] ?? null;
    data[last] = null;
  }

  resize(vm: Vm, size: number): void {
    if (size < 0) fail('ArrayIndexOutOfBoundsException', String(size));
    this.ensureCapacity(vm, size);
    vm.spend(this.elementCount - size);
    this.array.data.fill(null, size, this.elementCount);
    this.elementCount = size;
  }

  ensureCapacity(vm: Vm, least: number): void {
    const capacity = this.array.data.length;
    if (least <= capacity) return;
    const increment = this.capacityIncrement > 0 ? this.capacityIncrement : capacity;
    this.reallocate(vm, Math.max(least, capacity + increment));
  }

  reallocate(vm: Vm, capacity: number): void {
    const array = vm.newArray('Object', capacity);
    this.copyInto(vm, array);
    this.elementData = array;
  }

  copyInto(vm: Vm, target: Elements): void {
    const { data } = this.array;
    if (target.data.length < this.elementCount) fail('ArrayIndexOutOfBoundsException');
    vm.spend(this.elementCount);
    for (let at = 0; at < this.elementCount; at++) {
      const element = data[at] ?? null;
      requireStorable(target, element);
      target.data[at] = element;
    }
  }

  private requireIndex(index: number): void {
    if (index >= 0 && index < this.elementCount) return;
    const why = index < 0 ? '< 0' : `>= ${this.elementCount}`;
    fail('ArrayIndexOutOfBoundsException', `${index} ${why}`);
  }
}

class VectorEnumeration extends JavaObject {
  vector: Vector | null = null;
  next = 0;
}

function setUp(vm: Vm, self: Vector, capacity: number, increment = 0): void {
  if (capacity < 0) fail('IllegalArgumentException', `Illegal Capacity: ${capacity}`);
  self.elementData = vm.newArray('Object', capacity);
  self.capacityIncrement = increment;
}

const search = lockingRoutine(
  'Vector.search',
  (vm, state: { self: Vector; element: Element; at: number; step: 1 | -1 }) => {
    const { self, element, step } = state;
    for (; state.at >= 0 && state.at < self.elementCount; state.at += step) {
      if (areEqual(vm, element, self.at(state.at))) return state.at;
    }
    return NOWHERE;
  },
);

// These do as the vector's own methods would, a subclass's too. The thread may stop in them.

function indexOf(vm: Vm, self: Vector, element: Element): number {
  if (self.isPlain) return search(vm, { self, element, at: 0, step: 1 });
  return vm.call(self, 'int indexOf(Object, int)', element, 0);
}

export function lastIndexOf(vm: Vm, self: Vector, element: Element): number {
  const at = self.elementCount - 1;
  if (self.isPlain) return search(vm, { self, element, at, step: -1 });
  return vm.call(self, 'int lastIndexOf(Object, int)', element, at);
}

export function removeElementAt(vm: Vm, self: Vector, index: number): void {
  if (self.isPlain) self.remove(vm, index);
  else vm.call(self, 'void removeElementAt(int)', index);
}

const contains = routine(
  'Vector.contains',
  (vm, { self, element }: { self: Vector; element: Element }) => indexOf(vm, self, element) >= 0,
);

const removeElement = lockingRoutine(
  'Vector.removeElement',
  (vm, state: { self: Vector; element: Element; index: number | null }) => {
    state.index ??= indexOf(vm, state.self, state.element);
    if (state.index < 0) return false;
    removeElementAt(vm, state.self, state.index);
    return true;
  },
);

const describe = lockingRoutine('Vector.toString', (vm, listing: Listing & { self: Vector }) => {
  const { self } = listing;
  return `[${textsOf(vm, listing, () => self.array.data.slice(0, self.elementCount)).join(', ')}]`;
});

const endAt = (self: Vector, index: number) =>
  self.elementCount === 0 ? fail('NoSuchElementException') : self.at(index);

export const VECTOR = libraryClass('java.util.Vector', {
  state: Vector,
  fields: [
    'protected Object[] elementData',
    'protected int elementCount',
    'protected int capacityIncrement',
  ],
  methods: {
    'new()': (vm, self) => setUp(vm, self, USUAL_CAPACITY),
    'new(int)': setUp,
    'new(int, int)': setUp,
    'int size()': (_, self) => self.elementCount,
    'boolean isEmpty()': (_, self) => self.elementCount === 0,
    'int capacity()': (_, self) => self.array.data.length,
    'synchronized void ensureCapacity(int)': (vm, self, least) => self.ensureCapacity(vm, least),
    'synchronized void trimToSize()'(vm, self) {
      if (self.elementCount < self.array.data.length) self.reallocate(vm, self.elementCount);
    },
    'synchronized void setSize(int)': (vm, self, size) => self.resize(vm, size),
    'synchronized void copyInto(Object[])': (vm, self, target) => self.copyInto(vm, target),
    'Enumeration elements()': (vm, vector) =>
      Object.assign(vm.create(VectorEnumeration), { vector }),
    'boolean contains(Object?)': (vm, self, element) => contains(vm, { self, element }),
    'int indexOf(Object?)': indexOf,
    'int indexOf(Object?, int)'(vm, self, element, at) {
      if (at < 0) fail('ArrayIndexOutOfBoundsException', String(at));
      return search(vm, { self, element, at, step: 1 });
    },
    'synchronized int lastIndexOf(Object?)': lastIndexOf,
    'synchronized int lastIndexOf(Object?, int)'(vm, self, element, at) {
      if (at >= self.elementCount)
        fail('IndexOutOfBoundsException', `${at} >= ${self.elementCount}`);
      return search(vm, { self, element, at, step: -1 });
    },
    'synchronized Object elementAt(int)': (_, self, index) => self.at(index),
    'synchronized Object firstElement()': (_, self) => endAt(self, 0),
    'synchronized Object lastElement()': (_, self) => endAt(self, self.elementCount - 1),
    'synchronized void setElementAt(Object?, int)': (_, self, element, index) =>
      self.set(index, element),
    'synchronized void insertElementAt(Object?, int)': (vm, self, element, index) =>
      self.insert(vm, index, element),
    'synchronized void addElement(Object?)': (vm, self, element) =>
      self.insert(vm, self.elementCount, element),
    'synchronized void removeElementAt(int)': (vm, self, index) => self.remove(vm, index),
    'boolean removeElement(Object?)': (vm, self, element) =>
      removeElement(vm, { self, element, index: null }),
    'synchronized void removeAllElements()': (vm, self) => self.resize(vm, 0),
    'String toString()': (vm, self) => describe(vm, { self, items: null, texts: [] }),
  },
});

export const VECTOR_ENUMERATION = libraryClass('candybar.util.VectorEnumeration', {
  kind: 'final',
  implements: ['Enumeration'],
  state: VectorEnumeration,
  methods: {
    'boolean hasMoreElements()': (_, { vector, next }) => next < (vector?.elementCount ?? 0),
    'Object nextElement()'(_, self) {
      if (!self.vector || self.next >= self.vector.elementCount) fail('NoSuchElementException');
      return self.vector.at(self.next++);
    },
  },
});
