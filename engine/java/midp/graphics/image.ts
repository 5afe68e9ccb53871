import type { Size } from '../../../base/geometry';
import type { Colour } from '../../../gfx/colour';
import { fail } from '../../vm/errors';
import type { Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { cut } from './blit';
import { pictureOfSource, sourceOfRaster, type ImageSource } from './image-source';
import { pictureOf, type Picture } from './picture';
import { areaOf, boundsOf, BYTES_PER_PIXEL, clearRaster, type Raster } from './raster';
import { NO_TRANSFORM } from './transform';

declare module '../../vm/signature' {
  interface JavaTypes {
    Image: Image;
  }
}

export class Image extends JavaObject {
  width = 0;
  height = 0;
  /** Null unless it is mutable. */
  raster: Raster | null = null;
  /** Only a maker's API can make a mutable one that is not opaque. */
  mayBeClear = false;
  /** Null unless it is immutable. */
  source: ImageSource | null = null;
}

/** Its pixels as they are now. Only to read. */
export function rasterOf(vm: Vm, { raster, source, mayBeClear }: Image): Picture {
  if (source) return pictureOfSource(vm, source);
  return pictureOf(raster ?? clearRaster(0, 0), mayBeClear ? 'blended' : 'opaque');
}

export function mutableImage(vm: Vm, raster: Raster): Image {
  vm.host.watch?.('buffer', boundsOf(raster), raster);
  return Object.assign(vm.create(Image), { width: raster.width, height: raster.height, raster });
}

export function immutableImage(vm: Vm, source: ImageSource): Image {
  return Object.assign(vm.create(Image), { width: source.width, height: source.height, source });
}

/** Counts its memory and its work. */
export function paintedRaster(
  vm: Vm,
  { width, height }: Size,
  colourAt: (x: number, y: number) => Colour,
): Raster {
  if (width <= 0 || height <= 0) fail('IllegalArgumentException', 'An image cannot be empty');
  vm.allocate(width * height * BYTES_PER_PIXEL);
  vm.spend(width * height);
  const raster = clearRaster(width, height);
  for (let y = 0, at = 0; y < height; y++)
    for (let x = 0; x < width; x++) raster.pixels[at++] = colourAt(x, y);
  return raster;
}

/** An immutable copy. The region must lie within the image. */
export function copyOfImage(
  vm: Vm,
  image: Image,
  region = boundsOf(image),
  transform = NO_TRANSFORM,
): Image {
  if (image.source && transform === NO_TRANSFORM && areaOf(region) === areaOf(image)) return image;
  vm.allocate(areaOf(region) * BYTES_PER_PIXEL);
  vm.spend(areaOf(region));
  return immutableImage(vm, sourceOfRaster(cut(rasterOf(vm, image), region, transform)));
}
