import { bottomOf, intersect, rect, rightOf, type Point, type Rect } from '../../../base/geometry';
import { CLEAR, isOpaque } from '../../../gfx/colour';
import type { Vm } from '../../vm/library';
import { rasterOf, type Image } from '../graphics/image';
import { areaOf } from '../graphics/raster';
import { transformedSize, walkOf } from '../graphics/transform';

/** A region of an image, transformed and put somewhere. */
export interface Body {
  image: Image;
  region: Rect;
  transform: number;
  place: Rect;
  /** The part that can be hit. It may reach beyond `place`. */
  solid: Rect;
}

export function bodyOf(image: Image, region: Rect, transform: number, { x, y }: Point): Body {
  const { width, height } = transformedSize(region, transform);
  const place = rect(x, y, width, height);
  return { image, region, transform, place, solid: place };
}

function opacityOf(vm: Vm, { image, region, transform, place }: Body) {
  const { pixels, width } = rasterOf(vm, image);
  const { start, across, down } = walkOf(width, region, transform);
  return (x: number, y: number) =>
    isOpaque(pixels[start + (x - place.x) * across + (y - place.y) * down] ?? CLEAR);
}

export function collide(vm: Vm, first: Body, second: Body, byPixel: boolean): boolean {
  const met = intersect(first.solid, second.solid);
  if (!byPixel || areaOf(met) === 0) return areaOf(met) > 0;
  const shared = intersect(met, intersect(first.place, second.place));
  vm.spend(areaOf(shared) + shared.height);
  const isInFirst = opacityOf(vm, first);
  const isInSecond = opacityOf(vm, second);
  for (let y = shared.y; y < bottomOf(shared); y++) {
    for (let x = shared.x; x < rightOf(shared); x++)
      if (isInFirst(x, y) && isInSecond(x, y)) return true;
  }
  return false;
}
