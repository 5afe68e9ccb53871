import { isDirectionKey, type DirectionKey } from '../../../../common/keys';
import type { Feedback } from '../../../sound/cues';
import type { Rules } from '../../../kit/game';
import { squareAt } from '../../../kit/squares';
import { randomItem } from '../../../base/random';
import { ticksIn } from '../../../base/time';
import { beyond, FIELD, isAtEdge, isWall, SQUARES, STEPS } from './grid';
import type { SnakeOptions } from '../options';
import { SOUNDS } from './sounds';
import { BONUS_STEPS, MOST_TURNS, stateSchema, ticksPerStep, type SnakeState } from './state';

const START = squareAt({ x: 6, y: 6 }, FIELD);
const START_LENGTH = 4;
const READY_TICKS = ticksIn(600);
/** A step that would be fatal waits this long, so that a turn which is a little late still counts. */
const GRACE_TICKS = ticksIn(75);
const FOODS_PER_BONUS = 5;
const CRASH_BUZZ_MS = 250;

function freeSquares({ body, layout, food, bonus }: SnakeState): number[] {
  const taken = new Set([...body, food, bonus?.square]);
  return SQUARES.filter((square) => !taken.has(square) && !isWall(layout, square));
}

/** Food takes the bonus's square if no other is left, so that the board can always be filled. */
function layFood(state: SnakeState): void {
  if (freeSquares(state).length === 0) state.bonus = null;
  const free = freeSquares(state);
  state.food = free.length > 0 ? randomItem(state.random, free) : null;
  if (state.food === null) state.result = 'won';
}

function layBonus(state: SnakeState, feedback: Feedback): void {
  const free = freeSquares(state);
  if (free.length === 0) return;
  state.bonus = { square: randomItem(state.random, free), stepsLeft: BONUS_STEPS };
  feedback.play(SOUNDS.bonusComes);
}

function isFatal({ body, wraps, layout }: SnakeState, way: DirectionKey): boolean {
  const next = beyond(body[0], way);
  // The tail moves out of its square as the head moves in.
  const bitesItself = body.slice(0, -1).includes(next);
  return bitesItself || isWall(layout, next) || (!wraps && isAtEdge(body[0], way));
}

function eat(state: SnakeState, points: number): void {
  state.score += state.speed * points;
  state.ateAt = state.ticks;
}

function step(state: SnakeState, feedback: Feedback): void {
  const { body, bonus } = state;
  state.heading = state.turns.shift() ?? state.heading;
  state.steppedAt = state.ticks;
  const head = beyond(body[0], state.heading);
  body.unshift(head);
  state.vacated = head === state.food ? null : (body.pop() ?? null);

  if (head === bonus?.square) {
    eat(state, bonus.stepsLeft);
    feedback.play(SOUNDS.bonusEaten);
  }
  if (bonus && (head === bonus.square || --bonus.stepsLeft === 0)) state.bonus = null;
  if (head !== state.food) return;
  eat(state, 1);
  feedback.play(SOUNDS.eat);
  layFood(state);
  const isBonusDue = (body.length - START_LENGTH) % FOODS_PER_BONUS === 0;
  if (isBonusDue && !state.bonus) layBonus(state, feedback);
}

export const rules: Rules<SnakeState, SnakeOptions> = {
  stateSchema,
  isRealTime: true,

  start({ speed, edges, layout }, random) {
    const tail = Array.from({ length: START_LENGTH - 1 }, (_, link) => START - 1 - link);
    const state: SnakeState = {
      speed: Number(speed),
      wraps: edges === 'wrap',
      layout,
      body: [START, ...tail],
      vacated: null,
      heading: 'right',
      turns: [],
      food: null,
      bonus: null,
      score: 0,
      ticks: 0,
      steppedAt: READY_TICKS,
      ateAt: null,
      result: null,
      random,
    };
    layFood(state);
    return state;
  },

  key({ turns, heading }, { key, action }, context) {
    if (action !== 'press' || !isDirectionKey(key) || turns.length === MOST_TURNS) return;
    const isUpright = (way: DirectionKey) => STEPS[way].x === 0;
    // Straight on and straight back are both no turn.
    if (isUpright(key) === isUpright(turns.at(-1) ?? heading)) return;
    turns.push(key);
    context.play(SOUNDS.turn);
  },

  tick(state, context) {
    const overdue = ++state.ticks - state.steppedAt - ticksPerStep(state);
    if (overdue < 0) return;
    if (!isFatal(state, state.turns[0] ?? state.heading)) return step(state, context);
    if (overdue < GRACE_TICKS) return;
    state.result = 'over';
    context.play(SOUNDS.crash);
    context.vibrate(CRASH_BUZZ_MS);
  },

  isMoving: ({ result }) => result === null,
  outcome: ({ result, score }) => result && { result, score },
};
