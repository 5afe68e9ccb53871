// Floats and doubles as Java prints them: the fewest digits that tell a number from its neighbours.
import type { Vm } from '../../vm/library';
import { nearestFloat } from './decimal-parsing';

/** From here, and up to but not at there, a number has no exponent. */
const PLAIN = { from: 1e-3, to: 1e7 };
/** Nine digits tell any two floats apart. */
const MOST_FLOAT_DECIMALS = 8;
/** Enough to see whether a float lies exactly between two roundings. */
const EXACT_DECIMALS = 40;
const FUEL_PER_NUMBER = 500;

/** As `toExponential`, but a half goes to the even digit. */
function roundedToEven(size: number, decimals: number): string {
  const [digits = '', exponent] = size.toExponential(EXACT_DECIMALS).split('e');
  const kept = digits.slice(0, '0.'.length + decimals);
  const isHalfAboveEven = /^[02468]50*$/.test(digits.slice(kept.length - 1));
  return isHalfAboveEven ? `${kept}e${exponent}` : size.toExponential(decimals);
}

function shortestOfFloat(size: number): string {
  for (let decimals = 1; decimals < MOST_FLOAT_DECIMALS; decimals++) {
    const candidate = roundedToEven(size, decimals);
    if (nearestFloat(candidate) === size) return candidate;
  }
  return roundedToEven(size, MOST_FLOAT_DECIMALS);
}

/** One decimal is always printed, so it may as well be the nearest. */
function shortestOfDouble(size: number): string {
  const shortest = size.toExponential();
  return shortest.includes('.') ? shortest : size.toExponential(1);
}

function print(vm: Vm, value: number, shortestOf: (size: number) => string): string {
  vm.spend(FUEL_PER_NUMBER);
  if (!Number.isFinite(value)) return String(value);
  const sign = value < 0 || Object.is(value, -0) ? '-' : '';
  const size = Math.abs(value);
  if (size === 0) return `${sign}0.0`;
  const shortest = shortestOf(size);
  if (size < PLAIN.from || size >= PLAIN.to) return sign + shortest.replace(/e\+?/, 'E');
  const plain = String(Number(shortest));
  return sign + (plain.includes('.') ? plain : `${plain}.0`);
}

export const printFloat = (vm: Vm, value: number) => print(vm, value, shortestOfFloat);
export const printDouble = (vm: Vm, value: number) => print(vm, value, shortestOfDouble);
