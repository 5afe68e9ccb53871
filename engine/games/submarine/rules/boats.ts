// What every boat is, and how it moves.
import { clamp, lerp, type Point, type Size } from '../../../base/geometry';
import { isAground, slide, type Body } from '../../../kit/collision';
import type { EnemyKind } from './missions';
import { SURFACE_Y, type Sea } from './sea';
import type { Enemy } from './state';

/** A little smaller than it is drawn, so that a near miss is a miss. */
export const FRIEND_SIZE: Size = { width: 26, height: 11 };

interface EnemyClass extends Size {
  hull: number;
  points: number;
  reloadMs: number;
}

export const ENEMY_CLASSES: Record<EnemyKind, EnemyClass> = {
  patrol: { width: 32, height: 16, hull: 3, points: 100, reloadMs: 1700 },
  hunter: { width: 32, height: 16, hull: 4, points: 200, reloadMs: 2000 },
  destroyer: { width: 58, height: 20, hull: 6, points: 300, reloadMs: 2300 },
  silo: { width: 24, height: 20, hull: 4, points: 250, reloadMs: 3600 },
  boss: { width: 84, height: 32, hull: 180, points: 5000, reloadMs: 2300 },
};

export function newEnemy(kind: EnemyKind, sea: Sea, x: number, depth: number): Enemy {
  const { hull, height } = ENEMY_CLASSES[kind];
  let y = sea.clearDepth(x, depth);
  if (kind === 'destroyer') y = SURFACE_Y - 2;
  if (kind === 'silo') y = sea.bedAt(x) - height / 3;
  return {
    kind,
    x,
    y,
    vx: 0,
    vy: 0,
    facing: -1,
    hull,
    postX: x,
    readyAt: 0,
    strikesAt: null,
    struckAt: null,
    attacks: 0,
    phase: 0,
    ramsUntil: 0,
  };
}

/** Brings a boat's speed `grip` of the way to what is wanted, which is what gives it weight. */
export function accelerate(boat: Body, wanted: Point, grip: number): void {
  boat.vx = lerp(boat.vx, wanted.x, grip);
  boat.vy = lerp(boat.vy, wanted.y, grip);
}

/** Moves a submarine for a tick, within the water. */
export function swim(boat: Body, size: Size, sea: Sea): void {
  const { x, y } = boat;
  slide(boat, size, sea.terrain);
  boat.x = clamp(boat.x, size.width, sea.width - size.width);
  boat.y = Math.min(boat.y, sea.height);
  if (boat.y >= SURFACE_Y + 3) return;
  // Held down by the surface, it must not be pressed into ice that it was riding over.
  boat.y = Math.max(y, SURFACE_Y + 3);
  if (isAground(sea.terrain, boat.x, boat.y, size)) boat.x = x;
  boat.vy = 0;
}
