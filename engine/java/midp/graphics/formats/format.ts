import type { Raster } from '../raster';

/** Gives a clear raster, or throws if that is too large. A decoder calls it before any heavy work. */
export type MakeRaster = (width: number, height: number) => Raster;

export interface Format {
  /** What its files begin with. */
  signature: readonly number[];
  /** Throws an `Error` if the file is damaged. */
  decode(file: Uint8Array, makeRaster: MakeRaster): Raster;
}

export function viewOf({ buffer, byteOffset, byteLength }: Uint8Array): DataView {
  return new DataView(buffer, byteOffset, byteLength);
}
