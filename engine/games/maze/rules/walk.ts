import type { DirectionKey } from '../../../../common/keys';
import { beyond, START, type Grid } from './grid';
import type { Walk } from './state';

export function newWalk(): Walk {
  return { trail: [START], steps: 0, facing: 'right', movedAt: 0 };
}

export function roomOf(walk: Walk): number {
  return walk.trail.at(-1) ?? START;
}

/** Steps through an opening. Retracing the trail erases it. */
export function step(grid: Grid, walk: Walk, way: DirectionKey, tick: number): void {
  const next = beyond(grid, roomOf(walk), way);
  if (next === walk.trail.at(-2)) walk.trail.pop();
  else walk.trail.push(next);
  walk.steps++;
  walk.facing = way;
  walk.movedAt = tick;
}
