import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { decodeText } from '../encodings';
import { OutputStream } from './output-stream';
import { requireRange, type Bytes } from './ranges';

const USUAL_CAPACITY = 32;

export class ByteArrayOutputStream extends OutputStream {
  buf: Bytes | null = null;
  count = 0;

  /** Its methods are the library's own, so they can be reached without a call. */
  get isPlain(): boolean {
    return this.type.name === BYTE_ARRAY_OUTPUT_STREAM.name;
  }

  get written(): Int8Array {
    return this.data.subarray(0, this.count);
  }

  appendByte(vm: Vm, byte: number): void {
    this.withRoomFor(vm, 1)[this.count++] = byte;
  }

  append(vm: Vm, bytes: Int8Array | Uint8Array): void {
    vm.spend(bytes.length);
    this.withRoomFor(vm, bytes.length).set(bytes, this.count);
    this.count += bytes.length;
  }

  /** A subclass may have set the fields to anything. */
  private get data(): Int8Array {
    const { data } = this.buf ?? fail('NullPointerException');
    if (this.count < 0 || this.count > data.length) fail('ArrayIndexOutOfBoundsException');
    return data;
  }

  private withRoomFor(vm: Vm, more: number): Int8Array {
    const { data, count } = this;
    if (count + more <= data.length) return data;
    this.buf = vm.newArray('byte', Math.max(2 * data.length, count + more));
    this.buf.data.set(data);
    return this.buf.data;
  }
}

function setUp(vm: Vm, self: ByteArrayOutputStream, capacity: number): void {
  if (capacity < 0) fail('IllegalArgumentException', `Negative initial size: ${capacity}`);
  self.buf = vm.newArray('byte', capacity);
}

export const BYTE_ARRAY_OUTPUT_STREAM = libraryClass('java.io.ByteArrayOutputStream', {
  extends: 'OutputStream',
  state: ByteArrayOutputStream,
  fields: ['protected byte[] buf', 'protected int count'],
  methods: {
    'new()': (vm, self) => setUp(vm, self, USUAL_CAPACITY),
    'new(int)': setUp,
    'void write(int)': (vm, self, byte) => self.appendByte(vm, byte),
    'void write(byte[], int, int)'(vm, self, { data }, offset, length) {
      requireRange(data.length, offset, length);
      self.append(vm, data.subarray(offset, offset + length));
    },
    'void reset()': (_, self) => void (self.count = 0),
    'int size()': (_, self) => self.count,
    'byte[] toByteArray()'(vm, { written }) {
      const copy = vm.newArray('byte', written.length);
      copy.data.set(written);
      return copy;
    },
    'String toString()'(vm, { written }) {
      vm.spend(written.length);
      return decodeText(written, vm.host.encoding);
    },
    'void close()': () => {},
  },
});
