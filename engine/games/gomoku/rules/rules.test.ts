import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { HANDSETS } from '../../../../common/handsets';
import { strictSimulator } from '../../../../test/support/mashing';
import { seedRandom } from '../../../base/random';
import { gomoku } from '..';
import { CENTRE, squaresNamed, stoneCount } from './grid';
import { rules } from '.';
import { THINKING_MS } from '../opponent';
import { stateSchema, winningRows } from './state';
import { beginner } from '../testing/match';
import { beginsWin, hasFive } from '../testing/oracle';
import { drawnGame, placeAt, playMoves, stateOf } from '../testing/pilot';
import { scattered } from '../testing/positions';
import { FRAME_MS } from '../../../../test/bench/measure';

const BLACK_WINS = 'H8 A1 I8 A2 J8 A3 K8 A4 L8';

function start(opponent, seed = 1) {
  const simulator = strictSimulator();
  simulator.start('gomoku', { opponent }, seed);
  return simulator;
}

function played(names, simulator = start('human')) {
  for (const square of squaresNamed(names)) placeAt(simulator, square);
  return simulator;
}

function nextRound(simulator) {
  simulator.wait(1500);
  simulator.tap('softLeft');
}

describe('a round', () => {
  test.each(['human', 'easy', 'normal', 'expert'])('against %s begins with you', (opponent) => {
    const fresh = { board: Array(225).fill(0), cursor: { x: 7, y: 7 }, turn: 1 };
    expect(start(opponent, 5).report().state).toMatchObject(fresh);
  });

  test('between two players follows the oracle, wherever they click', () => {
    // A patch that wraps round both edges, where a careless row would run on.
    const near = fc.integer({ min: 12, max: 18 }).map((along) => along % 15);
    const clicks = fc.array(fc.tuple(near, fc.nat(14)), { minLength: 150, maxLength: 250 });
    const context = { play() {}, vibrate() {}, markTurn() {}, held: [] };
    const property = fc.property(clicks, (places) => {
      const state = rules.start({ opponent: 'human' }, seedRandom(1));
      const board = Array(225).fill(0);
      let turn = 1;
      for (const [x, y] of places) {
        if (board[y * 15 + x] === 0) [board[y * 15 + x], turn] = [turn, 3 - turn];
        rules.point(state, y * 15 + x, context);
        rules.key(state, { key: 'fire', action: 'press' }, context);
        const result = hasFive(board, 3 - turn) ? ['lost', 'won'][turn - 1] : undefined;
        expect(rules.outcome(state)?.result).toBe(result);
        if (result) break;
      }
      expect(state).toMatchObject({ board, turn });
    });
    fc.assert(property, { numRuns: 12 });
  });

  test('is won by six in a row too', () => {
    const simulator = played('C3 A1 D4 A2 E5 A3 G7 A4 H8 O1 F6');
    expect(simulator.report().outcome).toEqual({ result: 'won', score: 1 });
    expect(winningRows(stateOf(simulator))).toEqual([squaresNamed('H8 G7 F6 E5 D4 C3')]);
  });

  test('is drawn when the board is full', () => {
    const simulator = start('human');
    for (const square of drawnGame()) {
      simulator.phone.session.run.touch({ pressed: square });
      simulator.tap('fire');
    }
    expect(simulator.report().outcome).toEqual({ result: 'draw', score: 0 });
  });

  test('takes no stone of yours while the phone thinks, and then comes to rest', () => {
    const simulator = played('H8 A1', start('normal'));
    expect(stoneCount(stateOf(simulator).board)).toBe(1);
    simulator.wait(1000);
    expect(stateOf(simulator)).toMatchObject({ turn: 1, cursor: { x: 0, y: 14 } });
    expect(simulator.phone.scheduler.isMoving()).toBe(false);
  });

  test('is followed by one that the other player starts, with the tally carried on', () => {
    const simulator = played(BLACK_WINS);
    nextRound(simulator);
    expect(stateOf(simulator)).toMatchObject({ turn: 2, tally: { won: 1, lost: 0, draw: 0 } });
    nextRound(played(BLACK_WINS, simulator));
    expect(stateOf(simulator)).toMatchObject({ turn: 1, tally: { won: 1, lost: 1, draw: 0 } });
  });

  test('is opened by the phone in its turn', () => {
    const simulator = start('normal');
    playMoves(simulator, beginner);
    nextRound(simulator);
    simulator.wait(1000);
    expect(stateOf(simulator).board.filter(Boolean)).toEqual([2]);
    expect(simulator.report().text).toContain('You are white.');
  });
});

