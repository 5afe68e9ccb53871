// Shows a picture in colour or greys on an LCD that has only dark and clear pixels.
import type { Rect } from '../base/geometry';
import { BLACK, blueOf, greenOf, redOf, WHITE, type Colour } from './colour';
import type { Surface } from './surface';

/** A 4×4 Bayer matrix: the lightness above which each pixel is clear. */
const THRESHOLDS = [0, 8, 2, 10, 12, 4, 14, 6, 3, 11, 1, 9, 15, 7, 13, 5].map(
  (rank) => 40 + 12 * rank,
);
/** How much a pixel's difference from its neighbours counts, so that lines and letters are solid. */
const EDGE_GAIN = 3;

const lightnessOf = (colour: Colour = BLACK) =>
  (2 * redOf(colour) + 5 * greenOf(colour) + blueOf(colour)) >> 3;

/** `picture` is of the size of `place`. */
export function drawDithered(target: Surface, picture: Int32Array, place: Rect): void {
  const { width, height } = place;
  const lightnessAt = (x: number, y: number) => lightnessOf(picture[y * width + x]);
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const own = lightnessAt(x, y);
      const around =
        lightnessAt(Math.max(0, x - 1), y) +
        lightnessAt(Math.min(width - 1, x + 1), y) +
        lightnessAt(x, Math.max(0, y - 1)) +
        lightnessAt(x, Math.min(height - 1, y + 1));
      const threshold = THRESHOLDS[((y & 3) << 2) | (x & 3)] ?? 0;
      const isClear = own + EDGE_GAIN * (own - around / 4) > threshold;
      target.pixels[(place.y + y) * target.width + place.x + x] = isClear ? WHITE : BLACK;
    }
  }
}
