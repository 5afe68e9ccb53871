import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { requireRange, transfer, type Bytes, type Transfer } from './ranges';

/** What a read gives when there is no more. */
export const END = -1;

export class InputStream extends JavaObject {
  /** Where its bytes can be taken from without running Java code, if anywhere. */
  get direct(): MemoryStream | null {
    return null;
  }
}

declare module '../../vm/signature' {
  interface JavaTypes {
    InputStream: InputStream;
  }
}

/** A stream whose bytes are all at hand. A subclass in Java may have set its fields to anything. */
export abstract class MemoryStream extends InputStream {
  pos = 0;
  mark = 0;
  /** Where it ends. */
  count = 0;

  protected abstract bytes(vm: Vm): Int8Array | Uint8Array;

  get available(): number {
    return Math.max(0, this.count - this.pos);
  }

  read(vm: Vm): number {
    if (this.pos >= this.count) return END;
    return (this.bytes(vm)[this.pos++] ?? fail('ArrayIndexOutOfBoundsException')) & 0xff;
  }

  /** Up to four bytes that are known to be available, the highest first. */
  readWord(vm: Vm, size: number): number {
    const bytes = this.bytes(vm);
    let word = 0;
    for (let done = 0; done < size; done++)
      word = (word << 8) | ((bytes[this.pos++] ?? fail('ArrayIndexOutOfBoundsException')) & 0xff);
    return word;
  }

  /** A view of the next bytes, as many as there are. */
  take(vm: Vm, most: number): Uint8Array {
    const length = Math.min(most, this.available);
    if (length === 0) return new Uint8Array();
    const bytes = this.bytes(vm);
    if (this.pos < 0 || this.pos + length > bytes.length) fail('ArrayIndexOutOfBoundsException');
    const taken = new Uint8Array(bytes.buffer, bytes.byteOffset + this.pos, length);
    this.pos += length;
    vm.spend(length);
    return taken;
  }

  readInto(vm: Vm, { data }: Bytes, offset: number, length: number): number {
    requireRange(data.length, offset, length);
    if (this.available === 0) return END;
    const taken = this.take(vm, length);
    data.set(taken, offset);
    return taken.length;
  }

  skip(most: number): number {
    const skipped = Math.max(0, Math.min(most, this.available));
    this.pos += skipped;
    return skipped;
  }
}

/** What the classes whose state is a `MemoryStream` have in common. */
export const MEMORY_STREAM_METHODS = {
  'int read()': (vm: Vm, self: MemoryStream) => self.read(vm),
  'int read(byte[], int, int)': (
    vm: Vm,
    self: MemoryStream,
    array: Bytes,
    offset: number,
    length: number,
  ) => self.readInto(vm, array, offset, length),
  'long skip(long)': (_: Vm, self: MemoryStream, most: bigint) => BigInt(self.skip(Number(most))),
  'int available()': (_: Vm, self: MemoryStream) => self.available,
  'boolean markSupported()': () => true,
  'void mark(int)': (_: Vm, self: MemoryStream) => void (self.mark = self.pos),
  'void reset()': (_: Vm, self: MemoryStream) => void (self.pos = self.mark),
  'void close()': () => {},
};

/** As the stream's own `read()`, so the thread may stop in it. */
export function readByte(vm: Vm, stream: InputStream): number {
  const { direct } = stream;
  return direct ? direct.read(vm) : vm.call(stream, 'int read()');
}

/** As the stream's own `read(byte[], int, int)`, so the thread may stop in it. */
export function readBytes(
  vm: Vm,
  stream: InputStream,
  array: Bytes,
  offset: number,
  length: number,
): number {
  const { direct } = stream;
  if (direct) return direct.readInto(vm, array, offset, length);
  return vm.call(stream, 'int read(byte[], int, int)', array, offset, length);
}

const readOneByOne = routine('InputStream.read', (vm, state: Transfer<InputStream, Bytes>) => {
  try {
    for (; state.done < state.length; state.done++) {
      const byte = readByte(vm, state.stream);
      if (byte === END) return state.done || END;
      state.array.data[state.offset + state.done] = byte;
    }
  } catch (thrown) {
    // After the first byte, a failure only ends the read.
    const error = vm.caught(thrown);
    if (state.done === 0 || !vm.isInstance(error, 'IOException')) throw error;
  }
  return state.done;
});

const skipOneByOne = routine(
  'InputStream.skip',
  (vm, state: { stream: InputStream; most: number; done: number }) => {
    while (state.done < state.most && readByte(vm, state.stream) >= 0) state.done++;
    return BigInt(state.done);
  },
);

export const INPUT_STREAM = libraryClass('java.io.InputStream', {
  kind: 'abstract',
  state: InputStream,
  methods: {
    'new()': () => {},
    'int read()': null,
    'int read(byte[])': (vm, self, array) => readBytes(vm, self, array, 0, array.data.length),
    'int read(byte[], int, int)': (vm, self, array, offset, length) =>
      readOneByOne(vm, transfer(self, array, offset, length)),
    'long skip(long)': (vm, stream, most) =>
      skipOneByOne(vm, { stream, most: Number(most), done: 0 }),
    'int available()': () => 0,
    'void close()': () => {},
    'void mark(int)': () => {},
    'void reset()': () => fail('IOException', 'mark/reset not supported'),
    'boolean markSupported()': () => false,
  },
});
