import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, playingForwards, seeds, strictSimulator } from '../../../../test/support/mashing';
import { stateSchema } from './state';
import { digAt, digKnown, moveTo, playUntil } from '../testing/pilot';

function start(options = {}, seed = 1) {
  const simulator = strictSimulator();
  simulator.start('mine-duel', { opponent: 'human', ...options }, seed);
  return { simulator, state: simulator.report().state };
}

const ALL = [...Array(256).keys()];
const distance = (a, b) => Math.max(Math.abs((a % 16) - (b % 16)), Math.abs((a >> 4) - (b >> 4)));
const BESIDE = ALL.map((a) => ALL.filter((b) => distance(a, b) === 1));
const openOf = ({ cells }) => ALL.filter((square) => cells[square].open);
const boardOf = ({ cells, scores, turn }) => structuredClone({ cells, scores, turn });

/** An oracle by fixed point: whatever touches an open, empty square is open. */
function afterOpening(before, squares) {
  const { cells, scores, turn } = structuredClone(before);
  const isEmpty = (square) => ![square, ...BESIDE[square]].some((at) => cells[at].mine);
  const isDue = (square) =>
    !cells[square].open &&
    (squares.includes(square) || BESIDE[square].some((at) => cells[at].open && isEmpty(at)));
  for (let due = ALL.filter(isDue); due.length > 0; due = ALL.filter(isDue)) {
    for (const square of due) cells[square].open = true;
    scores[turn - 1] += due.filter((square) => cells[square].mine).length;
  }
  return { cells, scores, turn };
}

describe('digging', () => {
  test('a field has 52 hidden mines in 256 squares, and player 1 starts', () => {
    const property = fc.property(seeds, (seed) => {
      const { state } = start({ opponent: 'expert' }, seed);
      expect(state.cells).toHaveLength(256);
      expect(state.cells.filter(({ mine }) => mine)).toHaveLength(52);
      expect([openOf(state), state.scores, state.turn]).toEqual([[], [0, 0], 1]);
    });
    fc.assert(property, { numRuns: 20 });
  });

  test('every dig agrees with the oracle, with no wait', () => {
    const digs = fc.array(fc.nat(255), { minLength: 40, maxLength: 60 });
    const property = fc.property(seeds, digs, (seed, squares) => {
      const { simulator, state } = start({}, seed);
      for (const square of squares) {
        const expected = afterOpening(boardOf(state), [square]);
        const { mine, open } = state.cells[square];
        if (!mine && !open) expected.turn = 3 - state.turn;
        digAt(simulator, square);
        expect(boardOf(state)).toEqual(expected);
      }
    });
    fc.assert(property, { numRuns: 10 });
  });

  test.each([
    [27, 0, { result: 'won', score: 27 }, 'Player 1 wins!'],
    [26, 25, null, 'Player 2 to dig'],
    [3, 27, { result: 'lost', score: 3 }, 'Player 2 wins!'],
    [26, 26, { result: 'draw', score: 26 }, 'A draw'],
  ])('%i mines to %i is %o', (first, second, outcome, text) => {
    const { simulator } = start();
    digKnown(simulator, 'mine', first);
    if (second > 0) digKnown(simulator, 'safe');
    digKnown(simulator, 'mine', second);
    expect(simulator.report().outcome).toEqual(outcome);
    expect(simulator.report().text).toContain(text);
  });

  test('the next round keeps the tally, and the other player starts it', () => {
    const { simulator } = start({ opponent: 'easy' });
    digKnown(simulator, 'mine', 27);
    simulator.wait(600);
    simulator.tap('softLeft');
    expect(simulator.report().state).toMatchObject({ turn: 2, tally: { won: 1, lost: 0 } });
    simulator.wait(1000);
    expect(openOf(simulator.report().state)).not.toEqual([]);
  });
});

