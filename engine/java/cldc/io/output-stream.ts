import { libraryClass, routine } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { transfer, type Bytes, type Transfer } from './ranges';

export class OutputStream extends JavaObject {}

declare module '../../vm/signature' {
  interface JavaTypes {
    OutputStream: OutputStream;
  }
}

const writeOneByOne = routine('OutputStream.write', (vm, state: Transfer<OutputStream, Bytes>) => {
  for (; state.done < state.length; state.done++)
    vm.call(state.stream, 'void write(int)', state.array.data[state.offset + state.done] ?? 0);
});

export const flushAndClose = routine(
  'OutputStream.flushAndClose',
  (vm, state: { stream: OutputStream; isFlushed: boolean }) => {
    if (!state.isFlushed) vm.call(state.stream, 'void flush()');
    state.isFlushed = true;
    vm.call(state.stream, 'void close()');
  },
);

export const OUTPUT_STREAM = libraryClass('java.io.OutputStream', {
  kind: 'abstract',
  state: OutputStream,
  methods: {
    'new()': () => {},
    'void write(int)': null,
    'void write(byte[])': (vm, self, array) =>
      vm.call(self, 'void write(byte[], int, int)', array, 0, array.data.length),
    'void write(byte[], int, int)': (vm, self, array, offset, length) =>
      writeOneByOne(vm, transfer(self, array, offset, length)),
    'void flush()': () => {},
    'void close()': () => {},
  },
});
