import type { Point, Rect } from '../base/geometry';

interface Pixels {
  width: number;
  pixels: Int32Array;
}

/** The area must lie within both. Whole rows go in one piece. */
export function copyRows(from: Pixels, area: Rect, to: Pixels, at: Point): void {
  const isOnePiece = area.width === from.width && area.width === to.width;
  const [pieces, length] = isOnePiece ? [1, area.width * area.height] : [area.height, area.width];
  for (let piece = 0; piece < pieces; piece++) {
    const start = (area.y + piece) * from.width + area.x;
    to.pixels.set(from.pixels.subarray(start, start + length), (at.y + piece) * to.width + at.x);
  }
}
