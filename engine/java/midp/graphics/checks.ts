// What Graphics, Image and Font ask of their arguments.
import { bottomOf, rightOf, type Rect, type Size } from '../../../base/geometry';
import { fail } from '../../vm/errors';
import type { Vm } from '../../vm/library';

/** Few enough to pass as arguments. */
const CHARS_AT_ONCE = 4096;

export function checkRange(exception: string, offset: number, length: number, size: number): void {
  if (offset < 0 || length < 0 || offset + length > size) fail(exception);
}

export function checkRegion(region: Rect, { width, height }: Size): void {
  if (region.x < 0 || region.y < 0 || rightOf(region) > width || bottomOf(region) > height)
    fail('IllegalArgumentException', 'The region is not within the image');
}

/** Of rows of pixels that lie `stride` apart in an array, forwards or backwards. */
export function checkRows(array: Int32Array, offset: number, stride: number, rows: Size): void {
  const last = offset + (rows.height - 1) * stride;
  if (Math.min(offset, last) < 0 || Math.max(offset, last) + rows.width > array.length)
    fail('ArrayIndexOutOfBoundsException');
}

/** A view, not a copy. */
export function partOfBytes(data: Int8Array, offset = 0, length = data.length): Uint8Array {
  checkRange('ArrayIndexOutOfBoundsException', offset, length, data.length);
  return new Uint8Array(data.buffer, data.byteOffset + offset, length);
}

export function partOfText(text: string, offset: number, length: number): string {
  checkRange('StringIndexOutOfBoundsException', offset, length, text.length);
  return text.slice(offset, offset + length);
}

export function textOfChars(vm: Vm, chars: Uint16Array, offset: number, length: number): string {
  checkRange('ArrayIndexOutOfBoundsException', offset, length, chars.length);
  vm.spend(length);
  const end = offset + length;
  let text = '';
  for (let at = offset; at < end; at += CHARS_AT_ONCE)
    text += String.fromCharCode(...chars.subarray(at, Math.min(end, at + CHARS_AT_ONCE)));
  return text;
}