test('the cursor wraps, goes diagonally, and repeats', () => {
  const { simulator, state } = start();
  moveTo(simulator, 0);
  const path = ['1', '9', '3', '7', 'left', '2'].map((key) => {
    simulator.tap(key);
    return `${state.cursor.x},${state.cursor.y}`;
  });
  expect(path).toEqual(['15,15', '0,0', '1,15', '0,0', '15,0', '15,15']);
  simulator.phone.key('left', true);
  simulator.wait(600);
  expect(state.cursor.x).toBeLessThan(11);
});

describe('the bomb', () => {
  function behind(options, seed = 1) {
    const game = start(options, seed);
    digKnown(game.simulator, 'mine', 20);
    digKnown(game.simulator, 'safe');
    return game;
  }

  function expectRefusal({ simulator, state }) {
    const before = boardOf(state);
    simulator.tap('hash');
    expect(boardOf(state)).toEqual(before);
  }

  test('takes the mines in 5×5 squares, ends the turn, and works once', () => {
    const property = fc.property(seeds, fc.integer({ min: 192, max: 255 }), (seed, target) => {
      const { simulator, state } = behind({ bombs: 'on' }, seed);
      const block = ALL.filter((square) => distance(square, target) <= 2);
      const expected = { ...afterOpening(boardOf(state), block), turn: 1 };
      moveTo(simulator, target);
      simulator.tap('hash');
      expect(boardOf(state)).toEqual(expected);
      digKnown(simulator, 'safe');
      expectRefusal({ simulator, state });
    });
    fc.assert(property, { numRuns: 8 });
  });

  test('is refused by default, when level, and when ahead', () => {
    expectRefusal(behind({}));
    const game = start({ bombs: 'on' });
    expectRefusal(game);
    digKnown(game.simulator, 'mine');
    expectRefusal(game);
  });

  test.each(['easy', 'normal', 'expert'])('is used by %s when it is about to lose', (opponent) => {
    const { simulator, state } = behind({ opponent, bombs: 'on' });
    playUntil(simulator, ({ turn }) => turn === 1);
    expect(state.bombs).toEqual([true, false]);
  });
});

describe.each(['easy', 'normal', 'expert'])('the phone at %s', (opponent) => {
  test('digs once within a second, and until then the player can only move the cursor', () => {
    const { simulator, state } = start({ opponent });
    digKnown(simulator, 'safe');
    const before = boardOf(state);
    digKnown(simulator, 'mine');
    const cursor = { ...state.cursor };
    simulator.wait(500);
    expect(boardOf(state)).toEqual(before);
    simulator.wait(500);
    expect(state.cells[state.lastDigs[1]].open).toBe(true);
    expect(state.scores[1]).toBeLessThanOrEqual(1);
    expect(state.cursor).toEqual(cursor);
    expect(state.gaze.to).toBe(state.lastDigs[1]);
  });

  test('comes to rest, looking at the cursor, after any keys', () => {
    const property = fc.property(seeds, playingForwards, (seed, inputs) => {
      const { simulator, state } = start({ opponent, bombs: 'on' }, seed);
      for (const input of inputs) apply(simulator, input);
      fc.pre(!simulator.report().outcome);
      simulator.phone.session.run.holdOnly([]);
      simulator.wait(30_000);
      expect(simulator.phone.session.run.machine.isMoving).toBe(false);
      expect(stateSchema.parse(state)).toEqual(state);
      if (!simulator.report().outcome)
        expect(state.gaze.to).toBe(state.cursor.y * 16 + state.cursor.x);
    });
    fc.assert(property, { numRuns: 8 });
  });
});

test.each([
  ['a mine too many', (state) => (state.cells.find(({ mine }) => !mine).mine = true)],
  ['a found mine with no flag', (state) => (state.cells.find(({ mine }) => mine).open = true)],
  ['a score with no flag', (state) => state.scores[1]++],
  ['a cursor off the field', (state) => (state.cursor.x = 16)],
  ['a wait without end', (state) => (state.phoneWait = 1e9)],
])('a saved run with %s is refused', (_, spoil) => {
  const { state } = start();
  spoil(state);
  expect(stateSchema.safeParse(state).success).toBe(false);
});
