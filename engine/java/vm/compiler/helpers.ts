// What generated code calls, under these names.
import type { Cpu } from '../cpu';
import { fail } from '../errors';
import type { JavaClass, JavaObject } from '../model';
import { LONG_HELPERS } from './longs';

const INT = { least: -(2 ** 31), most: 2 ** 31 - 1 };
const LONG = { least: -(2n ** 63n), most: 2n ** 63n - 1n };
/** A double holds whole numbers exactly up to here. */
const EXACT = 2n ** 53n;
const BITS_LOST = 0x7ffn;

function toInt(value: number): number {
  return Math.max(INT.least, Math.min(INT.most, value)) | 0;
}

function toLong(value: number): bigint {
  if (Number.isNaN(value)) return 0n;
  if (Math.abs(value) < 2 ** 63) return BigInt(Math.trunc(value));
  return value < 0 ? LONG.least : LONG.most;
}

/** Going through a double would round twice, so the bits that it would lose are kept as one. */
function longToFloat(value: bigint): number {
  const isExact = (value >= -EXACT && value <= EXACT) || (value & BITS_LOST) === 0n;
  return Math.fround(Number(isExact ? value : (value & ~BITS_LOST) | (BITS_LOST + 1n)));
}

function compare(a: number, b: number, unordered: number): number {
  if (a === b) return 0;
  if (a < b) return -1;
  return a > b ? 1 : unordered;
}

export const HELPERS = {
  ...LONG_HELPERS,
  imul: Math.imul,
  fround: Math.fround,
  toInt,
  toLong,
  longToFloat,
  compare,
};

/** Compiled code keeps its fuel to itself, so what throws is handed it first. */
export function throwersOf(cpu: Cpu) {
  function failWith(fuel: number, name: string, message?: string): never {
    cpu.fuel = fuel;
    return fail(name, message);
  }
  return {
    fail: failWith,
    throwNull: (fuel: number) => failWith(fuel, 'NullPointerException'),
    throwIndex: (fuel: number, index: number) =>
      failWith(fuel, 'ArrayIndexOutOfBoundsException', String(index)),
    throwZero: (fuel: number) => failWith(fuel, 'ArithmeticException', '/ by zero'),
    throwUnimplemented: (_: number, { type }: JavaObject) =>
      fail('IncompatibleClassChangeError', type.javaName),
    checkCast(fuel: number, object: JavaObject | null, type: JavaClass): void {
      if (object === null || object.type.isSubtypeOf(type)) return;
      failWith(fuel, 'ClassCastException', `${object.type.javaName} is not ${type.javaName}`);
    },
    checkStore(fuel: number, { type: { element } }: JavaObject, object: JavaObject | null): void {
      if (object === null || (element && object.type.isSubtypeOf(element))) return;
      failWith(fuel, 'ArrayStoreException', object.type.javaName);
    },
  };
}