describe('Expert', () => {
  test('varies its first stone and its first reply by the seed alone', () => {
    const firstStone = (seed, starter) => {
      const state = rules.start({ opponent: 'expert', starter }, seedRandom(seed));
      if (starter === 'you') Object.assign(state, { board: state.board.with(CENTRE, 1), turn: 2 });
      const thoughts = rules.opponent.think(state);
      for (let step = thoughts.next(); ; step = thoughts.next()) if (step.done) return step.value;
    };
    for (const starter of ['you', 'opponent']) {
      const openings = () => Array.from({ length: 20 }, (_, seed) => firstStone(seed, starter));
      expect(new Set(openings()).size).toBeGreaterThanOrEqual(6);
      expect(openings()).toEqual(openings());
    }
  });

  test('answers within a second, and has done its thinking between the frames', () => {
    const simulator = played('H8', start('expert'));
    simulator.wait(THINKING_MS);
    const { run } = simulator.phone.session;
    let [slices, isDone] = [0, false];
    function* think(state) {
      const thoughts = rules.opponent.think(state);
      let step = thoughts.next();
      for (; !step.done; step = thoughts.next()) {
        slices++;
        yield;
      }
      isDone = true;
      return step.value;
    }
    run.machine.game = { ...gomoku, rules: { ...rules, opponent: { ...rules.opponent, think } } };
    played('F6', simulator);
    let frames = 0;
    for (; !isDone; frames++) {
      simulator.wait(FRAME_MS);
      expect(stateOf(simulator).turn).toBe(2);
      run.machine.thinkAhead();
    }
    expect(slices).toBeGreaterThan(50);
    simulator.wait(1000 - frames * FRAME_MS);
    expect(stoneCount(stateOf(simulator).board)).toBe(4);
  });
});

describe('a hint', () => {
  test('takes the cursor to the start of a forced win, and makes the run practice', () => {
    const simulator = start('easy');
    const board = scattered(3971, 32, 4);
    simulator.arrange({ ...stateOf(simulator), board: [...board] });
    simulator.tap('hash', 'fire');
    simulator.wait(1000);
    const { hint, cursor } = stateOf(simulator);
    expect(beginsWin(board, 1, hint, 11)).toBe(true);
    expect(cursor.y * 15 + cursor.x).toBe(hint);
    const { data } = simulator.phone.session.run;
    expect(data).toMatchObject({ standing: 'practice', state: { board, turn: 1 } });

    simulator.tap('left', 'hash');
    expect(stateOf(simulator).cursor).toEqual(cursor);
    simulator.tap('fire');
    expect(stateOf(simulator)).toMatchObject({ hint: null, lastSquare: hint });
  });

  test('is for whichever of two players is to move', () => {
    const simulator = played('H8 A1 I8 A2 J8 A3 O1 A4 O3');
    simulator.tap('hash');
    simulator.wait(1000);
    expect([stateOf(simulator).hint]).toEqual(squaresNamed('A5'));
  });

  test("is refused in the phone's turn, and costs no record", () => {
    const simulator = played('H8', start('normal'));
    simulator.tap('hash');
    simulator.wait(2000);
    expect(simulator.phone.session.run.data).toMatchObject({
      standing: 'ranked',
      state: { hint: null },
    });
  });
});

describe.each(HANDSETS.map(({ id }) => id))('on %s', (handset) => {
  function pictureOf(names) {
    const simulator = played(names);
    simulator.phone.applySettings({ handset });
    simulator.phone.session.run.data.state.cursor = { x: 7, y: 10 };
    simulator.wait(2000);
    return Buffer.from(simulator.phone.frame());
  }

  test('the same stones look different with another one last', () => {
    expect(pictureOf('H8 G7 I8 G8').equals(pictureOf('I8 G7 H8 G8'))).toBe(true);
    expect(pictureOf('H8 G7 I8 G8').equals(pictureOf('H8 G8 I8 G7'))).toBe(false);
  });

  test('a click on the board puts a stone there', () => {
    const simulator = start('human');
    simulator.phone.applySettings({ handset });
    const { screen } = simulator.phone;
    simulator.phone.frame();
    const place = { x: screen.width >> 2, y: screen.height >> 1 };
    const { index } = screen.targetAt(place);
    simulator.phone.point({
      kind: 'press',
      x: (place.x + 0.5) / screen.width,
      y: (place.y + 0.5) / screen.height,
    });
    expect(stateOf(simulator).lastSquare).toBe(index);
  });
});

test.each([
  ['a short board', { board: [0, 1, 2] }],
  ['a cursor off the board', { cursor: { x: 15, y: 0 } }],
  ['a last stone that is not there', { lastSquare: 3 }],
  ['a hint off the board', { hint: 225 }],
])('a saved run with %s is refused', (_, change) => {
  expect(stateSchema.safeParse({ ...stateOf(played('H8')), ...change }).success).toBe(false);
});
