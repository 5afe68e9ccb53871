// Integer, and the narrower Short and Byte.
import { libraryClass, type Vm } from '../../vm/library';
import { Box, box, byteOf, fillBox, isSameBox, shortOf, unbox } from './box';
import { DECIMAL, printWhole, readWhole } from './whole-numbers';

function readerOf(bits: number) {
  return (vm: Vm, text: string | null, radix = DECIMAL) => Number(readWhole(vm, text, radix, bits));
}

const [readByte, readShort, readInt] = [readerOf(8), readerOf(16), readerOf(32)];
const print = (_: Vm, { value }: Box) => String(value);

export const INTEGER = libraryClass('java.lang.Integer', {
  kind: 'final',
  state: Box,
  statics: { 'int MIN_VALUE': -(2 ** 31), 'int MAX_VALUE': 2 ** 31 - 1 },
  methods: {
    'new(int)': fillBox,
    'static String toString(int)': (_, value) => String(value),
    'static String toString(int, int)': (_, value, radix) => printWhole(value, radix),
    'static String toHexString(int)': (_, value) => (value >>> 0).toString(16),
    'static String toOctalString(int)': (_, value) => (value >>> 0).toString(8),
    'static String toBinaryString(int)': (_, value) => (value >>> 0).toString(2),
    'static int parseInt(String?)': readInt,
    'static int parseInt(String?, int)': readInt,
    'static Integer valueOf(String?)': (vm, text) => box(vm, 'Integer', readInt(vm, text)),
    'static Integer valueOf(String?, int)': (vm, text, radix) =>
      box(vm, 'Integer', readInt(vm, text, radix)),
    'byte byteValue()': (_, { value }) => byteOf(value),
    'short shortValue()': (_, { value }) => shortOf(value),
    'int intValue()': unbox,
    'long longValue()': (_, { value }) => BigInt(value),
    'float floatValue()': unbox,
    'double doubleValue()': unbox,
    'String toString()': print,
    'int hashCode()': unbox,
    'boolean equals(Object?)': isSameBox,
  },
});

export const SHORT = libraryClass('java.lang.Short', {
  kind: 'final',
  state: Box,
  statics: { 'short MIN_VALUE': -(2 ** 15), 'short MAX_VALUE': 2 ** 15 - 1 },
  methods: {
    'new(short)': fillBox,
    'static short parseShort(String?)': readShort,
    'static short parseShort(String?, int)': readShort,
    'short shortValue()': unbox,
    'String toString()': print,
    'int hashCode()': unbox,
    'boolean equals(Object?)': isSameBox,
  },
});

export const BYTE = libraryClass('java.lang.Byte', {
  kind: 'final',
  state: Box,
  statics: { 'byte MIN_VALUE': -(2 ** 7), 'byte MAX_VALUE': 2 ** 7 - 1 },
  methods: {
    'new(byte)': fillBox,
    'static byte parseByte(String?)': readByte,
    'static byte parseByte(String?, int)': readByte,
    'byte byteValue()': unbox,
    'String toString()': print,
    'int hashCode()': unbox,
    'boolean equals(Object?)': isSameBox,
  },
});
