// Float and Double.
import { HELPERS } from '../../vm/compiler/helpers';
import { libraryClass, type Vm } from '../../vm/library';
import { Box, box, byteOf, fillBox, hashOfLong, isSameBox, shortOf, unbox } from './box';
import { readDouble, readFloat } from './decimal-parsing';
import { printDouble, printFloat } from './decimal-printing';
import { bitsOfDouble, bitsOfFloat, doubleOfBits, floatOfBits } from './float-bits';

const { toInt, toLong } = HELPERS;
const isInfinite = (value: number) => Math.abs(value) === Infinity;

const SHARED_METHODS = {
  'boolean isNaN()': (_: Vm, { value }: Box) => Number.isNaN(value),
  'boolean isInfinite()': (_: Vm, { value }: Box) => isInfinite(value),
  'byte byteValue()': (_: Vm, { value }: Box) => byteOf(toInt(value)),
  'short shortValue()': (_: Vm, { value }: Box) => shortOf(toInt(value)),
  'int intValue()': (_: Vm, { value }: Box) => toInt(value),
  'long longValue()': (_: Vm, { value }: Box) => toLong(value),
  'float floatValue()': unbox,
  'double doubleValue()': unbox,
  'boolean equals(Object?)': isSameBox,
};

export const FLOAT = libraryClass('java.lang.Float', {
  kind: 'final',
  state: Box,
  statics: {
    'float POSITIVE_INFINITY': Infinity,
    'float NEGATIVE_INFINITY': -Infinity,
    'float NaN': NaN,
    'float MAX_VALUE': 2 ** 128 - 2 ** 104,
    'float MIN_VALUE': 2 ** -149,
  },
  methods: {
    ...SHARED_METHODS,
    'new(float)': fillBox,
    'new(double)': (vm, self, value) => fillBox(vm, self, Math.fround(value)),
    'static String toString(float)': printFloat,
    'static float parseFloat(String)': readFloat,
    'static Float valueOf(String)': (vm, text) => box(vm, 'Float', readFloat(vm, text)),
    'static boolean isNaN(float)': (_, value) => Number.isNaN(value),
    'static boolean isInfinite(float)': (_, value) => isInfinite(value),
    'static int floatToIntBits(float)': (_, value) => bitsOfFloat(value),
    'static float intBitsToFloat(int)': (_, bits) => floatOfBits(bits),
    'String toString()': (vm, { value }) => printFloat(vm, value),
    'int hashCode()': (_, { value }) => bitsOfFloat(value),
  },
});

export const DOUBLE = libraryClass('java.lang.Double', {
  kind: 'final',
  state: Box,
  statics: {
    'double POSITIVE_INFINITY': Infinity,
    'double NEGATIVE_INFINITY': -Infinity,
    'double NaN': NaN,
    'double MAX_VALUE': Number.MAX_VALUE,
    'double MIN_VALUE': Number.MIN_VALUE,
  },
  methods: {
    ...SHARED_METHODS,
    'new(double)': fillBox,
    'static String toString(double)': printDouble,
    'static double parseDouble(String)': readDouble,
    'static Double valueOf(String)': (vm, text) => box(vm, 'Double', readDouble(vm, text)),
    'static boolean isNaN(double)': (_, value) => Number.isNaN(value),
    'static boolean isInfinite(double)': (_, value) => isInfinite(value),
    'static long doubleToLongBits(double)': (_, value) => bitsOfDouble(value),
    'static double longBitsToDouble(long)': (_, bits) => doubleOfBits(bits),
    'String toString()': (vm, { value }) => printDouble(vm, value),
    'int hashCode()': (_, { value }) => hashOfLong(bitsOfDouble(value)),
  },
});
