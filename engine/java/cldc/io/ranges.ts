import { fail } from '../../vm/errors';
import type { JavaArray } from '../../vm/model';

export type Bytes = JavaArray<Int8Array>;
export type Chars = JavaArray<Uint16Array>;

/** A read into part of an array, or a write from it, and how far it has got. */
export interface Transfer<Stream, Data> {
  stream: Stream;
  array: Data;
  offset: number;
  length: number;
  done: number;
}

export function requireRange(size: number, offset: number, length: number): void {
  if (offset < 0 || length < 0 || offset + length > size) fail('IndexOutOfBoundsException');
}

export function transfer<Stream, Data extends Bytes | Chars>(
  stream: Stream,
  array: Data,
  offset: number,
  length: number,
): Transfer<Stream, Data> {
  requireRange(array.data.length, offset, length);
  return { stream, array, offset, length, done: 0 };
}
