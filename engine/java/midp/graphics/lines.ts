// Straight-edged shapes. Only what lies in the clip is visited, however far a shape reaches, and each
// function returns about how many pixels that was.
import { bottomOf, rightOf, type Point, type Rect } from '../../../base/geometry';
import { CLEAR, isOpaque, over, type Colour } from '../../../gfx/colour';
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
  if (!isOpaque(colour))
    for (let at = start; at < end; at++) pixels[at] = over(pixels[at] ?? CLEAR, colour);
  else if (end - start > SHORT_ROW) pixels.fill(colour, start, end);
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
  const { clip, isDotted } = pen;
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
    if (y >= clip.y && y < bottomOf(clip)) fillSpan(pen, y, x, x + 1);
  }
  return Math.max(0, end - first);
}

export function drawPolygon(pen: Pen, corners: readonly Point[]): number {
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

const solid = ({ raster, clip, colour }: Pen): Pen => ({ raster, clip, colour, isDotted: false });

function crossingAt(y: number, from: Point, to: Point): number {
  return from.x + ((y - from.y) * (to.x - from.x)) / (to.y - from.y);
}

/** By the even-odd rule. An opaque one has its outline too, which would darken one that is not. */
export function fillPolygon(pen: Pen, corners: readonly Point[]): number {
  const { clip } = pen;
  let touched = isOpaque(pen.colour) ? drawPolygon(solid(pen), corners) : 0;
  const top = corners.reduce((least, { y }) => Math.min(least, y), Infinity);
  const bottom = corners.reduce((most, { y }) => Math.max(most, y), -Infinity);
  for (let y = Math.max(top, clip.y); y < Math.min(bottom, bottomOf(clip)); y++) {
    const crossings = corners.flatMap((from, place) => {
      const to = corners.at(place - 1) ?? from;
      return from.y <= y === to.y <= y ? [] : [Math.round(crossingAt(y, from, to))];
    });
    crossings.sort((a, b) => a - b);
    touched += corners.length;
    for (let at = 0; at < crossings.length; at += 2)
      touched += fillSpan(pen, y, crossings[at] ?? 0, crossings[at + 1] ?? 0);
  }
  return touched;
}

/** The lines between its corners are part of it. */
export function fillTriangle(pen: Pen, corners: readonly [Point, Point, Point]): number {
  const { clip } = pen;
  const [top, middle, bottom] = ([...corners] as [Point, Point, Point]).sort((a, b) => a.y - b.y);
  let touched = drawPolygon(solid(pen), corners);
  for (let y = Math.max(top.y, clip.y); y < Math.min(bottom.y, bottomOf(clip)); y++) {
    const long = crossingAt(y, top, bottom);
    const short = y < middle.y ? crossingAt(y, top, middle) : crossingAt(y, middle, bottom);
    const left = Math.ceil(Math.min(long, short));
    touched += fillSpan(pen, y, left, Math.floor(Math.max(long, short)) + 1);
  }
  return touched;
}
