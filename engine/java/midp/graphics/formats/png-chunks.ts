// A PNG's parts, read as phones read them: no sum is checked, and the file may stop after its pixels.
import { Inflate } from 'fflate';
import { viewOf } from './format';

const SIGNATURE_BYTES = 8;
const CHUNK = { headBytes: 8, sumBytes: 4 };
const ZLIB_HEAD_BYTES = 2;
/** So much can grow a thousandfold before it is seen to be too much. */
const BYTES_AT_ONCE = 8192;

export interface Chunks {
  header: Uint8Array;
  palette: Uint8Array;
  transparency: Uint8Array;
  /** Deflated, without zlib's head. */
  data: Uint8Array;
}

export function chunksOf(file: Uint8Array): Chunks {
  const view = viewOf(file);
  const none = file.subarray(0, 0);
  const chunks = { header: none, palette: none, transparency: none };
  const data = new Uint8Array(file.length);
  let dataLength = 0;
  for (let at = SIGNATURE_BYTES; at + CHUNK.headBytes <= file.length;) {
    const start = at + CHUNK.headBytes;
    const type = String.fromCharCode(...file.subarray(at + 4, start));
    const body = file.subarray(start, start + view.getUint32(at));
    if (type === 'IEND') break;
    if (type === 'IHDR' && chunks.header === none) chunks.header = body;
    if (type === 'PLTE') chunks.palette = body;
    if (type === 'tRNS') chunks.transparency = body;
    if (type === 'IDAT') {
      data.set(body, dataLength);
      dataLength += body.length;
    }
    at = start + body.length + CHUNK.sumBytes;
  }
  return { ...chunks, data: data.subarray(ZLIB_HEAD_BYTES, dataLength) };
}

/** The first `length` bytes, whatever follows them. */
export function inflate(data: Uint8Array, length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let filled = 0;
  const stream = new Inflate((piece) => {
    const wanted = piece.subarray(0, length - filled);
    bytes.set(wanted, filled);
    filled += wanted.length;
  });
  for (let at = 0; at < data.length && filled < length; at += BYTES_AT_ONCE)
    stream.push(data.subarray(at, at + BYTES_AT_ONCE));
  if (filled < length) throw new Error('Its pixels stop short.');
  return bytes;
}
