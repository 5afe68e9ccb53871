import * as z from 'zod/mini';
import { DIRECTION_KEYS } from '../../../../common/keys';
import type { Point } from '../../../base/geometry';
import { ALL_WALLS, beyond, DIRECTIONS, isOpen, isPerfect, roomAt, START, type Grid } from './grid';
import { LEVEL_NAMES, MAX_SIZE } from './levels';

const count = z.int().check(z.nonnegative());
const positive = z.int().check(z.positive());
const direction = z.enum(DIRECTION_KEYS);
const place = z.object({ x: count, y: count });
const perRoom = (value: typeof count) => z.array(value).check(z.maxLength(MAX_SIZE ** 2));

const walker = {
  /** The rooms from the start to where it stands. Stepping back takes the last one off. */
  trail: perRoom(count),
  steps: count,
  /** The way of its last step, and the tick of it. */
  facing: direction,
  movedAt: count,
};

const fields = z.object({
  isRace: z.boolean(),
  level: z.enum(LEVEL_NAMES),
  size: z.int().check(z.gte(2), z.lte(MAX_SIZE)),
  rooms: perRoom(count.check(z.lte(ALL_WALLS))),
  shortest: positive,
  /** Ticks since the player's first move. */
  ticks: count,
  isShowingMap: z.boolean(),

  player: place,
  playerWalk: z.object({
    ...walker,
    /** The tick at which a held key next moves the player. */
    nextStepAt: count,
    /** A turn that was pressed before its opening, and the tick until which it is wanted. */
    earlyTurn: z.nullable(z.object({ way: direction, until: count })),
    /** The wall that the player has just walked into. */
    bump: z.nullable(z.object({ way: direction, at: count })),
  }),

  robot: place,
  robotWalk: z.object({
    ...walker,
    /** Its pace: it takes this many steps to the goal, evenly over this many ticks. */
    totalSteps: positive.check(z.lte(2 * MAX_SIZE ** 2)),
    totalTicks: positive,
  }),
});

export type MazeState = z.infer<typeof fields>;
export type Walk = Pick<MazeState['robotWalk'], keyof typeof walker>;

function leadsTo(grid: Grid, trail: number[], end: Point): boolean {
  const isStep = (from: number, to: number | undefined) =>
    DIRECTIONS.some((way) => isOpen(grid, from, way) && beyond(grid, from, way) === to);
  return (
    trail[0] === START &&
    end.x < grid.size &&
    trail.at(-1) === roomAt(grid, end) &&
    trail.slice(0, -1).every((room, index) => isStep(room, trail[index + 1]))
  );
}

export const stateSchema = fields.check(
  z.refine(
    (state) =>
      isPerfect(state) &&
      leadsTo(state, state.playerWalk.trail, state.player) &&
      leadsTo(state, state.robotWalk.trail, state.robot),
  ),
);
