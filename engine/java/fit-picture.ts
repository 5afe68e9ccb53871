// Puts a MIDlet's pixels on whatever LCD is in use.
import { centreIn, type Point, type Rect, type Size } from '../base/geometry';
import { BLACK, blueOf, greenOf, mix, redOf, WHITE, type Colour } from '../gfx/colour';
import type { Screen } from '../gfx/screen';
import type { Raster } from './midp/graphics/raster';

/** Pixels of one size are worth a picture this much smaller than could fit. */
const WHOLE_ZOOM_SHARE = 0.85;
/** A 4×4 Bayer matrix: the lightness above which each pixel of a mono LCD is clear. */
const THRESHOLDS = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map(
  (rank) => 40 + 12 * rank,
);

/** As large as fits in an area, by a whole number where that is nearly so. */
export function placeOf(picture: Size, area: Rect): Rect {
  const most = Math.min(area.width / picture.width, area.height / picture.height);
  const zoom = Math.floor(most) >= WHOLE_ZOOM_SHARE * most ? Math.floor(most) : most;
  return centreIn(area, {
    width: Math.round(picture.width * zoom),
    height: Math.round(picture.height * zoom),
  });
}

export function pixelAt(picture: Size, place: Rect, { x, y }: Point): Point {
  return {
    x: Math.floor(((x - place.x) * picture.width) / place.width),
    y: Math.floor(((y - place.y) * picture.height) / place.height),
  };
}

/** For each of the LCD's pixels along a side: the source pixel that it begins in, and the share of it past that. */
function tapsOf(from: number, to: number): { first: number; rest: number }[] {
  const span = from / to;
  return Array.from({ length: to }, (_, at) => {
    const first = Math.floor((at * from) / to);
    const rest = first + 1 < from ? Math.max(0, ((at + 1) * from) / to - first - 1) / span : 0;
    return { first, rest };
  });
}

function dithered(colour: Colour, x: number, y: number): Colour {
  const lightness = (2 * redOf(colour) + 5 * greenOf(colour) + blueOf(colour)) >> 3;
  return lightness > (THRESHOLDS[((y & 3) << 2) | (x & 3)] ?? 0) ? WHITE : BLACK;
}

/** A pixel is blended only where it straddles two, so edges stay sharp and none is wider than another. */
export function drawFitted(screen: Screen, { width, height, pixels }: Raster, place: Rect): void {
  const columns = tapsOf(width, place.width);
  const across = (at: number, rest: number) =>
    rest === 0 ? (pixels[at] ?? BLACK) : mix(pixels[at] ?? BLACK, pixels[at + 1] ?? BLACK, rest);
  tapsOf(height, place.height).forEach((row, y) => {
    const start = (place.y + y) * screen.width + place.x;
    let x = 0;
    for (const { first, rest } of columns) {
      const at = row.first * width + first;
      const upper = across(at, rest);
      const colour = row.rest === 0 ? upper : mix(upper, across(at + width, rest), row.rest);
      screen.pixels[start + x] = screen.isMono ? dithered(colour, x, y) : colour;
      x++;
    }
  });
}
