// A `long` is a bigint everywhere but in compiled code, which keeps its low and high halves as two ints
// in its two slots. Arithmetic on bigints is slower than HotSpot's interpreter.
import type { Value } from '../model';

/** One long, and the same bytes as its halves. */
const whole = new BigInt64Array(1);
const halves = new Int32Array(whole.buffer);

const HALF = 2 ** 32;
/** With a high half nearer to zero than this, a long is exactly a double. */
const EXACT_HIGH = 2 ** 21;

function join(low: number, high: number): bigint {
  halves[0] = low;
  halves[1] = high;
  return whole[0] ?? 0n;
}

const isExact = (high: number) => high > -EXACT_HIGH && high < EXACT_HIGH;

/** Of the product of two unsigned ints. What the double loses is far less than the half that rounds it. */
function carryOf(a: number, b: number): number {
  return (((a >>> 0) * (b >>> 0) - (Math.imul(a, b) >>> 0)) / HALF + 0.5) | 0;
}

/** Leaves the quotient in `halves`. The divisor is not zero. */
function divide(low: number, high: number, byLow: number, byHigh: number): void {
  if (!isExact(high) || !isExact(byHigh)) {
    whole[0] = join(low, high) / join(byLow, byHigh);
    return;
  }
  const quotient = Math.trunc((high * HALF + (low >>> 0)) / (byHigh * HALF + (byLow >>> 0)));
  halves[0] = quotient;
  halves[1] = Math.floor(quotient / HALF);
}

export const LONG_HELPERS = { whole, halves, join, carryOf, divide };

/** The statements that put a bigint in two variables: `l` for locals, or `s` for the stack. */
export const splitInto = (letter: 'l' | 's', slot: number, bigint: string) =>
  `whole[0]=${bigint};${letter}${slot}=halves[0];${letter}${slot + 1}=halves[1]`;

export function halvesOf(value: bigint): [low: number, high: number] {
  whole[0] = value;
  return [halves[0] ?? 0, halves[1] ?? 0];
}

export function placesOfLongs(types: readonly string[]): number[] {
  const places = [];
  for (let at = types.indexOf('J'); at >= 0; at = types.indexOf('J', at + 1)) places.push(at);
  return places;
}

const isInt = (value: unknown): value is number =>
  typeof value === 'number' && Object.is(value | 0, value);

/**
 * Puts a frame's slots in Java's terms. A slot in a subroutine may hold a long for only some of
 * its callers. Two ints that are joined by mistake are parted again unharmed.
 */
export function joinLongs(slots: Value[], places: readonly number[]): void {
  for (const at of places) {
    const [low, high] = [slots[at], slots[at + 1]];
    if (isInt(low) && isInt(high)) slots[at] = join(low, high);
  }
}

export function splitLongs(slots: Value[], places: Iterable<number>): void {
  for (const at of places) {
    const value = slots[at];
    if (typeof value === 'bigint') [slots[at], slots[at + 1]] = halvesOf(value);
  }
}
