import { DIRECTION_KEYS, type DirectionKey } from '../../../../common/keys';
import type { Simulator } from '../../../simulator';
import { msIn } from '../../../base/time';
import { placeOfSquare } from '../../../kit/squares';
import { beyond, FIELD, isAtEdge, isWall } from '../rules/grid';
import { stateSchema, type SnakeState } from '../rules/state';

export type Steering = (state: SnakeState) => DirectionKey;

/** The first step of a shortest way to the food. */
export const greedy: Steering = ({ body, food, layout, heading }) => {
  const firstSteps = new Map<number, DirectionKey | null>([[body[0], null]]);
  for (const [square, first] of firstSteps) {
    if (square === food) return first ?? heading;
    for (const way of DIRECTION_KEYS) {
      const next = beyond(square, way);
      const isBarred = isAtEdge(square, way) || isWall(layout, next) || body.includes(next);
      if (!isBarred && !firstSteps.has(next)) firstSteps.set(next, first ?? way);
    }
  }
  return heading;
};

/** A tour of the open field: up and down the columns, and home along the top row. It never crashes. */
export const touring: Steering = ({ body }) => {
  const { x, y } = placeOfSquare(body[0], FIELD);
  if (y === 0) return x === 0 ? 'down' : 'left';
  if (x % 2 === 0) return y === FIELD.height - 1 ? 'right' : 'down';
  return y === 1 && x < FIELD.width - 1 ? 'right' : 'up';
};

const isSnake = (state: unknown): state is SnakeState => stateSchema.safeParse(state).success;

/** Steers once a step, until the snake is so long or the run has ended. */
export function growTo(simulator: Simulator, length: number, steering: Steering): void {
  const { state } = simulator.report();
  if (!isSnake(state)) throw new Error('Snake is not being played.');
  while (!state.result && state.body.length < length) {
    simulator.tap(steering(state));
    const { steppedAt } = state;
    while (!state.result && state.steppedAt === steppedAt) simulator.wait(msIn(1));
  }
}
