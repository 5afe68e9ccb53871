// It reads no further into its stream than it must, since games go on to use the stream themselves.
import { fail } from '../../vm/errors';
import { libraryClass, routine, type Vm } from '../../vm/library';
import { copyUnits } from '../code-units';
import { decodeText, findEncoding, lengthOfCharacter, readMark } from '../encodings';
import { END, readByte, type InputStream } from './input-stream';
import { transfer, type Chars, type Transfer } from './ranges';
import { Reader } from './reader';

/** Characters decoded at a time. */
const LONGEST_PIECE = 4096;
const LONGEST_CHARACTER_BYTES = 4;
const FUEL_PER_BYTE = 10;
const FUEL_PER_PIECE = 100;

interface Decoding {
  /** A byte order mark settles it further. */
  encoding: string;
  /** Decoded, but not yet read. */
  spare: string;
}

class InputStreamReader extends Reader {
  /** Null once it is closed. */
  in: InputStream | null = null;
  decoding: Decoding = { encoding: 'UTF-8', spare: '' };
  marked: Decoding = { ...this.decoding };

  get source(): InputStream {
    return this.in ?? fail('IOException', 'Stream closed');
  }

  decode(vm: Vm, bytes: Uint8Array): void {
    vm.spend(FUEL_PER_PIECE + FUEL_PER_BYTE * bytes.length);
    const { decoding } = this;
    const { encoding, markLength } = readMark(decoding.encoding, bytes);
    decoding.encoding = encoding;
    decoding.spare += decodeText(bytes.subarray(markLength), encoding);
  }

  take(most: number): string {
    const { spare } = this.decoding;
    this.decoding.spare = spare.slice(most);
    return spare.slice(0, most);
  }
}

interface Piece {
  self: InputStreamReader;
  charactersLeft: number;
  bytes: number[];
  /** Of the character that is being read. */
  bytesLeft: number;
}

/** Returns false if the stream had ended. */
const decodePiece = routine('InputStreamReader.decode', (vm, piece: Piece) => {
  const { self, bytes } = piece;
  while (piece.charactersLeft > 0) {
    const byte = readByte(vm, self.source);
    if (byte < 0) break;
    bytes.push(byte);
    piece.bytesLeft ||= lengthOfCharacter(self.decoding.encoding, [byte]);
    if (--piece.bytesLeft === 0) piece.charactersLeft--;
  }
  if (bytes.length > 0) self.decode(vm, new Uint8Array(bytes));
  return bytes.length > 0;
});

/** Up to so many characters, and none only at the end. */
const readText = routine(
  'InputStreamReader.readText',
  (vm, { self, most }: { self: InputStreamReader; most: number }) => {
    while (self.decoding.spare === '') {
      if (!decodePiece(vm, { self, charactersLeft: most, bytes: [], bytesLeft: 0 })) break;
    }
    return self.take(most);
  },
);

const readOne = routine('InputStreamReader.read', (vm, { self }: { self: InputStreamReader }) => {
  const text = readText(vm, { self, most: 1 });
  return text === '' ? END : text.charCodeAt(0);
});

const readMany = routine(
  'InputStreamReader.readMany',
  (vm, state: Transfer<InputStreamReader, Chars>) => {
    const { stream: self, array, offset, length } = state;
    while (state.done < length) {
      const text = readText(vm, { self, most: Math.min(length - state.done, LONGEST_PIECE) });
      if (text === '') return state.done || END;
      copyUnits(text, array.data, offset + state.done);
      state.done += text.length;
    }
    return state.done;
  },
);

const isReady = routine(
  'InputStreamReader.ready',
  (vm, { self }: { self: InputStreamReader }) =>
    vm.call(self.source, 'int available()') > 0 || self.decoding.spare !== '',
);

const mark = routine(
  'InputStreamReader.mark',
  (vm, state: { self: InputStreamReader; limit: number; canMark: boolean }) => {
    const { self, limit } = state;
    state.canMark ||= vm.call(self.source, 'boolean markSupported()');
    if (!state.canMark) fail('IOException', 'mark() not supported');
    const bytes = Math.min(LONGEST_CHARACTER_BYTES * Math.max(0, limit), 2 ** 31 - 1);
    vm.call(self.source, 'void mark(int)', bytes);
    self.marked = { ...self.decoding };
  },
);

function setUp(self: InputStreamReader, source: InputStream, name: string): void {
  const encoding = findEncoding(name) ?? fail('UnsupportedEncodingException', name);
  self.lock = self;
  self.in = source;
  self.decoding = { encoding, spare: '' };
  self.marked = { ...self.decoding };
}

export const INPUT_STREAM_READER = libraryClass('java.io.InputStreamReader', {
  extends: 'Reader',
  state: InputStreamReader,
  methods: {
    'new(InputStream)': (vm, self, source) => setUp(self, source, vm.host.encoding),
    'new(InputStream, String)': (_, self, source, name) => setUp(self, source, name),
    'int read()': (vm, self) => readOne(vm, { self }),
    'int read(char[], int, int)': (vm, self, array, offset, length) =>
      readMany(vm, transfer(self, array, offset, length)),
    'boolean ready()': (vm, self) => isReady(vm, { self }),
    'boolean markSupported()': (vm, self) =>
      self.in !== null && vm.call(self.in, 'boolean markSupported()'),
    'void mark(int)': (vm, self, limit) => mark(vm, { self, limit, canMark: false }),
    'void reset()'(vm, self) {
      self.decoding = { ...self.marked };
      vm.call(self.source, 'void reset()');
    },
    'void close()'(vm, self) {
      const source = self.in;
      self.in = null;
      self.decoding.spare = '';
      if (source) vm.call(source, 'void close()');
    },
  },
});
