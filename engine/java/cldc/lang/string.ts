import { fail } from '../../vm/errors';
import { hashOfText } from '../../vm/heap';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaString, type JavaArray } from '../../vm/model';
import { unitsOfText } from '../code-units';
import { decodeText, encodeText, findEncoding } from '../encodings';
import { inLowerCase, inUpperCase, mapUnits, trimmed } from './characters';
import { printDouble, printFloat } from './decimal-printing';
import { failAtIndex, putChars, requireSpan, textOfChars } from './text-of';
import { findText } from './text-search';

const LAST_UNIT = 0xffff;
/** Changing a unit's case, or its encoding, is slower than copying it. */
const FUEL_PER_UNIT_CHANGED = 8;
/** A shorter text's hash is quicker to work out than to look up. */
const SHORTEST_WITH_KEPT_HASH = 32;
const HASHES = new WeakMap<JavaString, number>();

/** It costs no fuel: a long text is hashed once, and making it was paid for. */
export function hashOfString(string: JavaString): number {
  if (string.text.length < SHORTEST_WITH_KEPT_HASH) return hashOfText(string.text);
  const hash = HASHES.get(string) ?? hashOfText(string.text);
  HASHES.set(string, hash);
  return hash;
}

function setText(vm: Vm, self: JavaString, text: string): void {
  vm.allocate(2 * text.length);
  self.text = text;
}

function requireEncoding(name: string): string {
  return findEncoding(name) ?? fail('UnsupportedEncodingException', name);
}

function decode(
  vm: Vm,
  { data }: JavaArray<Int8Array>,
  encoding: string,
  offset = 0,
  count = data.length,
): string {
  requireSpan(offset, offset + count, data.length);
  vm.spend(FUEL_PER_UNIT_CHANGED * count);
  return decodeText(data.subarray(offset, offset + count), encoding);
}

/** As a `byte[]`. */
export function bytesOfText(vm: Vm, text: string, encoding: string): JavaArray<Int8Array> {
  vm.spend(FUEL_PER_UNIT_CHANGED * text.length);
  return vm.arrayOf(new Int8Array(encodeText(text, encoding)));
}

/** Where nothing has changed, Java gives back the same object. */
function orSelf(self: JavaString, text: string): JavaString | string {
  return text === self.text ? self : text;
}

function changed(vm: Vm, self: JavaString, change: (text: string) => string): JavaString | string {
  vm.spend(FUEL_PER_UNIT_CHANGED * self.text.length);
  return orSelf(self, change(self.text));
}

function isSame(vm: Vm, a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  vm.spend(a.length);
  return a === b;
}

function isSameButForCase(vm: Vm, a: string, b: string): boolean {
  if (a.length !== b.length) return false;
  vm.spend(4 * FUEL_PER_UNIT_CHANGED * a.length);
  return inLowerCase(inUpperCase(a)) === inLowerCase(inUpperCase(b));
}

function compare(vm: Vm, a: string, b: string): number {
  const shared = Math.min(a.length, b.length);
  let at = 0;
  while (at < shared && a.charCodeAt(at) === b.charCodeAt(at)) at++;
  vm.spend(at);
  return at < shared ? a.charCodeAt(at) - b.charCodeAt(at) : a.length - b.length;
}

function hasAt(vm: Vm, text: string, part: string, at: number): boolean {
  return at >= 0 && at <= text.length && isSame(vm, text.slice(at, at + part.length), part);
}

function indexOf(vm: Vm, text: string, pattern: string, wantedStart: number): number {
  const start = Math.max(0, wantedStart);
  const found = findText(text, pattern, start);
  vm.spend((found < 0 ? text.length : found + pattern.length) - start);
  return found;
}

const isUnit = (value: number) => value >= 0 && value <= LAST_UNIT;

function indexOfUnit(vm: Vm, text: string, unit: number, start: number): number {
  return isUnit(unit) ? indexOf(vm, text, String.fromCharCode(unit), start) : -1;
}

function lastIndexOfUnit(vm: Vm, text: string, unit: number, start: number): number {
  if (!isUnit(unit) || start < 0) return -1;
  const found = text.lastIndexOf(String.fromCharCode(unit), start);
  vm.spend(Math.min(start, text.length) - found);
  return found;
}

function substring(self: JavaString, start: number, end: number): JavaString | string {
  requireSpan(start, end, self.text.length);
  return orSelf(self, self.text.slice(start, end));
}

