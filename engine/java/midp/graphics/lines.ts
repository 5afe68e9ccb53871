// Straight-edged shapes. Only what lies in the clip is visited, however far a shape reaches, and each
// function returns about how many pixels that was.
import { bottomOf, rightOf, type Point, type Rect } from '../../../base/geometry';
import type { Colour } from '../../../gfx/colour';
import type { Target } from './raster';

/** Below this width a loop beats the call to `fill`. */
const SHORT_ROW = 24;

export interface Pen extends Target {
  colour: Colour;
  isDotted: boolean;
}

/** From `left` up to `right`, in a row that is within the clip. */
export function fillSpan(
  { raster, clip, colour }: Pen,
  y: number,
  left: number,
  right: number,
): number {
  const { pixels, width } = raster;
  const start = y * width + Math.max(left, clip.x);
  const end = y * width + Math.min(right, rightOf(clip));
  if (end - start > SHORT_ROW) pixels.fill(colour, start, end);
  else for (let at = start; at < end; at++) pixels[at] = colour;
  return Math.max(1, end - start);
}

export function fillRect(pen: Pen, { x, y, width, height }: Rect): number {
  const bottom = Math.min(y + height, bottomOf(pen.clip));
  let touched = 0;
  for (let row = Math.max(y, pen.clip.y); row < bottom; row++)
    touched += fillSpan(pen, row, x, x + width);
  return touched;
}

/** Both ends are included, and it is the same from either. */
export function drawLine(pen: Pen, from: Point, to: Point): number {
  const { raster, clip, colour, isDotted } = pen;
  const isSteep = Math.abs(to.y - from.y) > Math.abs(to.x - from.x);
  if (isSteep ? to.y < from.y : to.x < from.x) return drawLine(pen, to, from);

  const length = isSteep ? to.y - from.y : to.x - from.x;
  const drift = isSteep ? to.x - from.x : to.y - from.y;
  const first = Math.max(0, isSteep ? clip.y - from.y : clip.x - from.x);
  const end = Math.min(length + 1, isSteep ? bottomOf(clip) - from.y : rightOf(clip) - from.x);
  for (let step = first; step < end; step++) {
    if (isDotted && step % 2 === 1) continue;
    const aside = drift === 0 ? 0 : Math.round((step * drift) / length);
    const x = from.x + (isSteep ? aside : step);
    const y = from.y + (isSteep ? step : aside);
    if (x >= clip.x && x < rightOf(clip) && y >= clip.y && y < bottomOf(clip))
      raster.pixels[y * raster.width + x] = colour;
  }
  return Math.max(0, end - first);
}

function drawPolygon(pen: Pen, corners: readonly Point[]): number {
  return corners.reduce(
    (touched, corner, place) => touched + drawLine(pen, corner, corners.at(place - 1) ?? corner),
    0,
  );
}

/** It covers one more pixel each way than the area. */
export function drawRect(pen: Pen, area: Rect): number {
  const { x, y, width, height } = area;
  if (width < 0 || height < 0) return 0;
  return drawPolygon(pen, [
    { x, y },
    { x: rightOf(area), y },
    { x: rightOf(area), y: bottomOf(area) },
    { x, y: bottomOf(area) },
  ]);
}

function crossingAt(y: number, from: Point, to: Point): number {
  return from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
}

/** The lines between its corners are part of it. */
export function fillTriangle(pen: Pen, corners: readonly [Point, Point, Point]): number {
  const { raster, clip, colour } = pen;
  const [top, middle, bottom] = ([...corners] as [Point, Point, Point]).sort((a, b) => a.y - b.y);
  let touched = drawPolygon({ raster, clip, colour, isDotted: false }, corners);
  for (let y = Math.max(top.y, clip.y); y < Math.min(bottom.y, bottomOf(clip)); y++) {
    const long = crossingAt(y, top, bottom);
    const short = y < middle.y ? crossingAt(y, top, middle) : crossingAt(y, middle, bottom);
    const left = Math.ceil(Math.min(long, short));
    touched += fillSpan(pen, y, left, Math.floor(Math.max(long, short)) + 1);
  }
  return touched;
}
