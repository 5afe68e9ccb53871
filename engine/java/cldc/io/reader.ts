import { fail } from '../../vm/errors';
import { libraryClass, routine } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { END } from './input-stream';
import type { Chars } from './ranges';

const LONGEST_SKIP = 8192;

export class Reader extends JavaObject {
  lock: JavaObject | null = null;
}

const readOne = routine('Reader.read', (vm, { self, array }: { self: Reader; array: Chars }) =>
  vm.call(self, 'int read(char[], int, int)', array, 0, 1) === END ? END : (array.data[0] ?? END),
);

const skip = routine(
  'Reader.skip',
  (vm, state: { self: Reader; array: Chars; most: number; done: number }) => {
    const { self, array, most } = state;
    while (state.done < most) {
      const length = Math.min(most - state.done, array.data.length);
      const count = vm.call(self, 'int read(char[], int, int)', array, 0, length);
      if (count < 0) break;
      state.done += count;
    }
    return BigInt(state.done);
  },
);

export const READER = libraryClass('java.io.Reader', {
  kind: 'abstract',
  state: Reader,
  fields: ['protected Object lock'],
  methods: {
    'protected new()': (_, self) => void (self.lock = self),
    'protected new(Object)': (_, self, lock) => void (self.lock = lock),
    'int read()': (vm, self) => readOne(vm, { self, array: vm.newArray('char', 1) }),
    'int read(char[])': (vm, self, array) =>
      vm.call(self, 'int read(char[], int, int)', array, 0, array.data.length),
    'int read(char[], int, int)': null,
    'long skip(long)'(vm, self, count) {
      if (count < 0n) fail('IllegalArgumentException', 'skip value is negative');
      const most = Number(count);
      const array = vm.newArray('char', Math.min(most, LONGEST_SKIP));
      return skip(vm, { self, array, most, done: 0 });
    },
    'boolean ready()': () => false,
    'boolean markSupported()': () => false,
    'void mark(int)': () => fail('IOException', 'mark() not supported'),
    'void reset()': () => fail('IOException', 'reset() not supported'),
    'void close()': null,
  },
});
