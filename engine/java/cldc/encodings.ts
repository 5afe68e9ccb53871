// Text as bytes. What cannot be read becomes U+FFFD, and what cannot be written a question mark.
// This decoder, unlike the built-in one, reads damaged text the same in Node as in a browser.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { textOfUnits } from './code-units';

const REPLACEMENT = 0xfffd;
const QUESTION_MARK = 0x3f;
const BYTE_ORDER_MARK = '\ufeff';
const FIRST_BEYOND_ASCII = 0x80;

const MARKS = { 'UTF-16BE': 0xfeff, 'UTF-16LE': 0xfffe };
type ByteOrders = readonly [usual: keyof typeof MARKS, ...others: (keyof typeof MARKS)[]];

interface Codec {
  /** In capitals, without punctuation. */
  aliases: readonly string[];
  /** For an encoding with a byte order mark: those that it may choose. */
  orders?: ByteOrders;
  decode(bytes: Uint8Array): string;
  encode(text: string): Uint8Array;
  lengthOfCharacter(firstBytes: ArrayLike<number>): number;
}

function decoderOf(label: string): Codec['decode'] {
  return (bytes) => new TextDecoder(label, { ignoreBOM: true }).decode(bytes);
}

const bytesOfCode = (code: number) => (code > 0xff ? [code >> 8, code & 0xff] : [code]);

/** For each UTF-16 unit, the first code of one or two bytes that decodes to it. */
function invert(decode: Codec['decode'], lastCode: number): Uint16Array {
  const codes = new Uint16Array(0x10000).fill(QUESTION_MARK);
  for (let code = lastCode; code >= 0; code--) {
    const text = decode(Uint8Array.from(bytesOfCode(code)));
    if (text.length === 1) codes[text.charCodeAt(0)] = code;
  }
  codes[REPLACEMENT] = QUESTION_MARK;
  return codes;
}

function encoderOf(decode: Codec['decode'], lastCode: number): Codec['encode'] {
  let codes: Uint16Array | undefined;
  return (text) => {
    codes ??= invert(decode, lastCode);
    const bytes = new Uint8Array(2 * text.length);
    let length = 0;
    for (const character of text) {
      const code = codes[character.codePointAt(0) ?? 0] ?? QUESTION_MARK;
      if (code > 0xff) bytes[length++] = code >> 8;
      bytes[length++] = code;
    }
    return bytes.slice(0, length);
  };
}

function singleByte(aliases: string[], decode: Codec['decode']): Codec {
  return { aliases, decode, encode: encoderOf(decode, 0xff), lengthOfCharacter: () => 1 };
}

function decodeAscii(bytes: Uint8Array): string {
  const units = new Uint16Array(bytes);
  return textOfUnits(units.map((byte) => (byte < FIRST_BEYOND_ASCII ? byte : REPLACEMENT)));
}

/** Unit by unit, so that the halves of a surrogate pair may come in different pieces. */
function utf16(aliases: string[], isLittleEndian: boolean): Codec {
  return {
    aliases,
    decode(bytes) {
      const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
      const units = new Uint16Array(Math.ceil(bytes.length / 2)).fill(REPLACEMENT);
      for (let at = 0; at + 1 < bytes.length; at += 2)
        units[at / 2] = view.getUint16(at, isLittleEndian);
      return textOfUnits(units);
    },
    encode(text) {
      const view = new DataView(new ArrayBuffer(2 * text.length));
      for (let at = 0; at < text.length; at++)
        view.setUint16(2 * at, text.charCodeAt(at), isLittleEndian);
      return new Uint8Array(view.buffer);
    },
    lengthOfCharacter: () => 2,
  };
}

/** Writes a mark first, and skips one when reading. */
function marked(name: string, aliases: string[], orders: ByteOrders): [string, Codec] {
  const codec: Codec = {
    aliases,
    orders,
    decode(bytes) {
      const { encoding, markLength } = readMark(name, bytes);
      return decodeText(bytes.subarray(markLength), encoding);
    },
    encode: (text) => encodeText(text && BYTE_ORDER_MARK + text, orders[0]),
    lengthOfCharacter: () => 2,
  };
  return [name, codec];
}

