import type { DirectionKey } from '../../../../common/keys';
import type { Point } from '../../../base/geometry';
import { randomItem, type Random } from '../../../base/random';

/** East, south, west, north: the order of a room's wall bits, and the order that the robot tries. */
export const DIRECTIONS = ['right', 'down', 'left', 'up'] as const satisfies DirectionKey[];

export const OPPOSITE = { right: 'left', down: 'up', left: 'right', up: 'down' } as const;
export const WALL = { right: 1, down: 2, left: 4, up: 8 };
export const ALL_WALLS = 15;
export const START = 0;

/** Rooms are numbered row by row. Each holds a bit for every wall that it has. */
export interface Grid {
  size: number;
  rooms: number[];
}

export const goalOf = ({ size }: Grid) => size * size - 1;

export function placeOf({ size }: Grid, room: number): Point {
  return { x: room % size, y: Math.floor(room / size) };
}

export function roomAt({ size }: Grid, { x, y }: Point): number {
  return y * size + x;
}

export function isOpen({ rooms }: Grid, room: number, direction: DirectionKey): boolean {
  return ((rooms[room] ?? ALL_WALLS) & WALL[direction]) === 0;
}

/** The next room that way, wall or no wall. */
export function beyond({ size }: Grid, room: number, direction: DirectionKey): number {
  const stride = direction === 'left' || direction === 'right' ? 1 : size;
  return direction === 'right' || direction === 'down' ? room + stride : room - stride;
}

function isAtEdge(grid: Grid, room: number, direction: DirectionKey): boolean {
  const { x, y } = placeOf(grid, room);
  const along = direction === 'left' || direction === 'right' ? x : y;
  return along === (direction === 'right' || direction === 'down' ? grid.size - 1 : 0);
}

function removeWall({ rooms }: Grid, room: number, direction: DirectionKey): void {
  rooms[room] = (rooms[room] ?? ALL_WALLS) & ~WALL[direction];
}

/**
 * A perfect maze, by randomised depth-first search. It is carved from the goal: carved from the
 * start, the way to the goal tends to be the first that the robot tries.
 */
export function carve(size: number, random: Random): Grid {
  const grid = { size, rooms: Array.from({ length: size * size }, () => ALL_WALLS) };
  const stack = [goalOf(grid)];
  for (let top = stack.at(-1); top !== undefined; top = stack.at(-1)) {
    const room = top;
    const untouched = DIRECTIONS.filter(
      (way) => !isAtEdge(grid, room, way) && grid.rooms[beyond(grid, room, way)] === ALL_WALLS,
    );
    if (untouched.length === 0) {
      stack.pop();
      continue;
    }
    const way = randomItem(random, untouched);
    const next = beyond(grid, room, way);
    removeWall(grid, room, way);
    removeWall(grid, next, OPPOSITE[way]);
    stack.push(next);
  }
  return grid;
}

/** The number of steps from the start to each room that can be reached. */
function distancesFromStart(grid: Grid): Map<number, number> {
  const distances = new Map([[START, 0]]);
  for (const [room, distance] of distances) {
    for (const way of DIRECTIONS) {
      const next = beyond(grid, room, way);
      if (isOpen(grid, room, way) && !distances.has(next)) distances.set(next, distance + 1);
    }
  }
  return distances;
}

export function shortestPathLength(grid: Grid): number {
  return distancesFromStart(grid).get(goalOf(grid)) ?? Infinity;
}

/** Walled all round, with walls that agree from both sides, and one path between any two rooms. */
export function isPerfect(grid: Grid): boolean {
  const count = grid.size ** 2;
  if (grid.rooms.length !== count) return false;
  let openings = 0;
  for (let room = 0; room < count; room++) {
    for (const way of DIRECTIONS.filter((direction) => isOpen(grid, room, direction))) {
      if (isAtEdge(grid, room, way) || !isOpen(grid, beyond(grid, room, way), OPPOSITE[way]))
        return false;
      openings++;
    }
  }
  return openings === 2 * (count - 1) && distancesFromStart(grid).size === count;
}
