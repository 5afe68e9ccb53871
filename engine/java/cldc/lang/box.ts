// What the classes that wrap a primitive have in common.
import type { Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';

/** Of any primitive but `long`. */
export class Box extends JavaObject {
  value = 0;
}

export function box(vm: Vm, className: string, value: number): Box {
  const made = vm.create(Box, className);
  made.value = value;
  return made;
}

export function fillBox(_: Vm, self: Box, value: number): void {
  self.value = value;
}

export const unbox = (_: Vm, { value }: Box) => value;

/** As Java has it, NaN equals itself and the two zeroes differ. */
export function isSameBox(_: Vm, self: Box, other: JavaObject | null): boolean {
  return other instanceof Box && other.type === self.type && Object.is(other.value, self.value);
}

export const byteOf = (int: number) => (int << 24) >> 24;
export const shortOf = (int: number) => (int << 16) >> 16;
export const hashOfLong = (long: bigint) => Number(BigInt.asIntN(32, long ^ (long >> 32n)));
