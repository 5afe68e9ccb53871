import { libraryClass } from '../../vm/library';
import { Box, fillBox, isSameBox, unbox } from './box';
import { digitOf, lowerCaseOf, RADIX, upperCaseOf } from './characters';
import { DECIMAL } from './whole-numbers';

export const CHARACTER = libraryClass('java.lang.Character', {
  kind: 'final',
  state: Box,
  statics: {
    'int MIN_RADIX': RADIX.least,
    'int MAX_RADIX': RADIX.most,
    'char MIN_VALUE': 0,
    'char MAX_VALUE': 0xffff,
  },
  methods: {
    'new(char)': fillBox,
    'char charValue()': unbox,
    'int hashCode()': unbox,
    'boolean equals(Object?)': isSameBox,
    'String toString()': (_, { value }) => String.fromCharCode(value),
    'static boolean isLowerCase(char)': (_, unit) => /\p{Ll}/u.test(String.fromCharCode(unit)),
    'static boolean isUpperCase(char)': (_, unit) => /\p{Lu}/u.test(String.fromCharCode(unit)),
    'static boolean isDigit(char)': (_, unit) => digitOf(unit, DECIMAL) >= 0,
    'static char toLowerCase(char)': (_, unit) => lowerCaseOf(unit),
    'static char toUpperCase(char)': (_, unit) => upperCaseOf(unit),
    'static int digit(char, int)': (_, unit, radix) => digitOf(unit, radix),
  },
});
