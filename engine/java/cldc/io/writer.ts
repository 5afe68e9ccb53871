import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { copyUnits } from '../code-units';

export class Writer extends JavaObject {
  lock: JavaObject | null = null;
}

export function partOf(text: string, offset: number, length: number): string {
  if (offset < 0 || length < 0 || offset + length > text.length)
    fail('StringIndexOutOfBoundsException');
  return text.slice(offset, offset + length);
}

function writeAsArray(vm: Vm, self: Writer, text: string): void {
  const array = vm.newArray('char', text.length);
  vm.spend(text.length);
  copyUnits(text, array.data, 0);
  vm.call(self, 'void write(char[], int, int)', array, 0, text.length);
}

export const WRITER = libraryClass('java.io.Writer', {
  kind: 'abstract',
  state: Writer,
  fields: ['protected Object lock'],
  methods: {
    'protected new()': (_, self) => void (self.lock = self),
    'protected new(Object)': (_, self, lock) => void (self.lock = lock),
    'void write(int)': (vm, self, unit) => writeAsArray(vm, self, String.fromCharCode(unit)),
    'void write(char[])': (vm, self, array) =>
      vm.call(self, 'void write(char[], int, int)', array, 0, array.data.length),
    'void write(char[], int, int)': null,
    'void write(StringRef)': (vm, self, string) =>
      vm.call(self, 'void write(String, int, int)', string, 0, string.text.length),
    'void write(String, int, int)': (vm, self, text, offset, length) =>
      writeAsArray(vm, self, partOf(text, offset, length)),
    'void flush()': null,
    'void close()': null,
  },
});
