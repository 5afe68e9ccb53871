// A MIDlet's images on a page.
import { bottomOf, intersect, rect, rightOf } from '../../../../base/geometry';
import type { Rect, Size } from '../../../../base/geometry';
import { CLEAR } from '../../../../gfx/colour';
import type { Vm } from '../../../vm/library';
import { rasterOf, type Image } from '../../graphics/image';
import { BYTES_PER_PIXEL, type Raster } from '../../graphics/raster';
import type { Look } from './look';

/** A mutable image is shown as it was when it was given. */
export interface Picture {
  image: Image;
  copy: Raster | null;
}

export function pictureOf(vm: Vm, image: Image | null): Picture | null {
  if (!image?.raster) return image && { image, copy: null };
  const { width, height, pixels } = image.raster;
  vm.allocate(pixels.length * BYTES_PER_PIXEL);
  vm.spend(pixels.length);
  return { image, copy: { width, height, pixels: pixels.slice() } };
}

/** Its own size, or smaller if it must be. */
export function sizeWithin({ width, height }: Size, mostWidth: number, mostHeight = height): Size {
  const zoom = Math.min(1, mostWidth / width, mostHeight / height);
  return { width: Math.ceil(width * zoom), height: Math.ceil(height * zoom) };
}

export function drawRaster({ screen }: Look, { width, height, pixels }: Raster, area: Rect): void {
  const seen = intersect(area, screen.bounds);
  for (let y = seen.y; y < bottomOf(seen); y++) {
    const row = Math.floor(((y - area.y) * height) / area.height) * width;
    for (let x = seen.x; x < rightOf(seen); x++)
      screen.plot(x, y, pixels[row + Math.floor(((x - area.x) * width) / area.width)] ?? CLEAR);
  }
}

export function drawPicture(look: Look, { image, copy }: Picture, area: Rect): void {
  drawRaster(look, copy ?? rasterOf(look.vm, image), area);
}

/** Centred between the top and bottom of an area, and `align` of the way across it. */
export function placeIn(area: Rect, { width, height }: Size, align: number): Rect {
  const x = area.x + Math.floor((area.width - width) * align);
  return rect(x, area.y + ((area.height - height) >> 1), width, height);
}
