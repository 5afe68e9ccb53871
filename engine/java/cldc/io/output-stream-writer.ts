// It keeps no buffer, since games often read what they wrote without flushing.
import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { textOfUnits } from '../code-units';
import { encodeText, encodingAfterMark, findEncoding } from '../encodings';
import { flushAndClose, type OutputStream } from './output-stream';
import { requireRange, type Bytes } from './ranges';
import { partOf, Writer } from './writer';

const FUEL_PER_CHARACTER = 10;
const FUEL_PER_PIECE = 100;
const FIRST_HALF_OF_PAIR = /[\ud800-\udbff]/;

class OutputStreamWriter extends Writer {
  /** Null once it is closed. */
  out: OutputStream | null = null;
  encoding = 'UTF-8';
  /** Half of a surrogate pair, which waits for the other. */
  held = '';

  get sink(): OutputStream {
    return this.out ?? fail('IOException', 'Stream closed');
  }
}

function encode(vm: Vm, self: OutputStreamWriter, text: string): Bytes | null {
  if (text === '') return null;
  vm.spend(FUEL_PER_PIECE + FUEL_PER_CHARACTER * text.length);
  const bytes = new Int8Array(encodeText(text, self.encoding).buffer);
  self.encoding = encodingAfterMark(self.encoding);
  return vm.arrayOf(bytes);
}

function send(vm: Vm, sink: OutputStream, array: Bytes | null): void {
  if (array) vm.call(sink, 'void write(byte[], int, int)', array, 0, array.data.length);
}

function write(vm: Vm, self: OutputStreamWriter, more: string): void {
  const { sink } = self;
  const text = self.held + more;
  self.held = FIRST_HALF_OF_PAIR.test(text.slice(-1)) ? text.slice(-1) : '';
  send(vm, sink, encode(vm, self, text.slice(0, text.length - self.held.length)));
}

const close = routine(
  'OutputStreamWriter.close',
  (vm, state: { sink: OutputStream; rest: Bytes | null }) => {
    send(vm, state.sink, state.rest);
    state.rest = null;
    flushAndClose(vm, { stream: state.sink, isFlushed: false });
  },
);

function setUp(self: OutputStreamWriter, sink: OutputStream, name: string): void {
  self.encoding = findEncoding(name) ?? fail('UnsupportedEncodingException', name);
  self.lock = self;
  self.out = sink;
}

export const OUTPUT_STREAM_WRITER = libraryClass('java.io.OutputStreamWriter', {
  extends: 'Writer',
  state: OutputStreamWriter,
  methods: {
    'new(OutputStream)': (vm, self, sink) => setUp(self, sink, vm.host.encoding),
    'new(OutputStream, String)': (_, self, sink, name) => setUp(self, sink, name),
    'void write(int)': (vm, self, unit) => write(vm, self, String.fromCharCode(unit)),
    'void write(char[], int, int)'(vm, self, { data }, offset, length) {
      requireRange(data.length, offset, length);
      write(vm, self, textOfUnits(data.subarray(offset, offset + length)));
    },
    'void write(String, int, int)': (vm, self, text, offset, length) =>
      write(vm, self, partOf(text, offset, length)),
    'void flush()': (vm, { sink }) => vm.call(sink, 'void flush()'),
    'void close()'(vm, self) {
      const sink = self.out;
      self.out = null;
      if (sink) close(vm, { sink, rest: encode(vm, self, self.held) });
    },
  },
});
