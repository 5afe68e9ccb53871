import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import type { JavaObject } from '../../vm/model';
import { printDouble, printFloat } from './decimal-printing';
import { SPARE_CAPACITY, TextBuffer } from './text-buffer';
import { failAtIndex, putChars, requireSpan, textOfChars, textOfObject } from './text-of';

function requireIndex({ length }: TextBuffer, index: number): void {
  if (index < 0 || index >= length) failAtIndex(index);
}

function insert(vm: Vm, self: TextBuffer, at: number, text: string): TextBuffer {
  requireSpan(at, at, self.length);
  return self.replace(vm, at, at, text);
}

interface Addition {
  buffer: TextBuffer;
  object: JavaObject | null;
}

const appendObject = routine('StringBuffer.append', (vm, { buffer, object }: Addition) =>
  buffer.append(vm, textOfObject(vm, object)),
);

const insertObject = routine(
  'StringBuffer.insert',
  (vm, { buffer, object, at }: Addition & { at: number }) =>
    insert(vm, buffer, at, textOfObject(vm, object)),
);

export const STRING_BUFFER = libraryClass('java.lang.StringBuffer', {
  kind: 'final',
  state: TextBuffer,
  methods: {
    'new()': () => {},
    'new(int)'(vm, self, capacity) {
      if (capacity < 0) fail('NegativeArraySizeException');
      self.setCapacity(vm, capacity);
    },
    'new(String)'(vm, self, text) {
      self.setCapacity(vm, text.length + SPARE_CAPACITY);
      self.append(vm, text);
    },
    'int length()': (_, self) => self.length,
    'int capacity()': (_, self) => self.capacity,
    'void ensureCapacity(int)': (vm, self, least) => self.ensureCapacity(vm, least),
    'void setLength(int)'(vm, self, length) {
      if (length < 0) failAtIndex(length);
      self.setLength(vm, length);
    },
    'char charAt(int)'(vm, self, index) {
      requireIndex(self, index);
      return self.asUnits(vm)[index] ?? 0;
    },
    'void setCharAt(int, char)'(vm, self, index, unit) {
      requireIndex(self, index);
      self.asUnits(vm)[index] = unit;
    },
    'void getChars(int, int, char[], int)'(vm, self, start, end, chars, at) {
      requireSpan(start, end, self.length);
      putChars(vm, self.slice(vm, start, end), chars, at);
    },

    'StringBuffer append(Object?)': (vm, buffer, object) => appendObject(vm, { buffer, object }),
    'StringBuffer append(String?)': (vm, self, text) => self.append(vm, text ?? 'null'),
    'StringBuffer append(char[])': (vm, self, chars) => self.append(vm, textOfChars(vm, chars)),
    'StringBuffer append(char[], int, int)'(vm, self, chars, offset, count) {
      if (offset < 0 || count < 0 || offset + count > chars.data.length)
        fail('ArrayIndexOutOfBoundsException');
      return self.append(vm, textOfChars(vm, chars, offset, count));
    },
    'StringBuffer append(boolean)': (vm, self, value) => self.append(vm, String(value)),
    'StringBuffer append(char)': (vm, self, unit) => self.append(vm, String.fromCharCode(unit)),
    'StringBuffer append(int)': (vm, self, value) => self.append(vm, String(value)),
    'StringBuffer append(long)': (vm, self, value) => self.append(vm, String(value)),
    'StringBuffer append(float)': (vm, self, value) => self.append(vm, printFloat(vm, value)),
    'StringBuffer append(double)': (vm, self, value) => self.append(vm, printDouble(vm, value)),

    'StringBuffer insert(int, Object?)': (vm, buffer, at, object) =>
      insertObject(vm, { buffer, object, at }),
    'StringBuffer insert(int, String?)': (vm, self, at, text) =>
      insert(vm, self, at, text ?? 'null'),
    'StringBuffer insert(int, char[])': (vm, self, at, chars) =>
      insert(vm, self, at, textOfChars(vm, chars)),
    'StringBuffer insert(int, boolean)': (vm, self, at, value) =>
      insert(vm, self, at, String(value)),
    'StringBuffer insert(int, char)'(vm, self, at, unit) {
      // Unlike the other inserts, on phones.
      if (at < 0 || at > self.length) fail('ArrayIndexOutOfBoundsException');
      return insert(vm, self, at, String.fromCharCode(unit));
    },
    'StringBuffer insert(int, int)': (vm, self, at, value) => insert(vm, self, at, String(value)),
    'StringBuffer insert(int, long)': (vm, self, at, value) => insert(vm, self, at, String(value)),
    'StringBuffer insert(int, float)': (vm, self, at, value) =>
      insert(vm, self, at, printFloat(vm, value)),
    'StringBuffer insert(int, double)': (vm, self, at, value) =>
      insert(vm, self, at, printDouble(vm, value)),

    'StringBuffer delete(int, int)'(vm, self, start, wantedEnd) {
      const end = Math.min(wantedEnd, self.length);
      requireSpan(start, end, self.length);
      return self.replace(vm, start, end, '');
    },
    'StringBuffer deleteCharAt(int)'(vm, self, index) {
      requireIndex(self, index);
      return self.replace(vm, index, index + 1, '');
    },
    'StringBuffer reverse()'(vm, self) {
      vm.spend(self.length);
      self.asUnits(vm).subarray(0, self.length).reverse();
      return self;
    },
    'String toString()': (vm, self) => self.slice(vm),
  },
});
