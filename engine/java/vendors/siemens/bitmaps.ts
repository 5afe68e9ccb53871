// Siemens' bitmaps, of one bit for each pixel or of two, and its images that can be changed.
import type { Size } from '../../../base/geometry';
import { alphaOf, BLACK, CLEAR, greenOf, WHITE, type Colour } from '../../../gfx/colour';
import { immutableImage, paintedRaster, rasterOf, type Image } from '../../midp/graphics/image';
import { sourceOfRaster } from '../../midp/graphics/image-source';
import type { Raster } from '../../midp/graphics/raster';
import type { Vm } from '../../vm/library';
import { FORMAT, PixelRows } from '../nokia/pixel-formats';

const COLOURS = { 1: [WHITE, BLACK], 2: [CLEAR, WHITE, BLACK, BLACK] };
const FORMATS = { 1: FORMAT.TYPE_BYTE_1_GRAY, 2: FORMAT.TYPE_BYTE_2_GRAY };

export type Depth = 1 | 2;

export const colourOfCode = (code: number, depth: Depth): Colour => COLOURS[depth][code] ?? BLACK;

export const isDark = (colour: Colour) => greenOf(colour) < 0x80;

export function codeOfColour(colour: Colour, depth: Depth): number {
  if (depth === 2 && alphaOf(colour) === 0) return 0;
  return depth - 1 + Number(isDark(colour));
}

/** Each row begins with a new byte. */
export function bitmapRows(data: Int8Array, width: number, depth: Depth, offset = 0): PixelRows {
  const inByte = 8 / depth;
  return new PixelRows(data, FORMATS[depth], offset * inByte, Math.ceil(width / inByte) * inByte);
}

export function rasterOfBitmap(
  vm: Vm,
  data: Int8Array,
  size: Size,
  depth: Depth,
  offset = 0,
): Raster {
  const rows = bitmapRows(data, size.width, depth, offset);
  return paintedRaster(vm, size, (x, y) => colourOfCode(rows.get(x, y), depth));
}

export const imageOfRaster = (vm: Vm, raster: Raster): Image =>
  immutableImage(vm, sourceOfRaster(raster));

export const colourIn = ({ pixels, width }: Raster, x: number, y: number): Colour =>
  pixels[y * width + x] ?? CLEAR;

/** Siemens let any image be changed, so one that is immutable gets pixels of its own. */
export function unlocked(vm: Vm, image: Image): Raster {
  if (image.raster) return image.raster;
  const picture = rasterOf(vm, image);
  const raster = paintedRaster(vm, image, (x, y) => colourIn(picture, x, y));
  Object.assign(image, { raster, source: null, mayBeClear: picture.coverage !== 'opaque' });
  return raster;
}
