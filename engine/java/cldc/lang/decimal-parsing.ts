// Floats and doubles as Java reads them.
import type { Vm } from '../../vm/library';
import { trimmed } from './characters';
import { refuseNumber } from './whole-numbers';

const NUMBER = /^([+-]?)(?:(NaN|Infinity)|((?:\d+(?:\.\d*)?|\.\d+)(?:[eE][+-]?\d+)?)[fFdD]?)$/;
/** Where the float after the largest would be. */
const FLOAT_OVERFLOW = 2 ** 128;
/** No point half way between two floats has more binary places. */
const MOST_PLACES = 150;
const FUEL_PER_NUMBER = 200;

/** Whether a decimal is above or below the double that it rounds to, which is no power of ten. */
function sideOf(decimal: string, double: number): number {
  const given = decimal.replace(/[eE].*|\./g, '').replace(/^0+/, '');
  const exact = String(BigInt(double * 2 ** MOST_PLACES) * 5n ** BigInt(MOST_PLACES));
  const [a, b] = [given.padEnd(exact.length, '0'), exact.padEnd(given.length, '0')];
  return Number(a > b) - Number(a < b);
}

/** Of a decimal with no sign. Going through a double rounds twice, which matters half way between floats. */
export function nearestFloat(decimal: string): number {
  const double = Number(decimal);
  const below = Math.fround(double * (1 - Number.EPSILON));
  const above = Math.fround(double * (1 + Number.EPSILON));
  const isHalfWay = below !== above && double === (below + Math.min(above, FLOAT_OVERFLOW)) / 2;
  const side = isHalfWay ? sideOf(decimal, double) : 0;
  if (side === 0) return Math.fround(double);
  return side < 0 ? below : above;
}

function read(vm: Vm, text: string, nearest: (decimal: string) => number): number {
  vm.spend(FUEL_PER_NUMBER + text.length);
  const [, sign, word, decimal] = NUMBER.exec(trimmed(text)) ?? refuseNumber(text);
  const size = decimal === undefined ? Number(word) : nearest(decimal);
  return sign === '-' ? -size : size;
}

export const readFloat = (vm: Vm, text: string) => read(vm, text, nearestFloat);
export const readDouble = (vm: Vm, text: string) => read(vm, text, Number);
