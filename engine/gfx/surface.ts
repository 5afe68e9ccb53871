import { alphaOf, CLEAR, isOpaque, over, type Colour } from './colour';
import { bottomOf, intersect, rect, rightOf, type Rect } from '../base/geometry';

/** Below this width a loop beats the call to `fill` or `set`. */
const SHORT_ROW = 24;

/** 32-bit pixels to draw on: the framebuffer, or a sprite. All coordinates are whole pixels. */
export class Surface {
  readonly pixels: Int32Array<ArrayBuffer>;
  readonly bounds: Rect;
  /** Nothing is drawn outside this. */
  protected clip: Rect;

  constructor(
    readonly width: number,
    readonly height: number,
  ) {
    this.pixels = new Int32Array(width * height);
    this.bounds = rect(0, 0, width, height);
    this.clip = this.bounds;
  }

  within<Result>(area: Rect, draw: () => Result): Result {
    const outer = this.clip;
    this.clip = intersect(outer, area);
    try {
      return draw();
    } finally {
      this.clip = outer;
    }
  }

  /** Clear outside the surface. */
  pixelAt(x: number, y: number): Colour {
    if (x < 0 || x >= this.width) return CLEAR;
    return this.pixels[y * this.width + x] ?? CLEAR;
  }

  plot(x: number, y: number, colour: Colour): void {
    const { clip, pixels } = this;
    if (x < clip.x || y < clip.y || x >= rightOf(clip) || y >= bottomOf(clip)) return;
    const at = y * this.width + x;
    pixels[at] = isOpaque(colour) ? colour : over(pixels[at] ?? CLEAR, colour);
  }

  fill(x: number, y: number, width: number, height: number, colour: Colour): void {
    const { clip, pixels } = this;
    const left = Math.max(x, clip.x);
    const span = Math.min(x + width, rightOf(clip)) - left;
    const bottom = Math.min(y + height, bottomOf(clip));
    const opaque = isOpaque(colour);
    for (let row = Math.max(y, clip.y); row < bottom; row++) {
      const start = row * this.width + left;
      const end = start + span;
      if (opaque && span > SHORT_ROW) pixels.fill(colour, start, end);
      else if (opaque) for (let at = start; at < end; at++) pixels[at] = colour;
      else for (let at = start; at < end; at++) pixels[at] = over(pixels[at] ?? CLEAR, colour);
    }
  }

  fillRect({ x, y, width, height }: Rect, colour: Colour): void {
    this.fill(x, y, width, height, colour);
  }

  /** Draws a sprite with its top left corner at `x`, `y`, blending where it is see-through. */
  blit(sprite: Surface, x: number, y: number): void {
    this.transfer(sprite, x, y, true);
  }

  /** As `blit`, and faster, for a tile or backdrop that is opaque all over. */
  copy(tile: Surface, x: number, y: number): void {
    this.transfer(tile, x, y, false);
  }

  private transfer(source: Surface, x: number, y: number, blends: boolean): void {
    const { clip, pixels } = this;
    const sourcePixels = source.pixels;
    const left = Math.max(x, clip.x);
    const span = Math.min(x + source.width, rightOf(clip)) - left;
    const bottom = Math.min(y + source.height, bottomOf(clip));
    for (let row = Math.max(y, clip.y); row < bottom; row++) {
      const from = (row - y) * source.width + left - x;
      const to = row * this.width + left;
      if (!blends && span > SHORT_ROW * 2) {
        pixels.set(sourcePixels.subarray(from, from + span), to);
        continue;
      }
      for (let offset = 0; offset < span; offset++) {
        const colour = sourcePixels[from + offset] ?? CLEAR;
        if (!blends || isOpaque(colour)) pixels[to + offset] = colour;
        else if (alphaOf(colour) > 0)
          pixels[to + offset] = over(pixels[to + offset] ?? CLEAR, colour);
      }
    }
  }
}
