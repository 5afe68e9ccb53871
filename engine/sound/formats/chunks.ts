import { viewOf } from './score';

const HEAD_BYTES = 8;

export interface Chunk {
  /** Four bytes, one character for each. */
  name: string;
  body: Uint8Array;
}

/** A name, a length and a body, again and again. The last may be shorter than it claims. */
export function chunksOf(bytes: Uint8Array, kind: 'riff' | 'bigEndian' = 'bigEndian'): Chunk[] {
  const view = viewOf(bytes);
  const isRiff = kind === 'riff';
  const chunks: Chunk[] = [];
  for (let at = 0; at + HEAD_BYTES <= bytes.length;) {
    const start = at + HEAD_BYTES;
    const length = view.getUint32(at + 4, isRiff);
    const name = String.fromCharCode(...bytes.subarray(at, at + 4));
    chunks.push({ name, body: bytes.subarray(start, start + length) });
    at = start + length + (isRiff ? length % 2 : 0);
  }
  return chunks;
}
