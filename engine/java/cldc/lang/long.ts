import { HELPERS } from '../../vm/compiler/helpers';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { hashOfLong } from './box';
import { DECIMAL, printWhole, readWhole } from './whole-numbers';

const BITS = 64;

class LongBox extends JavaObject {
  value = 0n;
}

export function boxLong(vm: Vm, value: bigint): JavaObject {
  return Object.assign(vm.create(LongBox), { value });
}

export const LONG = libraryClass('java.lang.Long', {
  kind: 'final',
  state: LongBox,
  statics: { 'long MIN_VALUE': -(2n ** 63n), 'long MAX_VALUE': 2n ** 63n - 1n },
  methods: {
    'new(long)': (_, self, value) => void (self.value = value),
    'static String toString(long)': (_, value) => String(value),
    'static String toString(long, int)': (_, value, radix) => printWhole(value, radix),
    'static long parseLong(String?)': (vm, text) => readWhole(vm, text, DECIMAL, BITS),
    'static long parseLong(String?, int)': (vm, text, radix) => readWhole(vm, text, radix, BITS),
    'long longValue()': (_, { value }) => value,
    'float floatValue()': (_, { value }) => HELPERS.longToFloat(value),
    'double doubleValue()': (_, { value }) => Number(value),
    'String toString()': (_, { value }) => String(value),
    'int hashCode()': (_, { value }) => hashOfLong(value),
    'boolean equals(Object?)': (_, { value }, other) =>
      other instanceof LongBox && other.value === value,
  },
});
