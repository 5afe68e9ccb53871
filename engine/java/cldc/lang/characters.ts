// What Java knows of single UTF-16 units.
import { textOfUnits, unitsOfText } from '../code-units';

export const RADIX = { least: 2, most: 36 };
const SPACE = 0x20;
const BEYOND_ASCII = /[\u0080-\uffff]/;

export const isRadix = (radix: number) => radix >= RADIX.least && radix <= RADIX.most;

/** -1 if it is no digit in that radix. */
export function digitOf(unit: number, radix: number): number {
  const digit = isRadix(radix) ? parseInt(String.fromCharCode(unit), radix) : NaN;
  return Number.isNaN(digit) ? -1 : digit;
}

export function lowerCaseOf(unit: number): number {
  return String.fromCharCode(unit).toLowerCase().charCodeAt(0);
}

/** A letter whose capital is two letters, as ß, stays as it is. */
export function upperCaseOf(unit: number): number {
  const capital = String.fromCharCode(unit).toUpperCase();
  return capital.length === 1 ? capital.charCodeAt(0) : unit;
}

export function mapUnits(text: string, change: (unit: number) => number): string {
  return textOfUnits(unitsOfText(text).map(change));
}

export function inLowerCase(text: string): string {
  return BEYOND_ASCII.test(text) ? mapUnits(text, lowerCaseOf) : text.toLowerCase();
}

export function inUpperCase(text: string): string {
  return BEYOND_ASCII.test(text) ? mapUnits(text, upperCaseOf) : text.toUpperCase();
}

/** Without the spaces and control characters at its ends. */
export function trimmed(text: string): string {
  let [start, end] = [0, text.length];
  while (start < end && text.charCodeAt(start) <= SPACE) start++;
  while (start < end && text.charCodeAt(end - 1) <= SPACE) end--;
  return text.slice(start, end);
}
