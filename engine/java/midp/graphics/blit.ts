// Draws pictures and rows of Java's pixels. Each function returns how many pixels it touched.
import { intersect, rect, type Rect } from '../../../base/geometry';
import { alphaOf, CLEAR, isOpaque, over } from '../../../gfx/colour';
import { opaqueColourOf, pictureOf, swapRedAndBlue, type Coverage, type Picture } from './picture';
import { areaOf, clearRaster, targetOf, type Raster, type Target } from './raster';
import { NO_TRANSFORM, transformedSize, walkOf, type Walk } from './transform';

/** Below this width a loop beats the call to `set`. */
const SHORT_ROW = 48;

/** Pixels to paint: so many rows of a width, from a place in the target. */
interface Job extends Walk {
  target: Int32Array;
  source: Int32Array;
  to: number;
  stride: number;
  width: number;
  rows: number;
}

// Each has both loops, since a call for each row would cost a small tile more than its pixels do.
const PAINTERS: Record<Coverage | 'rgb' | 'argb', (job: Job) => void> = {
  opaque({ target, source, to, stride, width, rows, start, across, down }) {
    for (; rows > 0; rows--, to += stride, start += down) {
      if (across === 1 && width > SHORT_ROW) target.set(source.subarray(start, start + width), to);
      else
        for (let at = to, from = start; at < to + width; at++, from += across)
          target[at] = source[from] ?? CLEAR;
    }
  },
  masked({ target, source, to, stride, width, rows, start, across, down }) {
    for (; rows > 0; rows--, to += stride, start += down) {
      for (let at = to, from = start; at < to + width; at++, from += across) {
        const colour = source[from] ?? CLEAR;
        // Alpha holds the sign bit.
        if (colour < 0) target[at] = colour;
      }
    }
  },
  blended({ target, source, to, stride, width, rows, start, across, down }) {
    for (; rows > 0; rows--, to += stride, start += down)
      for (let at = to, from = start; at < to + width; at++, from += across)
        blend(target, at, source[from] ?? CLEAR);
  },
  rgb({ target, source, to, stride, width, rows, start, across, down }) {
    for (; rows > 0; rows--, to += stride, start += down)
      for (let at = to, from = start; at < to + width; at++, from += across)
        target[at] = opaqueColourOf(source[from] ?? CLEAR);
  },
  argb({ target, source, to, stride, width, rows, start, across, down }) {
    for (; rows > 0; rows--, to += stride, start += down)
      for (let at = to, from = start; at < to + width; at++, from += across)
        blend(target, at, swapRedAndBlue(source[from] ?? CLEAR));
  },
};

function blend(target: Int32Array, at: number, colour: number): void {
  if (isOpaque(colour)) target[at] = colour;
  else if (alphaOf(colour) > 0) target[at] = over(target[at] ?? CLEAR, colour);
}

function paintRows(
  { raster, clip }: Target,
  place: Rect,
  source: Int32Array,
  { start, across, down }: Walk,
  paint: (job: Job) => void,
): number {
  const shown = intersect(clip, place);
  if (shown.width === 0) return 0;
  paint({
    target: raster.pixels,
    source,
    to: shown.y * raster.width + shown.x,
    stride: raster.width,
    width: shown.width,
    rows: shown.height,
    start: start + (shown.x - place.x) * across + (shown.y - place.y) * down,
    across,
    down,
  });
  return areaOf(shown);
}

/** The region must lie within the picture, which may be the target's own raster. */
export function blit(
  target: Target,
  picture: Picture,
  region: Rect,
  transform: number,
  x: number,
  y: number,
): number {
  const { width, height } = transformedSize(region, transform);
  if (picture.pixels === target.raster.pixels) {
    const copy = pictureOf(cut(picture, region, NO_TRANSFORM), picture.coverage);
    const whole = rect(0, 0, region.width, region.height);
    return areaOf(region) + blit(target, copy, whole, transform, x, y);
  }
  const walk = walkOf(picture.width, region, transform);
  const place = rect(x, y, width, height);
  return paintRows(target, place, picture.pixels, walk, PAINTERS[picture.coverage]);
}

/** Every pixel that the walk reaches must be in `argb`. */
export function blitArgb(
  target: Target,
  place: Rect,
  argb: Int32Array,
  walk: Walk,
  hasAlpha: boolean,
): number {
  return paintRows(target, place, argb, walk, hasAlpha ? PAINTERS.argb : PAINTERS.rgb);
}

/** An exact copy of a region, transformed. */
export function cut(source: Raster, region: Rect, transform: number): Raster {
  const { width, height } = transformedSize(region, transform);
  const target = targetOf(clearRaster(width, height));
  const walk = walkOf(source.width, region, transform);
  paintRows(target, target.clip, source.pixels, walk, PAINTERS.opaque);
  return target.raster;
}
