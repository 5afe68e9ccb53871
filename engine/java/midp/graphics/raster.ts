import { intersect, rect, type Rect, type Size } from '../../../base/geometry';
import { WHITE } from '../../../gfx/colour';
import type { Vm } from '../../vm/library';

export const BYTES_PER_PIXEL = 4;

/** Pixels in the engine's colour order, as a plain record that a snapshot can keep. */
export interface Raster {
  width: number;
  height: number;
  pixels: Int32Array<ArrayBuffer>;
}

/** Where drawing goes. The clip lies within the raster. */
export interface Target {
  raster: Raster;
  clip: Rect;
}

export function clearRaster(width: number, height: number): Raster {
  return { width, height, pixels: new Int32Array(width * height) };
}

export function whiteRaster(vm: Vm, width: number, height: number): Raster {
  vm.allocate(width * height * BYTES_PER_PIXEL);
  return { width, height, pixels: new Int32Array(width * height).fill(WHITE) };
}

export const areaOf = ({ width, height }: Size) => width * height;
export const boundsOf = ({ width, height }: Size): Rect => rect(0, 0, width, height);

export function targetOf(raster: Raster, clip = boundsOf(raster)): Target {
  return { raster, clip: intersect(boundsOf(raster), clip) };
}
