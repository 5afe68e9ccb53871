import { alphaOf, BLACK, isOpaque, type Colour } from '../../../gfx/colour';
import type { Raster } from './raster';

/** Whether its pixels are all opaque, each either opaque or clear, or anything. */
export type Coverage = 'opaque' | 'masked' | 'blended';

/** A raster to draw from, which knows how little care that needs. */
export interface Picture extends Raster {
  coverage: Coverage;
}

function coverageOf(pixels: Int32Array): Coverage {
  let coverage: Coverage = 'opaque';
  for (let at = 0; at < pixels.length; at++) {
    const colour = pixels[at] ?? BLACK;
    if (isOpaque(colour)) continue;
    if (alphaOf(colour) > 0) return 'blended';
    coverage = 'masked';
  }
  return coverage;
}

export function pictureOf(
  { width, height, pixels }: Raster,
  coverage = coverageOf(pixels),
): Picture {
  return { width, height, pixels, coverage };
}

/** Turns Java's `0xAARRGGBB` into the engine's order, and back. */
export function swapRedAndBlue(colour: number): Colour {
  return (colour & 0xff00ff00) | ((colour >> 16) & 0xff) | ((colour & 0xff) << 16);
}

/** From `0xRRGGBB`, whatever its top byte. */
export const opaqueColourOf = (rgb: number): Colour => swapRedAndBlue(rgb) | BLACK;
