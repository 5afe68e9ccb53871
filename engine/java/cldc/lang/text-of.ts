// The text of a value, as `String.valueOf`, `append`, `insert` and `print` all make it.
import { fail } from '../../vm/errors';
import type { Vm } from '../../vm/library';
import { JavaString, type JavaArray, type JavaObject } from '../../vm/model';
import { copyUnits, textOfUnits } from '../code-units';

export function failAtIndex(index: number): never {
  return fail('StringIndexOutOfBoundsException', `String index out of range: ${index}`);
}

/** That the span from `start` up to `end` lies within a text of that length. */
export function requireSpan(start: number, end: number, length: number): void {
  if (start < 0) failAtIndex(start);
  if (end > length) failAtIndex(end);
  if (start > end) failAtIndex(end - start);
}

export function textOfChars(
  vm: Vm,
  { data }: JavaArray<Uint16Array>,
  offset = 0,
  count = data.length,
): string {
  requireSpan(offset, offset + count, data.length);
  vm.spend(count);
  return textOfUnits(data.subarray(offset, offset + count));
}

/** The other way, for `getChars`. */
export function putChars(vm: Vm, text: string, { data }: JavaArray<Uint16Array>, at: number): void {
  vm.spend(text.length);
  if (at < 0 || at + text.length > data.length) fail('ArrayIndexOutOfBoundsException', String(at));
  copyUnits(text, data, at);
}

/** It may call Java code, so it belongs in a routine. */
export function textOfObject(vm: Vm, object: JavaObject | null): string {
  if (object instanceof JavaString) return object.text;
  return (object && vm.call(object, 'String toString()')) ?? 'null';
}
