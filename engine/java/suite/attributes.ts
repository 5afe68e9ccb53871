// The `Name: value` lines of a manifest or a JAD.
import { linesOf, withoutUtf16 } from '../../../common/library/legacy-text';

const SPACE = 0x20;
const isLineEnd = (byte: number | undefined) => byte === 0x0a || byte === 0x0d;

const INDENTED_NAME = /^ +(MIDlet|MicroEdition)-[\w-]+:/;
const LONGEST_INDENTED_NAME = 48;

/** Someone has pasted it from a web page. */
function isIndentedName(bytes: Uint8Array, at: number): boolean {
  return INDENTED_NAME.test(String.fromCharCode(...bytes.subarray(at, at + LONGEST_INDENTED_NAME)));
}

/** A line that begins with a space goes on from the last, which may have ended inside a character. */
function joinContinuations(bytes: Uint8Array): Uint8Array {
  const joined = new Uint8Array(bytes.length);
  let length = 0;
  for (let at = 0; at < bytes.length; at++) {
    const byte = bytes[at] ?? 0;
    const goesOn = byte === SPACE && isLineEnd(joined[length - 1]) && !isIndentedName(bytes, at);
    if (!goesOn) joined[length++] = byte;
    else while (isLineEnd(joined[length - 1])) length--;
  }
  return joined.subarray(0, length);
}

/** In their order. A line with no name is left out. */
export function readAttributes(bytes: Uint8Array): [name: string, value: string][] {
  const lines = linesOf(joinContinuations(withoutUtf16(bytes)));
  return lines.flatMap((padded): [string, string][] => {
    // Old tools ended a text with a NUL or a Ctrl+Z.
    const line = padded.replaceAll('\0', '').replaceAll('\x1a', '');
    const colon = line.indexOf(':');
    return colon > 0 ? [[line.slice(0, colon).trim(), line.slice(colon + 1).trim()]] : [];
  });
}
