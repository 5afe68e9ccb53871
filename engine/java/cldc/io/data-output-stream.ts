import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { encodeText } from '../encodings';
import { bitsOfDouble, bitsOfFloat } from '../lang/float-bits';
import { ByteArrayOutputStream } from './byte-array-output-stream';
import { flushAndClose, OutputStream } from './output-stream';

const LONGEST_UTF = 0xffff;
const LONG_BYTES = 8;
/** Only for turning numbers into bytes. They hold nothing between calls. */
const BYTES = new Uint8Array(LONG_BYTES);
const BITS = new DataView(BYTES.buffer);

class DataOutputStream extends OutputStream {
  out: OutputStream | null = null;

  get sink(): OutputStream {
    return this.out ?? fail('NullPointerException');
  }

  /** Where its bytes can be put without running Java code, if anywhere. */
  get direct(): ByteArrayOutputStream | null {
    const { out, type } = this;
    const isPlain = type.name === DATA_OUTPUT_STREAM.name;
    return isPlain && out instanceof ByteArrayOutputStream && out.isPlain ? out : null;
  }
}

const writeOneByOne = routine(
  'DataOutputStream.write',
  (vm, state: { self: OutputStream; bytes: Uint8Array; done: number }) => {
    for (; state.done < state.bytes.length; state.done++)
      vm.call(state.self, 'void write(int)', state.bytes[state.done] ?? 0);
  },
);

/** As on phones, a subclass's own `write(int)` is given them. */
function emit(vm: Vm, self: DataOutputStream, bytes: Uint8Array): void {
  const { direct } = self;
  if (direct) return direct.append(vm, bytes);
  vm.allocate(bytes.length);
  writeOneByOne(vm, { self, bytes: bytes.slice(), done: 0 });
}

function writeInteger(vm: Vm, self: DataOutputStream, size: number, value: number): void {
  BITS.setInt32(0, value << (32 - 8 * size));
  emit(vm, self, BYTES.subarray(0, size));
}

function writeLong(vm: Vm, self: DataOutputStream, value: bigint): void {
  BITS.setBigInt64(0, value);
  emit(vm, self, BYTES);
}

function encodeModifiedUtf8(text: string): number[] {
  const bytes = [];
  for (let at = 0; at < text.length; at++) {
    const unit = text.charCodeAt(at);
    if (unit > 0 && unit < 0x80) bytes.push(unit);
    else if (unit < 0x800) bytes.push(0xc0 | (unit >> 6), 0x80 | (unit & 0x3f));
    else bytes.push(0xe0 | (unit >> 12), 0x80 | ((unit >> 6) & 0x3f), 0x80 | (unit & 0x3f));
  }
  return bytes;
}

function writeUtf(vm: Vm, self: DataOutputStream, text: string): void {
  const encoded = encodeModifiedUtf8(text.slice(0, LONGEST_UTF + 1));
  const { length } = encoded;
  vm.spend(length);
  if (length > LONGEST_UTF) fail('UTFDataFormatException', 'encoded string too long');
  emit(vm, self, new Uint8Array([length >> 8, length].concat(encoded)));
}

export const DATA_OUTPUT = libraryClass('java.io.DataOutput', {
  kind: 'interface',
  methods: {
    'void write(int)': null,
    'void write(byte[])': null,
    'void write(byte[], int, int)': null,
    'void writeBoolean(boolean)': null,
    'void writeByte(int)': null,
    'void writeShort(int)': null,
    'void writeChar(int)': null,
    'void writeInt(int)': null,
    'void writeLong(long)': null,
    'void writeFloat(float)': null,
    'void writeDouble(double)': null,
    'void writeChars(String)': null,
    'void writeUTF(String)': null,
  },
});

export const DATA_OUTPUT_STREAM = libraryClass('java.io.DataOutputStream', {
  extends: 'OutputStream',
  implements: ['DataOutput'],
  state: DataOutputStream,
  fields: ['protected OutputStream out'],
  methods: {
    'new(OutputStream?)': (_, self, sink) => void (self.out = sink),
    'void write(int)': (vm, { direct, sink }, byte) =>
      direct ? direct.appendByte(vm, byte) : vm.call(sink, 'void write(int)', byte),
    'void write(byte[], int, int)': (vm, { sink }, array, offset, length) =>
      vm.call(sink, 'void write(byte[], int, int)', array, offset, length),
    'void flush()': (vm, { sink }) => vm.call(sink, 'void flush()'),
    'void close()': (vm, { sink }) => flushAndClose(vm, { stream: sink, isFlushed: false }),
    'void writeBoolean(boolean)': (vm, self, value) => writeInteger(vm, self, 1, Number(value)),
    'void writeByte(int)': (vm, self, value) => writeInteger(vm, self, 1, value),
    'void writeShort(int)': (vm, self, value) => writeInteger(vm, self, 2, value),
    'void writeChar(int)': (vm, self, value) => writeInteger(vm, self, 2, value),
    'void writeInt(int)': (vm, self, value) => writeInteger(vm, self, 4, value),
    'void writeLong(long)': writeLong,
    'void writeFloat(float)': (vm, self, value) => writeInteger(vm, self, 4, bitsOfFloat(value)),
    'void writeDouble(double)': (vm, self, value) => writeLong(vm, self, bitsOfDouble(value)),
    'void writeChars(String)'(vm, self, text) {
      vm.spend(text.length);
      emit(vm, self, encodeText(text, 'UTF-16BE'));
    },
    'void writeUTF(String)': writeUtf,
  },
});
