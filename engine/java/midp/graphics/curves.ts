// Arcs and round rectangles. An ellipse is a rectangle whose corners are as large as itself.
// A fill takes the pixels whose centres are inside. An outline is worked out from the fill, so that
// the two never leave a gap and the fill never shows outside. Each returns the pixels that it visited.
import { bottomOf, rightOf, type Rect, type Size } from '../../../base/geometry';
import { drawRect, fillSpan, type Pen } from './lines';

const FULL_TURN = 360;
const HALF_TURN = 180;
/** Sines are rounded to so many parts, so that they are alike everywhere and exact on the axes. */
const SINE_PARTS = 2 ** 16;

export interface Curve {
  area: Rect;
  /** The diameters of its corners. */
  corner: Size;
  /** In degrees, anticlockwise from three o'clock, as if the area were square. */
  start: number;
  sweep: number;
}

export function arc(area: Rect, start: number, sweep: number): Curve {
  return { area, corner: area, start, sweep };
}

export function roundRect(area: Rect, cornerWidth: number, cornerHeight: number): Curve {
  const width = Math.min(Math.abs(cornerWidth), area.width);
  const height = Math.min(Math.abs(cornerHeight), area.height);
  return { area, corner: { width, height }, start: 0, sweep: FULL_TURN };
}

/** How many pixels at each end of a row the fill leaves out. */
function insetOf({ area, corner }: Curve, y: number): number {
  if (y < area.y || y >= bottomOf(area)) return Infinity;
  const radius = corner.height / 2;
  const rise = radius - Math.min(y - area.y, bottomOf(area) - 1 - y) - 0.5;
  // However thin it is, it reaches all four sides.
  if (rise < 1) return 0;
  const reach = Math.sqrt(1 - (rise * rise) / (radius * radius));
  const inset = Math.ceil((corner.width / 2) * (1 - reach) - 0.5);
  return Math.min(inset, Math.floor((area.width - 1) / 2));
}

type Wedge = (x: number, y: number) => boolean;

function directionOf(degrees: number): [east: number, north: number] {
  const radians = ((degrees % FULL_TURN) * Math.PI) / HALF_TURN;
  return [Math.round(Math.cos(radians) * SINE_PARTS), Math.round(Math.sin(radians) * SINE_PARTS)];
}

/** Tells whether a point is within the sweep. Null if all are. */
function wedgeOf({ area, start, sweep }: Curve): Wedge | null {
  if (Math.abs(sweep) >= FULL_TURN) return null;
  const [firstEast, firstNorth] = directionOf(Math.min(start, start + sweep));
  const [lastEast, lastNorth] = directionOf(Math.max(start, start + sweep));
  const isWide = Math.abs(sweep) > HALF_TURN;
  return (x, y) => {
    const east = (x - area.x - area.width / 2) * Math.max(1, area.height);
    const north = (area.y + area.height / 2 - y) * Math.max(1, area.width);
    const isAfterFirst = firstEast * north >= firstNorth * east;
    const isBeforeLast = lastEast * north <= lastNorth * east;
    return isWide ? isAfterFirst || isBeforeLast : isAfterFirst && isBeforeLast;
  };
}

function fillSome(
  pen: Pen,
  y: number,
  left: number,
  right: number,
  has: (x: number) => boolean,
): number {
  const { clip } = pen;
  const first = Math.max(left, clip.x);
  const end = Math.min(right, rightOf(clip));
  for (let x = first; x < end; x++) if (has(x)) fillSpan(pen, y, x, x + 1);
  return Math.max(1, end - first);
}

export function fillCurve(pen: Pen, curve: Curve): number {
  const { area, sweep } = curve;
  if (area.width <= 0 || sweep === 0) return 0;
  const wedge = wedgeOf(curve);
  const bottom = Math.min(bottomOf(area), bottomOf(pen.clip));
  let touched = 0;
  for (let y = Math.max(area.y, pen.clip.y); y < bottom; y++) {
    const inset = insetOf(curve, y);
    const [left, right] = [area.x + inset, rightOf(area) - inset];
    touched += wedge
      ? fillSome(pen, y, left, right, (x) => wedge(x + 0.5, y + 0.5))
      : fillSpan(pen, y, left, right);
  }
  return touched;
}

/** The inset of the fill once it has grown by a pixel rightwards and downwards, as an outline has. */
function outerInsetOf(curve: Curve, y: number): number {
  if (curve.area.width > 0 && curve.area.height > 0)
    return Math.min(insetOf(curve, y), insetOf(curve, y - 1));
  return y < curve.area.y || y > bottomOf(curve.area) ? Infinity : 0;
}

/** It covers one more pixel each way than the area. */
export function drawCurve(pen: Pen, curve: Curve): number {
  const { area, corner, sweep } = curve;
  if (area.width < 0 || area.height < 0 || sweep === 0) return 0;
  const wedge = wedgeOf(curve);
  if (!wedge && corner.width * corner.height === 0) return drawRect(pen, area);

  const drawRun = (y: number, left: number, right: number) => {
    const isDot = (x: number) => (right - left > 1 ? x - area.x : y - area.y) % 2 === 0;
    return fillSome(
      pen,
      y,
      left,
      right,
      (x) => (!pen.isDotted || isDot(x)) && (wedge?.(x, y) ?? true),
    );
  };
  const bottom = Math.min(bottomOf(area) + 1, bottomOf(pen.clip));
  let touched = 0;
  for (let y = Math.max(area.y, pen.clip.y); y < bottom; y++) {
    const outer = outerInsetOf(curve, y);
    const inner = Math.max(outer + 1, outerInsetOf(curve, y - 1), outerInsetOf(curve, y + 1));
    const [left, right] = [area.x + outer, rightOf(area) + 1 - outer];
    const fillEnd = rightOf(area) - insetOf(curve, y);
    touched += drawRun(y, left, Math.min(area.x + inner, right));
    touched += drawRun(y, Math.max(left, Math.min(rightOf(area) + 1 - inner, fillEnd)), right);
  }
  return touched;
}
