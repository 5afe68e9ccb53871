import { libraryClass } from '../../vm/library';
import { Box, box, isSameBox } from './box';

const HASH = { ofTrue: 1231, ofFalse: 1237 };

export const BOOLEAN = libraryClass('java.lang.Boolean', {
  kind: 'final',
  state: Box,
  statics: {
    'Boolean TRUE': (vm) => box(vm, 'Boolean', 1),
    'Boolean FALSE': (vm) => box(vm, 'Boolean', 0),
  },
  methods: {
    'new(boolean)': (_, self, value) => void (self.value = Number(value)),
    'boolean booleanValue()': (_, { value }) => value !== 0,
    'String toString()': (vm, { value }) => vm.intern(String(value !== 0)),
    'int hashCode()': (_, { value }) => (value ? HASH.ofTrue : HASH.ofFalse),
    'boolean equals(Object?)': isSameBox,
  },
});
