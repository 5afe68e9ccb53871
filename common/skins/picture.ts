import { bitmapFormatOf, measureBitmap } from './bitmap';
import { decodeText, type ReadFile } from './files';
import { MAX_BITMAP_BYTES, MAX_SVG_BYTES } from './limits';
import { measureSvg } from './svg';

export interface Picture {
  /** Its media type. */
  type: string;
  bytes: Uint8Array<ArrayBuffer>;
  width: number;
  height: number;
}

/** Reads a skin's picture, and checks that it is what its name says. Throws what is wrong with it. */
export async function readPicture(read: ReadFile, name: string): Promise<Picture> {
  const format = bitmapFormatOf(name);
  if (format) {
    const bytes = await read(name, MAX_BITMAP_BYTES);
    return { type: format.type, bytes, ...measureBitmap(bytes, format) };
  }
  const bytes = await read(name, MAX_SVG_BYTES);
  return { type: 'image/svg+xml', bytes, ...measureSvg(decodeText(bytes)) };
}
