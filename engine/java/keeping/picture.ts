import { encode } from 'fast-png';
import type { Raster } from '../midp/graphics/raster';

const QUICKEST = { zlib: { level: 1 } } as const;

export function pngOf({ width, height, pixels }: Raster): Uint8Array {
  const data = new Uint8Array(pixels.buffer, pixels.byteOffset, pixels.byteLength);
  return encode({ width, height, data }, QUICKEST);
}
