// Draws pictures and rows of Java's pixels. Each function returns how many pixels it touched.
import { bottomOf, intersect, rect, type Rect } from '../../../base/geometry';
import { alphaOf, CLEAR, isOpaque, over } from '../../../gfx/colour';
import { opaqueColourOf, pictureOf, swapRedAndBlue, type Coverage, type Picture } from './picture';
import { areaOf, clearRaster, targetOf, type Raster, type Target } from './raster';
import { NO_TRANSFORM, transformedSize, walkOf, type Walk } from './transform';

/** Below this width a loop beats the call to `set`. */
const SHORT_ROW = 48;

type RowPainter = (
  target: Int32Array,
  to: number,
  end: number,
  source: Int32Array,
  from: number,
  step: number,
) => void;

const ROW_PAINTERS: Record<Coverage | 'rgb' | 'argb', RowPainter> = {
  opaque(target, to, end, source, from, step) {
    if (step === 1 && end - to > SHORT_ROW) target.set(source.subarray(from, from + end - to), to);
    else for (; to < end; to++, from += step) target[to] = source[from] ?? CLEAR;
  },
  masked(target, to, end, source, from, step) {
    for (; to < end; to++, from += step) {
      const colour = source[from] ?? CLEAR;
      // Alpha holds the sign bit.
      if (colour < 0) target[to] = colour;
    }
  },
  blended(target, to, end, source, from, step) {
    for (; to < end; to++, from += step) blend(target, to, source[from] ?? CLEAR);
  },
  rgb(target, to, end, source, from, step) {
    for (; to < end; to++, from += step) target[to] = opaqueColourOf(source[from] ?? CLEAR);
  },
  argb(target, to, end, source, from, step) {
    for (; to < end; to++, from += step) blend(target, to, swapRedAndBlue(source[from] ?? CLEAR));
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
  paintRow: RowPainter,
): number {
  const shown = intersect(clip, place);
  if (shown.width === 0) return 0;
  const first = start + (shown.x - place.x) * across;
  for (let y = shown.y; y < bottomOf(shown); y++) {
    const to = y * raster.width + shown.x;
    paintRow(raster.pixels, to, to + shown.width, source, first + (y - place.y) * down, across);
  }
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
  return paintRows(target, place, picture.pixels, walk, ROW_PAINTERS[picture.coverage]);
}

/** Every pixel that the walk reaches must be in `argb`. */
export function blitArgb(
  target: Target,
  place: Rect,
  argb: Int32Array,
  walk: Walk,
  hasAlpha: boolean,
): number {
  return paintRows(target, place, argb, walk, hasAlpha ? ROW_PAINTERS.argb : ROW_PAINTERS.rgb);
}

/** An exact copy of a region, transformed. */
export function cut(source: Raster, region: Rect, transform: number): Raster {
  const { width, height } = transformedSize(region, transform);
  const target = targetOf(clearRaster(width, height));
  const walk = walkOf(source.width, region, transform);
  paintRows(target, target.clip, source.pixels, walk, ROW_PAINTERS.opaque);
  return target.raster;
}
