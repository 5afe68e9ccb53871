// How enemies aim and launch.
import { lengthOf, type Point } from '../../../base/geometry';
import { distanceBetween, type Body } from '../../../kit/collision';
import { ENEMY_CLASSES } from './boats';
import { DIFFICULTIES } from './difficulty';
import type { Enemy, SubmarineState, Torpedo } from './state';

/** Slower than the player, so that it can be outrun, or turned on and shot. */
export const HOMING_SPEED = 62;
const LEAD_REFINEMENTS = 3;

export function bowOf(enemy: Enemy): Point {
  return { x: enemy.x + (enemy.facing * ENEMY_CLASSES[enemy.kind].width) / 2, y: enemy.y };
}

/** Where a target will be when a torpedo gets there, if it holds its course. */
export function leadOn({ difficulty }: SubmarineState, from: Point, target: Body): Point {
  let aim: Point = target;
  for (let refinement = 0; refinement < LEAD_REFINEMENTS; refinement++) {
    const seconds = distanceBetween(from, aim) / DIFFICULTIES[difficulty].torpedoSpeed;
    aim = { x: target.x + target.vx * seconds, y: target.y + target.vy * seconds };
  }
  return aim;
}

/** A speed along a heading of any length. */
export function velocityAlong(heading: Point, speed: number): { vx: number; vy: number } {
  const length = lengthOf(heading.x, heading.y);
  return length === 0
    ? { vx: speed, vy: 0 }
    : { vx: (heading.x / length) * speed, vy: (heading.y / length) * speed };
}

export function launch(
  state: SubmarineState,
  kind: Torpedo['kind'],
  from: Point,
  heading: Point,
): void {
  const speed = kind === 'homing' ? HOMING_SPEED : DIFFICULTIES[state.difficulty].torpedoSpeed;
  state.torpedoes.push({
    kind,
    x: from.x,
    y: from.y,
    ...velocityAlong(heading, speed),
    firedAt: state.ticks,
  });
}
