import type { DirectionKey } from '../../../../common/keys';
import { ticksIn } from '../../../base/time';
import { beyond, DIRECTIONS, goalOf, isOpen, OPPOSITE, placeOf, type Grid } from '../rules/grid';
import { LEVELS, type LevelName } from '../rules/levels';
import type { MazeState, Walk } from '../rules/state';
import { newWalk, roomOf, step } from '../rules/walk';

/**
 * The robot sees only the room that it is in and the way it came. It takes the first opening
 * that it has not tried, and with none left it backs out.
 */
function nextWay(grid: Grid, walk: Walk): DirectionKey {
  const room = roomOf(walk);
  const leadsBack = (way: DirectionKey) => beyond(grid, room, way) === walk.trail.at(-2);
  const cameFrom = OPPOSITE[walk.facing];
  const hasBackedOut = walk.steps > 0 && !leadsBack(cameFrom);
  const untried = hasBackedOut ? DIRECTIONS.slice(DIRECTIONS.indexOf(cameFrom) + 1) : DIRECTIONS;
  const onward = untried.find((way) => isOpen(grid, room, way) && !leadsBack(way));
  return onward ?? DIRECTIONS.find(leadsBack) ?? cameFrom;
}

/** Its walk may be many times the shortest path, so its pace is set by rehearsing it. */
export function newRobotWalk(
  grid: Grid,
  level: LevelName,
  shortest: number,
): MazeState['robotWalk'] {
  const rehearsal = newWalk();
  while (roomOf(rehearsal) !== goalOf(grid)) step(grid, rehearsal, nextWay(grid, rehearsal), 0);
  const { flat, perStep } = LEVELS[level].robotMs;
  return {
    ...newWalk(),
    totalSteps: rehearsal.steps,
    totalTicks: ticksIn(flat + perStep * shortest),
  };
}

export function tickRobot(state: MazeState): void {
  const walk = state.robotWalk;
  const share = Math.min(1, state.ticks / walk.totalTicks);
  while (walk.steps < Math.floor(share * walk.totalSteps) && roomOf(walk) !== goalOf(state)) {
    step(state, walk, nextWay(state, walk), state.ticks);
    state.robot = placeOf(state, roomOf(walk));
  }
}
