// Bytes, shorts, ints and longs as text.
import { fail } from '../../vm/errors';
import type { Vm } from '../../vm/library';
import { digitOf, isRadix } from './characters';

export const DECIMAL = 10;
const FUEL_PER_DIGIT = 20;
const LONGEST_QUOTATION = 100;

export function refuseNumber(text: string | null): never {
  const message = text === null ? null : `For input string: "${text.slice(0, LONGEST_QUOTATION)}"`;
  return fail('NumberFormatException', message);
}

/** A signed number of so many bits. CLDC allows no plus sign. */
export function readWhole(vm: Vm, text: string | null, radix: number, bits: number): bigint {
  if (text === null || text === '' || text === '-') refuseNumber(text);
  vm.spend(FUEL_PER_DIGIT * text.length);
  const isNegative = text.startsWith('-');
  const most = (1n << BigInt(bits - 1)) - (isNegative ? 0n : 1n);
  let size = 0n;
  for (let at = isNegative ? 1 : 0; at < text.length; at++) {
    const digit = digitOf(text.charCodeAt(at), radix);
    size = size * BigInt(radix) + BigInt(digit);
    if (digit < 0 || size > most) refuseNumber(text);
  }
  return isNegative ? -size : size;
}

export function printWhole(value: number | bigint, radix: number): string {
  return value.toString(isRadix(radix) ? radix : DECIMAL);
}
