// The `Name: value` lines of a manifest or a JAD.
import { linesOf, withoutUtf16 } from '../../../common/library/legacy-text';

const SPACE = 0x20;
const isLineEnd = (byte: number | undefined) => byte === 0x0a || byte === 0x0d;

/** A line that begins with a space goes on from the last, which may have ended inside a character. */
function joinContinuations(bytes: Uint8Array): Uint8Array {
  const joined = new Uint8Array(bytes.length);
  let length = 0;
  for (const byte of bytes) {
    if (byte !== SPACE || !isLineEnd(joined[length - 1])) joined[length++] = byte;
    else while (isLineEnd(joined[length - 1])) length--;
  }
  return joined.subarray(0, length);
}

/** In their order. A line with no name is left out. */
export function readAttributes(bytes: Uint8Array): [name: string, value: string][] {
  const lines = linesOf(joinContinuations(withoutUtf16(bytes)));
  return lines.flatMap((line): [string, string][] => {
    const colon = line.indexOf(':');
    return colon > 0 ? [[line.slice(0, colon).trim(), line.slice(colon + 1).trim()]] : [];
  });
}
