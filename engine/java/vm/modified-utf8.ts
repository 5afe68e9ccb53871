/** Java's own UTF-8, of class files and `readUTF`: each UTF-16 unit by itself. Null if it is malformed. */
export function decodeModifiedUtf8(bytes: Uint8Array): string | null {
  let text = '';
  for (let at = 0; at < bytes.length;) {
    const first = bytes[at++] ?? 0;
    const following = Math.max(0, Math.clz32(~(first << 24)) - 1);
    if (first >= 0x80 && following !== 1 && following !== 2) return null;
    let unit = following === 0 ? first : first & (0x3f >> following);
    for (let count = 0; count < following; count++) {
      const next = bytes[at++] ?? 0;
      if (next >> 6 !== 0b10) return null;
      unit = (unit << 6) | (next & 0x3f);
    }
    text += String.fromCharCode(unit);
  }
  return text;
}
