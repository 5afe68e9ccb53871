import { clearRaster, type Raster } from '../raster';
import { GIF } from './gif';
import { JPEG } from './jpeg';
import { PNG } from './png';

const MAX_PICTURE_PIXELS = 2048 * 2048;

/** `reserve` is told the number of pixels before any is decoded. Null if the file cannot be. */
export function decodePicture(file: Uint8Array, reserve?: (pixels: number) => void): Raster | null {
  const format = [PNG, JPEG, GIF].find(({ signature }) =>
    signature.every((byte, at) => file[at] === byte),
  );
  const makeRaster = (width: number, height: number) => {
    const pixels = width * height;
    if (pixels === 0 || pixels > MAX_PICTURE_PIXELS) throw new Error('Its size is out of range.');
    reserve?.(pixels);
    return clearRaster(width, height);
  };
  try {
    return format?.decode(file, makeRaster) ?? null;
  } catch (thrown) {
    // What `reserve` throws is Java's own.
    if (thrown instanceof Error) return null;
    throw thrown;
  }
}
