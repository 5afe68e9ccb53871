import { libraryClass, routine, type Vm } from '../../vm/library';
import type { JavaArray, JavaObject } from '../../vm/model';
import { printToHost } from '../console';
import { decodeText, lengthOfCharacter } from '../encodings';
import { printDouble, printFloat } from '../lang/decimal-printing';
import { bytesOfText } from '../lang/string';
import { textOfChars, textOfObject } from '../lang/text-of';
import { OutputStream } from './output-stream';
import { requireRange } from './ranges';

class PrintStream extends OutputStream {
  /** Null for the console. */
  target: JavaObject | null = null;
  isClosed = false;
  hasError = false;
  /** The console's: the first bytes of a character whose last has not been written yet. */
  unfinished: number[] = [];
}

declare module '../../vm/signature' {
  interface JavaTypes {
    PrintStream: PrintStream;
  }
}

/** A stream whose text goes to the host. */
export function openConsole(vm: Vm): PrintStream {
  return vm.create(PrintStream);
}

function showText(vm: Vm, stream: PrintStream, text: string): void {
  if (stream.isClosed) stream.hasError = true;
  else printToHost(vm, text);
}

function showBytes(vm: Vm, stream: PrintStream, written: ArrayLike<number>): void {
  const { encoding } = vm.host;
  vm.spend(written.length);
  const bytes = new Uint8Array(stream.unfinished.length + written.length);
  bytes.set(stream.unfinished);
  bytes.set(written, stream.unfinished.length);
  let whole = 0;
  for (let end = 0; end <= bytes.length; end += lengthOfCharacter(encoding, [bytes[end] ?? 0]))
    whole = end;
  stream.unfinished = [...bytes.subarray(whole)];
  showText(vm, stream, decodeText(bytes.subarray(0, whole), encoding));
}

type Request =
  | { kind: 'flush' | 'close' }
  | { kind: 'byte'; byte: number }
  | { kind: 'bytes'; bytes: JavaArray<Int8Array>; offset: number; count: number };

function callTarget(vm: Vm, target: JavaObject, request: Request): void {
  switch (request.kind) {
    case 'flush':
      return vm.call(target, 'void flush()');
    case 'close':
      return vm.call(target, 'void close()');
    case 'byte':
      return vm.call(target, 'void write(int)', request.byte);
    case 'bytes': {
      const { bytes, offset, count } = request;
      return vm.call(target, 'void write(byte[], int, int)', bytes, offset, count);
    }
  }
}

/** An `IOException` is only noted. */
const passOn = routine(
  'PrintStream.passOn',
  (vm, { stream, request }: { stream: PrintStream; request: Request }): void => {
    try {
      if (stream.target) callTarget(vm, stream.target, request);
    } catch (thrown) {
      const error = vm.caught(thrown);
      if (!vm.isInstance(error, 'IOException')) throw error;
      stream.hasError = true;
    }
  },
);

function send(vm: Vm, stream: PrintStream, request: Request): void {
  if (stream.isClosed) stream.hasError = true;
  else passOn(vm, { stream, request });
}

function print(vm: Vm, stream: PrintStream, text: string): void {
  if (!stream.target) return showText(vm, stream, text);
  const bytes = bytesOfText(vm, text, vm.host.encoding);
  vm.call(stream, 'void write(byte[], int, int)', bytes, 0, bytes.data.length);
}

const printObject = routine(
  'PrintStream.printObject',
  (vm, state: { stream: PrintStream; object: JavaObject | null; end: string; text?: string }) => {
    state.text ??= textOfObject(vm, state.object) + state.end;
    print(vm, state.stream, state.text);
  },
);

const checkError = routine('PrintStream.checkError', (vm, { stream }: { stream: PrintStream }) => {
  if (!stream.isClosed) vm.call(stream, 'void flush()');
  return stream.hasError;
});

const printLine = (vm: Vm, stream: PrintStream, text: string) => print(vm, stream, `${text}\n`);

export const PRINT_STREAM = libraryClass('java.io.PrintStream', {
  extends: 'OutputStream',
  state: PrintStream,
  methods: {
    'new(OutputStream)': (_, self, target) => void (self.target = target),
    'void flush()': (vm, self) => send(vm, self, { kind: 'flush' }),
    'void close()'(vm, stream) {
      if (stream.isClosed) return;
      stream.isClosed = true;
      passOn(vm, { stream, request: { kind: 'close' } });
    },
    'boolean checkError()': (vm, stream) => checkError(vm, { stream }),
    'protected void setError()': (_, self) => void (self.hasError = true),
    'void write(int)': (vm, self, byte) =>
      self.target ? send(vm, self, { kind: 'byte', byte }) : showBytes(vm, self, [byte]),
    'void write(byte[], int, int)'(vm, self, bytes, offset, count) {
      requireRange(bytes.data.length, offset, count);
      if (self.target) send(vm, self, { kind: 'bytes', bytes, offset, count });
      else showBytes(vm, self, bytes.data.subarray(offset, offset + count));
    },

    'void print(boolean)': (vm, self, value) => print(vm, self, String(value)),
    'void print(char)': (vm, self, unit) => print(vm, self, String.fromCharCode(unit)),
    'void print(int)': (vm, self, value) => print(vm, self, String(value)),
    'void print(long)': (vm, self, value) => print(vm, self, String(value)),
    'void print(float)': (vm, self, value) => print(vm, self, printFloat(vm, value)),
    'void print(double)': (vm, self, value) => print(vm, self, printDouble(vm, value)),
    'void print(char[])': (vm, self, chars) => print(vm, self, textOfChars(vm, chars)),
    'void print(String?)': (vm, self, text) => print(vm, self, text ?? 'null'),
    'void print(Object?)': (vm, stream, object) => printObject(vm, { stream, object, end: '' }),

    'void println()': (vm, self) => printLine(vm, self, ''),
    'void println(boolean)': (vm, self, value) => printLine(vm, self, String(value)),
    'void println(char)': (vm, self, unit) => printLine(vm, self, String.fromCharCode(unit)),
    'void println(int)': (vm, self, value) => printLine(vm, self, String(value)),
    'void println(long)': (vm, self, value) => printLine(vm, self, String(value)),
    'void println(float)': (vm, self, value) => printLine(vm, self, printFloat(vm, value)),
    'void println(double)': (vm, self, value) => printLine(vm, self, printDouble(vm, value)),
    'void println(char[])': (vm, self, chars) => printLine(vm, self, textOfChars(vm, chars)),
    'void println(String?)': (vm, self, text) => printLine(vm, self, text ?? 'null'),
    'void println(Object?)': (vm, stream, object) => printObject(vm, { stream, object, end: '\n' }),
  },
});
