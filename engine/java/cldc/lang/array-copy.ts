import { fail } from '../../vm/errors';
import type { Vm } from '../../vm/library';
import { JavaArray, type JavaClass, type JavaObject } from '../../vm/model';

/** Fewer are quicker one by one than through a view. */
const FEWEST_COPIED_AT_ONCE = 32;
/** Primitives are copied in bulk, several in the time of a bytecode. */
const PRIMITIVES_PER_FUEL = 4;

interface Elements {
  [index: number]: unknown;
  readonly length: number;
}

interface Primitives extends Elements {
  set(source: Elements, offset: number): void;
  subarray(start: number, end: number): Elements;
}

function copyEach(source: Elements, from: number, target: Elements, to: number, count: number) {
  if (from < to) for (let at = count - 1; at >= 0; at--) target[to + at] = source[from + at];
  else for (let at = 0; at < count; at++) target[to + at] = source[from + at];
}

function copyBulk(source: Primitives, from: number, target: Primitives, to: number, count: number) {
  if (count < FEWEST_COPIED_AT_ONCE) copyEach(source, from, target, to, count);
  else target.set(source.subarray(from, from + count), to);
}

/** How many in a row may be stored as that type. */
function countFitting(
  objects: (JavaObject | null)[],
  from: number,
  most: number,
  type: JavaClass,
): number {
  let count = 0;
  while (count < most && (objects[from + count]?.type.isSubtypeOf(type) ?? true)) count++;
  return count;
}

export function copyArray(
  vm: Vm,
  source: JavaObject,
  from: number,
  target: JavaObject,
  to: number,
  count: number,
): void {
  if (!isArray(source) || !isArray(target)) fail('ArrayStoreException');
  const { element } = target.type;
  if (source.type !== target.type && !(element && source.type.element)) fail('ArrayStoreException');
  const isWithin = from + count <= source.data.length && to + count <= target.data.length;
  if (from < 0 || to < 0 || count < 0 || !isWithin) fail('ArrayIndexOutOfBoundsException');
  if (Array.isArray(source.data)) {
    vm.spend(count);
    const isChecked = element && !source.type.isSubtypeOf(target.type);
    const fitting = isChecked ? countFitting(source.data, from, count, element) : count;
    copyEach(source.data, from, target.data, to, fitting);
    if (fitting < count) fail('ArrayStoreException');
  } else if (!Array.isArray(target.data)) {
    vm.spend(count / PRIMITIVES_PER_FUEL);
    copyBulk(source.data, from, target.data, to, count);
  }
}

const isArray = (object: JavaObject): object is JavaArray => object instanceof JavaArray;