const UTF_8: Codec = {
  aliases: ['UTF8', 'UNICODE11UTF8'],
  decode: decoderOf('utf-8'),
  encode: (text) => new TextEncoder().encode(text.replace(/\p{Surrogate}/gu, '?')),
  lengthOfCharacter(firstBytes) {
    const leadingOnes = Math.clz32(~((firstBytes[0] ?? 0) << 24));
    return leadingOnes >= 2 && leadingOnes <= 4 ? leadingOnes : 1;
  },
};

const GBK: Codec = {
  aliases: ['GBK', 'GB2312', 'GB231280', 'EUCCN', 'CP936', 'MS936', 'WINDOWS936'],
  decode: decoderOf('gbk'),
  encode: encoderOf(decoderOf('gbk'), 0xfefe),
  lengthOfCharacter(firstBytes) {
    const first = (firstBytes[0] ?? 0) & 0xff;
    return first > FIRST_BEYOND_ASCII && first < 0xff ? 2 : 1;
  },
};

const LATIN_1 = singleByte(
  ['ISO88591', '88591', 'LATIN1', 'ISOLATIN1', 'L1', 'CP819'],
  textOfUnits,
);

const CODECS = new Map([
  ['UTF-8', UTF_8],
  marked('UTF-16', ['UTF16', 'UNICODE', 'UNICODEBIG', 'UCS2'], ['UTF-16BE', 'UTF-16LE']),
  marked('UnicodeLittle', ['UNICODELITTLE'], ['UTF-16LE']),
  ['UTF-16BE', utf16(['UTF16BE', 'UNICODEBIGUNMARKED', 'XUTF16BE', 'ISO10646UCS2'], false)],
  ['UTF-16LE', utf16(['UTF16LE', 'UNICODELITTLEUNMARKED', 'XUTF16LE'], true)],
  ['ISO-8859-1', LATIN_1],
  ['ISO-8859-15', singleByte(['ISO885915', '885915', 'LATIN9'], decoderOf('iso-8859-15'))],
  ['US-ASCII', singleByte(['USASCII', 'ASCII', 'ISO646US'], decodeAscii)],
  ['GBK', GBK],
  ['windows-1251', singleByte(['WINDOWS1251', 'CP1251', 'WIN1251'], decoderOf('windows-1251'))],
  ['windows-1252', singleByte(['WINDOWS1252', 'CP1252'], decoderOf('windows-1252'))],
]);

/** No spelling of an encoding's name is longer. */
const LONGEST_NAME = 40;

/** The canonical name, which the other functions take. Case and punctuation do not matter. */
export function findEncoding(name: string): string | null {
  if (name.length > LONGEST_NAME) return null;
  const alias = name.toUpperCase().replace(/[-_ ]/g, '');
  return [...CODECS].find(([, { aliases }]) => aliases.includes(alias))?.[0] ?? null;
}

function codecOf(encoding: string): Codec {
  const codec = CODECS.get(encoding) ?? CODECS.get(findEncoding(encoding) ?? '');
  if (!codec) throw new Error(`There is no encoding called ${encoding}.`);
  return codec;
}

export function decodeText(bytes: Uint8Array | Int8Array, encoding: string): string {
  return codecOf(encoding).decode(new Uint8Array(bytes.buffer, bytes.byteOffset, bytes.length));
}

/** The bytes have a buffer of their own. */
export function encodeText(text: string, encoding: string): Uint8Array {
  return codecOf(encoding).encode(text);
}

/** How many bytes make up the character that begins with these. The first alone decides. */
export function lengthOfCharacter(encoding: string, firstBytes: ArrayLike<number>): number {
  return codecOf(encoding).lengthOfCharacter(firstBytes);
}

/** For reading in pieces: how many of a text's first bytes are a mark, and the encoding of the rest. */
export function readMark(
  encoding: string,
  firstBytes: ArrayLike<number>,
): { encoding: string; markLength: number } {
  const { orders } = codecOf(encoding);
  if (!orders) return { encoding, markLength: 0 };
  const mark = (((firstBytes[0] ?? 0) & 0xff) << 8) | ((firstBytes[1] ?? 0) & 0xff);
  const chosen = orders.find((order) => MARKS[order] === mark);
  return { encoding: chosen ?? orders[0], markLength: chosen ? 2 : 0 };
}

/** For writing in pieces: the encoding of every piece but the first, which may have a mark. */
export function encodingAfterMark(encoding: string): string {
  return codecOf(encoding).orders?.[0] ?? encoding;
}
