import { describe, expect, test } from 'vitest';
import { MODES } from './modes';
import { KINDS } from './pieces';
import { bricksIn, start } from '../testing/positions';

const TICK_MS = 1000 / 120;

const marathon = (change, options) => start({ mode: 'marathon', ...options }, change);

function msUntil(simulator, hasHappened) {
  let ticks = 0;
  for (; !hasHappened() && ticks < 10_000; ticks++) simulator.wait(TICK_MS);
  return Math.round(ticks * TICK_MS);
}

describe('Classic', () => {
  test('a piece falls a row every 400 ms, and locks when it cannot', () => {
    const { simulator, state } = start({}, { piece: { kind: 'L', x: 3, y: 0, turns: 0 } });
    expect(msUntil(simulator, () => state.piece.y === 12)).toBe(12 * 400);
    expect(msUntil(simulator, () => bricksIn(state) > 0)).toBe(400);
  });

  test('each starting speed is faster than the last', () => {
    const times = Array.from({ length: 10 }, (_, index) => {
      const { simulator, state } = start({ speed: String(index + 1) });
      return msUntil(simulator, () => state.piece.y === 1);
    });
    expect(times).toEqual([...new Set(times)].toSorted((a, b) => b - a));
  });
});

describe('gravity', () => {
  // The formula's seconds a row, to five places.
  test.each([
    [1, 1],
    [2, 0.793],
    [5, 0.3552],
    [10, 0.06415],
    [15, 0.00706],
  ])('at level %i a row takes %f s', (level, seconds) => {
    const { simulator, state } = marathon({ lines: 10 * (level - 1) });
    const ms = msUntil(simulator, () => state.piece.y >= 16);
    expect(Math.abs(ms - 16_000 * seconds)).toBeLessThan(TICK_MS + 1);
  });

  test('gravity is still instant where its formula breaks down', () => {
    const { simulator, state } = marathon({ lines: 1150 });
    simulator.wait(TICK_MS);
    expect(state.piece.y).toBe(18);
  });
});

describe('the lock delay', () => {
  test('a piece locks 500 ms after it lands', () => {
    const { simulator, state } = marathon();
    msUntil(simulator, () => state.piece.y === 18);
    expect(msUntil(simulator, () => bricksIn(state) > 0)).toBe(500);
  });

  test('15 moves put off the lock, and the 16th does not', () => {
    const { simulator, state } = marathon();
    simulator.tap(...Array(18).fill('down'));
    for (let move = 0; move < 16; move++) {
      simulator.wait(400);
      simulator.tap(move % 2 ? 'left' : 'right');
    }
    expect(msUntil(simulator, () => bricksIn(state) > 0)).toBe(100);
  });

  test('turning cannot keep a piece in play for ever', () => {
    for (const kind of KINDS) {
      const { simulator, state } = marathon({ piece: { kind, x: 3, y: 17, turns: 0 } });
      for (let turns = 0; turns < 300 && bricksIn(state) === 0; turns++) {
        simulator.tap('up');
        simulator.wait(100);
      }
      expect(bricksIn(state)).toBe(4);
    }
  });
});

describe.each(MODES)('a drop in %s', (mode) => {
  function afterLockByItself(waitMs) {
    const game = start({ mode });
    msUntil(game.simulator, () => bricksIn(game.state) > 0);
    game.simulator.wait(waitMs);
    return game;
  }

  test('that ends a soft drop a moment too late leaves the next piece be', () => {
    const { simulator, state } = start({ mode });
    simulator.phone.key('down', true);
    simulator.wait(1030);
    simulator.phone.key('down', false);
    simulator.tap('fire');
    expect(bricksIn(state)).toBe(4);
  });

  test.each([
    [0, 4],
    [290, 4],
    [300, 8],
  ])('%i ms after a piece locked by itself leaves %i bricks', (waitMs, bricks) => {
    const { simulator, state } = afterLockByItself(waitMs);
    simulator.tap('fire');
    expect(bricksIn(state)).toBe(bricks);
  });

  test('that follows the late one, or any other drop, is not held back', () => {
    const { simulator, state } = afterLockByItself(0);
    simulator.tap('fire', 'fire', 'fire');
    expect(bricksIn(state)).toBe(12);
  });
});

describe('sideways keys', () => {
  const atLeftWall = { piece: { kind: 'O', x: 0, y: 0, turns: 0 } };

  test.each([
    [{}, [167, 33, 33]],
    [{ delay: '100', repeat: '17' }, [100, 17, 17]],
  ])('with %o repeat after %j ms', (options, gaps) => {
    const { simulator, state } = marathon(atLeftWall, options);
    simulator.phone.key('right', true);
    expect([2, 3, 4].map((x) => msUntil(simulator, () => state.piece.x === x))).toEqual(gaps);
  });

  test('the later of two wins, and the earlier goes on when it is let go', () => {
    const { simulator, state } = marathon(atLeftWall);
    const after = (key, isDown) => {
      simulator.phone.key(key, isDown);
      simulator.wait(500);
      return state.piece.x;
    };
    expect([after('right', true), after('left', true), after('left', false)]).toEqual([8, 0, 8]);
  });
});
