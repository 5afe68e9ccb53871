import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import type { JavaObject } from '../../vm/model';
import { decodeModifiedUtf8 } from '../../vm/modified-utf8';
import { byteOf, shortOf } from '../lang/box';
import { doubleOfBits, floatOfBits } from '../lang/float-bits';
import { InputStream, MemoryStream, readByte, readBytes } from './input-stream';
import { transfer, type Bytes, type Transfer } from './ranges';

const WORD_BYTES = 4;
const UTF_LENGTH_BYTES = 2;

class DataInputStream extends InputStream {
  in: InputStream | null = null;

  override get direct(): MemoryStream | null {
    const isPlain = this.type.name === DATA_INPUT_STREAM.name && this.in instanceof MemoryStream;
    return isPlain ? this.source.direct : null;
  }

  get source(): InputStream {
    return this.in ?? fail('NullPointerException');
  }
}

const longOf = (low: number, high: number) => (BigInt(high) << 32n) | BigInt(low >>> 0);

/** A method that reads a value of some bytes. As on phones, a subclass's own `read()` supplies them. */
function valueReader<Value>(
  name: string,
  size: number,
  valueOf: (low: number, high: number) => Value,
): (vm: Vm, stream: InputStream) => Value {
  const readOneByOne = routine(
    `DataInputStream.${name}`,
    (vm, state: { stream: InputStream; done: number; low: number; high: number }) => {
      for (; state.done < size; state.done++) {
        const byte = readByte(vm, state.stream);
        if (byte < 0) fail('EOFException');
        state.high = (state.high << 8) | (state.low >>> 24);
        state.low = (state.low << 8) | (byte & 0xff);
      }
      return valueOf(state.low, state.high);
    },
  );
  return (vm, stream) => {
    const { direct } = stream;
    if (!direct || direct.available < size)
      return readOneByOne(vm, { stream, done: 0, low: 0, high: 0 });
    const high = size > WORD_BYTES ? direct.readWord(vm, WORD_BYTES) : 0;
    return valueOf(direct.readWord(vm, Math.min(size, WORD_BYTES)), high);
  };
}

const readFully = routine(
  'DataInputStream.readFully',
  (vm, state: Transfer<InputStream, Bytes>) => {
    const { stream, array, offset, length } = state;
    while (state.done < length) {
      const count = readBytes(vm, stream, array, offset + state.done, length - state.done);
      if (count < 0) fail('EOFException');
      state.done += count;
    }
  },
);

const skipBytes = routine(
  'DataInputStream.skipBytes',
  (vm, state: { stream: InputStream; most: number; done: number }) => {
    const { direct } = state.stream;
    if (direct) return direct.skip(state.most);
    while (state.done < state.most) {
      const skipped = vm.call(state.stream, 'long skip(long)', BigInt(state.most - state.done));
      if (skipped <= 0n) break;
      state.done = Math.min(state.most, state.done + Number(skipped));
    }
    return state.done;
  },
);

function textOf(vm: Vm, bytes: Uint8Array): string {
  vm.spend(bytes.length);
  return decodeModifiedUtf8(bytes) ?? fail('UTFDataFormatException', 'malformed input');
}

const readUtfByCalls = routine(
  'DataInputStream.readUTF',
  (vm, state: { input: JavaObject; array: Bytes | null }) => {
    const { input } = state;
    state.array ??= vm.newArray('byte', vm.call(input, 'int readUnsignedShort()'));
    const { data } = state.array;
    vm.call(input, 'void readFully(byte[], int, int)', state.array, 0, data.length);
    return textOf(vm, new Uint8Array(data));
  },
);

function readUtf(vm: Vm, input: JavaObject): string {
  const direct = input instanceof DataInputStream ? input.direct : null;
  if (!direct || direct.available < UTF_LENGTH_BYTES)
    return readUtfByCalls(vm, { input, array: null });
  const length = direct.readWord(vm, UTF_LENGTH_BYTES);
  const bytes = direct.take(vm, length);
  return bytes.length < length ? fail('EOFException') : textOf(vm, bytes);
}

export const DATA_INPUT = libraryClass('java.io.DataInput', {
  kind: 'interface',
  methods: {
    'void readFully(byte[])': null,
    'void readFully(byte[], int, int)': null,
    'int skipBytes(int)': null,
    'boolean readBoolean()': null,
    'byte readByte()': null,
    'int readUnsignedByte()': null,
    'short readShort()': null,
    'int readUnsignedShort()': null,
    'char readChar()': null,
    'int readInt()': null,
    'long readLong()': null,
    'float readFloat()': null,
    'double readDouble()': null,
    'String readUTF()': null,
  },
});

export const DATA_INPUT_STREAM = libraryClass('java.io.DataInputStream', {
  extends: 'InputStream',
  implements: ['DataInput'],
  state: DataInputStream,
  fields: ['protected InputStream in'],
  methods: {
    'new(InputStream?)': (_, self, source) => void (self.in = source),
    'int read()': (vm, { source }) => readByte(vm, source),
    'int read(byte[])': (vm, { source }, array) =>
      readBytes(vm, source, array, 0, array.data.length),
    'int read(byte[], int, int)': (vm, { source }, array, offset, length) =>
      readBytes(vm, source, array, offset, length),
    'void readFully(byte[])': (vm, self, array) =>
      readFully(vm, transfer(self, array, 0, array.data.length)),
    'void readFully(byte[], int, int)': (vm, self, array, offset, length) =>
      readFully(vm, transfer(self, array, offset, length)),
    'int skipBytes(int)': (vm, stream, most) => skipBytes(vm, { stream, most, done: 0 }),
    'boolean readBoolean()': valueReader('readBoolean', 1, (byte) => byte !== 0),
    'byte readByte()': valueReader('readByte', 1, byteOf),
    'int readUnsignedByte()': valueReader('readUnsignedByte', 1, (byte) => byte),
    'short readShort()': valueReader('readShort', 2, shortOf),
    'int readUnsignedShort()': valueReader('readUnsignedShort', 2, (bits) => bits),
    'char readChar()': valueReader('readChar', 2, (bits) => bits),
    'int readInt()': valueReader('readInt', 4, (bits) => bits),
    'long readLong()': valueReader('readLong', 8, longOf),
    'float readFloat()': valueReader('readFloat', 4, floatOfBits),
    'double readDouble()': valueReader('readDouble', 8, (low, high) =>
      doubleOfBits(longOf(low, high)),
    ),
    'String readUTF()': readUtf,
    'static String readUTF(DataInput)': readUtf,
    'long skip(long)': (vm, { source }, most) => vm.call(source, 'long skip(long)', most),
    'int available()': (vm, { direct, source }) =>
      direct ? direct.available : vm.call(source, 'int available()'),
    'void close()': (vm, { source }) => vm.call(source, 'void close()'),
    'void mark(int)': (vm, { source }, limit) => vm.call(source, 'void mark(int)', limit),
    'void reset()': (vm, { source }) => vm.call(source, 'void reset()'),
    'boolean markSupported()': (vm, { source }) => vm.call(source, 'boolean markSupported()'),
  },
});
