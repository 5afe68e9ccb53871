import type { Point, Size } from '../../common/geometry';

export type { Point, Size };

export type Rect = Point & Size;

export function rect(x: number, y: number, width: number, height: number): Rect {
  return { x, y, width, height };
}

export const rightOf = (area: Rect) => area.x + area.width;
export const bottomOf = (area: Rect) => area.y + area.height;

export function centreOf(area: Rect): Point {
  return { x: area.x + (area.width >> 1), y: area.y + (area.height >> 1) };
}

export function inset(area: Rect, byX: number, byY = byX): Rect {
  return rect(area.x + byX, area.y + byY, area.width - 2 * byX, area.height - 2 * byY);
}

export function shift(area: Rect, byX: number, byY: number): Rect {
  return rect(area.x + byX, area.y + byY, area.width, area.height);
}

export function centreIn(area: Rect, { width, height }: Size): Rect {
  return rect(
    area.x + ((area.width - width) >> 1),
    area.y + ((area.height - height) >> 1),
    width,
    height,
  );
}

export function contains(area: Rect, { x, y }: Point): boolean {
  return x >= area.x && x < rightOf(area) && y >= area.y && y < bottomOf(area);
}

export function intersect(a: Rect, b: Rect): Rect {
  const x = Math.max(a.x, b.x);
  const y = Math.max(a.y, b.y);
  const width = Math.min(rightOf(a), rightOf(b)) - x;
  const height = Math.min(bottomOf(a), bottomOf(b)) - y;
  return rect(x, y, Math.max(0, width), Math.max(0, height));
}

/** Cuts an area in two, `height` from its top. */
export function splitTop(area: Rect, height: number): [top: Rect, bottom: Rect] {
  return [
    rect(area.x, area.y, area.width, height),
    rect(area.x, area.y + height, area.width, area.height - height),
  ];
}

/** Cuts an area in two, `height` from its bottom. */
export function splitBottom(area: Rect, height: number): [top: Rect, bottom: Rect] {
  return splitTop(area, area.height - height);
}

/** Cuts an area in two, `width` from its left. */
export function splitLeft(area: Rect, width: number): [left: Rect, right: Rect] {
  return [
    rect(area.x, area.y, width, area.height),
    rect(area.x + width, area.y, area.width - width, area.height),
  ];
}

/** Cuts an area in two, `width` from its right. */
export function splitRight(area: Rect, width: number): [left: Rect, right: Rect] {
  return splitLeft(area, area.width - width);
}

/** Unlike `Math.hypot`, this is quick, and the same to the last bit on every machine. */
export function lengthOf(x: number, y: number): number {
  return Math.sqrt(x * x + y * y);
}

export function clamp(value: number, least: number, most: number): number {
  return Math.max(least, Math.min(most, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** Fast at first, then settling. `share` is held to 0–1. */
export function easeOut(share: number): number {
  return 1 - (1 - clamp(share, 0, 1)) ** 3;
}

/** The square of that side in each corner of an area. */
export function cornersOf(area: Rect, side: number): Rect[] {
  return [area.x, rightOf(area) - side].flatMap((x) =>
    [area.y, bottomOf(area) - side].map((y) => rect(x, y, side, side)),
  );
}