export const STRING = libraryClass('java.lang.String', {
  kind: 'final',
  state: JavaString,
  methods: {
    'new()': () => {},
    'new(String)': setText,
    'new(StringBuffer)': (vm, self, buffer) => setText(vm, self, buffer.slice(vm)),
    'new(char[])': (vm, self, chars) => setText(vm, self, textOfChars(vm, chars)),
    'new(char[], int, int)': (vm, self, chars, offset, count) =>
      setText(vm, self, textOfChars(vm, chars, offset, count)),
    'new(byte[])': (vm, self, bytes) => setText(vm, self, decode(vm, bytes, vm.host.encoding)),
    'new(byte[], String)': (vm, self, bytes, name) =>
      setText(vm, self, decode(vm, bytes, requireEncoding(name))),
    'new(byte[], int, int)': (vm, self, bytes, offset, count) =>
      setText(vm, self, decode(vm, bytes, vm.host.encoding, offset, count)),
    'new(byte[], int, int, String)': (vm, self, bytes, offset, count, name) =>
      setText(vm, self, decode(vm, bytes, requireEncoding(name), offset, count)),

    'int length()': (_, { text }) => text.length,
    'char charAt(int)': (_, { text }, index) =>
      index >= 0 && index < text.length ? text.charCodeAt(index) : failAtIndex(index),
    'void getChars(int, int, char[], int)'(vm, { text }, start, end, chars, at) {
      requireSpan(start, end, text.length);
      putChars(vm, text.slice(start, end), chars, at);
    },
    'char[] toCharArray()'(vm, { text }) {
      vm.spend(text.length);
      return vm.arrayOf(unitsOfText(text));
    },
    'byte[] getBytes()': (vm, { text }) => bytesOfText(vm, text, vm.host.encoding),
    'byte[] getBytes(String)': (vm, { text }, name) => bytesOfText(vm, text, requireEncoding(name)),

    'int hashCode()': (_, self) => hashOfString(self),
    'boolean equals(Object?)': (vm, self, other) =>
      self === other || (other instanceof JavaString && isSame(vm, self.text, other.text)),
    'boolean equalsIgnoreCase(String?)': (vm, { text }, other) =>
      other !== null && isSameButForCase(vm, text, other),
    'int compareTo(String)': (vm, { text }, other) => compare(vm, text, other),
    'boolean regionMatches(boolean, int, String, int, int)'(
      vm,
      { text },
      ignoresCase,
      start,
      other,
      otherStart,
      count,
    ) {
      const [end, otherEnd] = [start + count, otherStart + count];
      if (start < 0 || otherStart < 0 || end > text.length || otherEnd > other.length) return false;
      const matches = ignoresCase ? isSameButForCase : isSame;
      return count <= 0 || matches(vm, text.slice(start, end), other.slice(otherStart, otherEnd));
    },
    'boolean startsWith(String)': (vm, { text }, prefix) => hasAt(vm, text, prefix, 0),
    'boolean startsWith(String, int)': (vm, { text }, prefix, at) => hasAt(vm, text, prefix, at),
    'boolean endsWith(String)': (vm, { text }, suffix) =>
      hasAt(vm, text, suffix, text.length - suffix.length),
    'int indexOf(int)': (vm, { text }, unit) => indexOfUnit(vm, text, unit, 0),
    'int indexOf(int, int)': (vm, { text }, unit, start) => indexOfUnit(vm, text, unit, start),
    'int indexOf(String)': (vm, { text }, pattern) => indexOf(vm, text, pattern, 0),
    'int indexOf(String, int)': (vm, { text }, pattern, start) => indexOf(vm, text, pattern, start),
    'int lastIndexOf(int)': (vm, { text }, unit) => lastIndexOfUnit(vm, text, unit, text.length),
    'int lastIndexOf(int, int)': (vm, { text }, unit, start) =>
      lastIndexOfUnit(vm, text, unit, start),

    'String substring(int)': (_, self, start) => substring(self, start, self.text.length),
    'String substring(int, int)': (_, self, start, end) => substring(self, start, end),
    'String concat(String)': (_, self, other) => orSelf(self, self.text + other),
    'String replace(char, char)': (vm, self, old, fresh) =>
      changed(vm, self, (text) => mapUnits(text, (unit) => (unit === old ? fresh : unit))),
    'String toLowerCase()': (vm, self) => changed(vm, self, inLowerCase),
    'String toUpperCase()': (vm, self) => changed(vm, self, inUpperCase),
    'String trim()'(vm, self) {
      const text = trimmed(self.text);
      vm.spend(self.text.length - text.length);
      return orSelf(self, text);
    },
    'String toString()': (_, self) => self,
    'String intern()': (vm, { text }) => vm.intern(text),

    'static String valueOf(Object?)': (vm, object) =>
      object ? vm.call(object, 'StringRef toString()') : vm.intern('null'),
    'static String valueOf(char[])': (vm, chars) => textOfChars(vm, chars),
    'static String valueOf(char[], int, int)': textOfChars,
    'static String valueOf(boolean)': (vm, value) => vm.intern(String(value)),
    'static String valueOf(char)': (_, unit) => String.fromCharCode(unit),
    'static String valueOf(int)': (_, value) => String(value),
    'static String valueOf(long)': (_, value) => String(value),
    'static String valueOf(float)': printFloat,
    'static String valueOf(double)': printDouble,
  },
});
