// Bodies are boxes placed by their centres, in a game's own world units.
import { lengthOf, type Point, type Size } from '../base/geometry';
import { TICKS_PER_SECOND } from '../base/time';

/** Speeds are in units a second. */
export interface Body extends Point {
  vx: number;
  vy: number;
}

export interface Ground {
  isSolid(x: number, y: number): boolean;
}

export function distanceBetween(a: Point, b: Point): number {
  return lengthOf(a.x - b.x, a.y - b.y);
}

/** How far a point is from the nearest part of a box: 0 inside it. */
export function distanceToBox(point: Point, centre: Point, { width, height }: Size): number {
  const across = Math.max(0, Math.abs(point.x - centre.x) - width / 2);
  const down = Math.max(0, Math.abs(point.y - centre.y) - height / 2);
  return lengthOf(across, down);
}

export function boxesTouch(a: Point, aSize: Size, b: Point, bSize: Size): boolean {
  return (
    2 * Math.abs(a.x - b.x) < aSize.width + bSize.width &&
    2 * Math.abs(a.y - b.y) < aSize.height + bSize.height
  );
}

export function nearestTo<Item extends Point>(
  point: Point,
  items: readonly Item[],
): Item | undefined {
  let nearest: Item | undefined;
  for (const item of items) {
    if (!nearest || distanceBetween(point, item) < distanceBetween(point, nearest)) nearest = item;
  }
  return nearest;
}

/** Moves a body for one tick, through whatever is there. */
export function drift(body: Body): void {
  body.x += body.vx / TICKS_PER_SECOND;
  body.y += body.vy / TICKS_PER_SECOND;
}

/** Points round a body, as shares of its size. Cut corners let it ride over a slope. */
const FEELERS = [
  [-0.5, 0],
  [0.5, 0],
  [0, -0.5],
  [0, 0.5],
  [-0.3, -0.4],
  [0.3, -0.4],
  [-0.3, 0.4],
  [0.3, 0.4],
] as const;

export function isAground(ground: Ground, x: number, y: number, { width, height }: Size): boolean {
  return FEELERS.some(([across, down]) => ground.isSolid(x + across * width, y + down * height));
}

/** How steep a slope a body rides up or under, as multiples of its step. */
const SLOPES = [0, -1, 1, -2, 2];

/** Moves a body for one tick, along the ground where it meets it. One already aground is let out. */
export function slide(body: Body, size: Size, ground: Ground): void {
  const stepX = body.vx / TICKS_PER_SECOND;
  const stepY = body.vy / TICKS_PER_SECOND;
  const isClear = (x: number, y: number) => !isAground(ground, x, y, size);
  if (isClear(body.x + stepX, body.y + stepY) || !isClear(body.x, body.y)) return drift(body);

  const slope = SLOPES.find((rise) => isClear(body.x + stepX, body.y + rise * Math.abs(stepX)));
  if (slope === undefined) {
    body.vx = 0;
  } else {
    body.x += stepX;
    body.y += slope * Math.abs(stepX);
  }
  if (isClear(body.x, body.y + stepY)) body.y += stepY;
  else body.vy = 0;
}

/** Looks for ground every `step` units along a line. */
export function hasClearLine(ground: Ground, from: Point, to: Point, step: number): boolean {
  const length = distanceBetween(from, to);
  for (let along = step; along < length; along += step) {
    const share = along / length;
    if (ground.isSolid(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share))
      return false;
  }
  return true;
}
