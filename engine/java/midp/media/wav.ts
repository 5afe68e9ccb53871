const FILE_HEAD_BYTES = 12;
const CHUNK_HEAD_BYTES = 8;
const MARK = { format: 0x666d7420, data: 0x64617461 };
const BYTE_RATE_AT = 8;

/** Of the samples that are there, which may be fewer than it claims. Null if it has no format. */
export function wavDurationMs(file: Uint8Array): number | null {
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  let bytesPerSecond = 0;
  for (let at = FILE_HEAD_BYTES; at + CHUNK_HEAD_BYTES <= file.length;) {
    const mark = view.getUint32(at);
    const start = at + CHUNK_HEAD_BYTES;
    const length = Math.min(view.getUint32(at + 4, true), file.length - start);
    if (mark === MARK.format && length >= BYTE_RATE_AT + 4)
      bytesPerSecond = view.getUint32(start + BYTE_RATE_AT, true);
    if (mark === MARK.data && bytesPerSecond > 0) return (1000 * length) / bytesPerSecond;
    at = start + length + (length % 2);
  }
  return null;
}
