import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  apply,
  optionsOf,
  playingForwards,
  seeds,
  started,
} from '../../../../test/support/mashing';
import { snake } from '..';
import { FIELD, isWall, LAYOUTS, SQUARES } from './grid';
import { greedy, growTo, touring } from '../testing/pilot';

const READY_MS = 600;
const STEP_MS = 175;

function play(options = {}, seed = 1) {
  const simulator = started(snake, options, seed);
  const { state } = simulator.report();
  const head = () => [state.body[0] % 22, Math.floor(state.body[0] / 22)];
  return { simulator, state, head };
}

test('the field is 22 by 13, and each of nine speeds is faster than the last', () => {
  const steps = snake.options.speed.choices.map(({ value: speed }) => {
    const { simulator, state } = play({ speed });
    simulator.wait(READY_MS);
    while (state.steppedAt !== state.ticks || state.ticks === 72)
      simulator.phone.scheduler.advance(1);
    return state.ticks - 72;
  });
  expect([FIELD.width, FIELD.height]).toEqual([22, 13]);
  expect(steps).toEqual([42, 33, 26, 21, 17, 14, 12, 10, 8]);
});

test('two quick turns within one step both count', () => {
  const { simulator, head } = play();
  simulator.tap('up', 'left');
  simulator.wait(READY_MS + 2 * STEP_MS);
  expect(head()).toEqual([5, 5]);
});

test('reversing into yourself is ignored, also straight after a turn', () => {
  const { simulator, head } = play();
  simulator.tap('left', 'up', 'down');
  simulator.wait(READY_MS + 2 * STEP_MS);
  expect([head(), simulator.report().outcome]).toEqual([[6, 4], null]);
});

test.each([
  ['wrap', [0, 6], null],
  ['walls', [21, 6], 'over'],
])('at the edge with %s', (edges, place, result) => {
  const { simulator, head, state } = play({ edges });
  simulator.wait(READY_MS + 16 * STEP_MS + 100);
  expect([head(), state.result]).toEqual([place, result]);
});

test('a turn that is a moment late still saves the snake', () => {
  const { simulator, head } = play({ edges: 'walls' });
  simulator.wait(READY_MS + 16 * STEP_MS + 50);
  simulator.tap('up');
  simulator.wait(10);
  expect(head()).toEqual([21, 5]);
});

test('the head may follow the tail, and no other part', () => {
  const circle = (length) => {
    const { simulator, state } = play();
    Object.assign(state, { body: [138, 137, 136, 135, 134].slice(0, length), food: 0 });
    simulator.wait(READY_MS);
    for (const key of ['up', 'left', 'down', 'right']) {
      simulator.tap(key);
      simulator.wait(STEP_MS);
    }
    return state.result;
  };
  expect([circle(4), circle(5)]).toEqual([null, 'over']);
});

test('food scores the speed, and the fifth brings a bonus that pays by the steps left, or goes', () => {
  const [hasty, slow] = [play({ speed: '3' }), play({ speed: '3' })];
  for (const { simulator } of [hasty, slow]) growTo(simulator, 9, greedy);
  expect([hasty.state.score, hasty.state.bonus.stepsLeft]).toEqual([15, 30]);
  const ahead =
    hasty.state.body[0] + { right: 1, left: -1, down: 22, up: -22 }[hasty.state.heading];
  Object.assign(hasty.state, { bonus: { square: ahead, stepsLeft: 20 }, food: null });
  hasty.simulator.wait(217);
  expect([hasty.state.score, hasty.state.body.length]).toEqual([75, 9]);
  slow.simulator.wait(30 * 217);
  expect(slow.state.bonus).toBeNull();
});

test('filling the board wins', () => {
  const { simulator, state } = play({ speed: '9', edges: 'walls' });
  growTo(simulator, Infinity, touring);
  expect([simulator.report().outcome.result, state.body.length]).toEqual(['won', 22 * 13]);
});

test.each(LAYOUTS)(
  '%s leaves as many dark squares as light, without which no tour could fill it',
  (layout) => {
    const free = SQUARES.filter((square) => !isWall(layout, square));
    const dark = free.filter((square) => ((square % 22) + Math.floor(square / 22)) % 2 === 0);
    expect(2 * dark.length).toBe(free.length);
  },
);

test('whatever the keys, snake, food, bonus and walls never share a square', () => {
  const property = fc.property(
    optionsOf(snake),
    seeds,
    playingForwards,
    (options, seed, inputs) => {
      const { simulator, state } = play(options, seed);
      growTo(simulator, 9, greedy);
      for (const input of inputs) {
        apply(simulator, input);
        const squares = [...state.body, state.food, ...(state.bonus ? [state.bonus.square] : [])];
        expect(new Set(squares).size).toBe(squares.length);
        expect(squares.filter((square) => isWall(state.layout, square))).toEqual([]);
      }
    },
  );
  fc.assert(property, { numRuns: 25 });
});
