import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { strictSimulator } from '../../../../test/support/mashing';
import { seedRandom } from '../../../base/random';
import { carve, isPerfect, shortestPathLength } from './grid';
import { sizeOf } from './levels';
import { rules } from '.';
import { PLAYERS, solve, winShare } from '../testing/pilot';

const STEPS = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
const sizes = fc.integer({ min: 2, max: 30 });

function start(options = {}, seed = 1) {
  const simulator = strictSimulator();
  simulator.start('maze', options, seed);
  return { simulator, state: simulator.report().state };
}

/** An oracle by union-find: a perfect maze joins all its rooms and never closes a loop. */
function countLoopsAndParts({ size, rooms }) {
  const leader = rooms.map((_, room) => room);
  const find = (room) => {
    while (leader[room] !== room) room = leader[room] = leader[leader[room]];
    return room;
  };
  let loops = 0;
  rooms.forEach((walls, room) => {
    for (const [bit, next] of [
      [1, room + 1],
      [2, room + size],
    ]) {
      if (walls & bit) continue;
      if (find(room) === find(next)) loops++;
      leader[find(room)] = find(next);
    }
  });
  return { loops, parts: new Set(rooms.map((_, room) => find(room))).size };
}

/** An oracle for the robot: the textbook recursive search, listing each room that it stands in. */
function recursiveWalk({ size, rooms }) {
  const walk = [];
  const seen = new Set();
  const visit = (x, y) => {
    seen.add(y * size + x);
    walk.push({ x, y });
    if (x === size - 1 && y === size - 1) return true;
    return STEPS.some(([dx, dy], bit) => {
      if (rooms[y * size + x] & (1 << bit) || seen.has((y + dy) * size + x + dx)) return false;
      if (visit(x + dx, y + dy)) return true;
      walk.push({ x, y });
      return false;
    });
  };
  visit(0, 0);
  return walk;
}

describe('carving', () => {
  test('gives exactly one path between any two rooms', () => {
    fc.assert(
      fc.property(sizes, fc.nat(), (size, seed) => {
        const grid = carve(size, seedRandom(seed));
        expect(countLoopsAndParts(grid)).toEqual({ loops: 0, parts: 1 });
        expect(isPerfect(grid)).toBe(true);
        expect(shortestPathLength(grid)).toBe(solve(grid).length);
      }),
    );
  });

  test('copes with the largest maze', () => {
    expect(countLoopsAndParts(carve(99, seedRandom(1)))).toEqual({ loops: 0, parts: 1 });
  });

  test('a state with any one wall changed is refused', () => {
    const { state } = start();
    expect(rules.stateSchema.safeParse(state).success).toBe(true);
    for (let room = 0; room < 25; room++) {
      for (const bit of [1, 2, 4, 8]) {
        const rooms = state.rooms.with(room, state.rooms[room] ^ bit);
        expect(rules.stateSchema.safeParse({ ...state, rooms }).success).toBe(false);
      }
    }
  });

  test('leads the robot astray in most small mazes', () => {
    const grids = Array.from({ length: 300 }, (_, seed) => carve(5, seedRandom(seed)));
    const astray = grids.filter((grid) => recursiveWalk(grid).length - 1 > solve(grid).length);
    expect(astray.length).toBeGreaterThan(150);
  });
});

describe('rounds', () => {
  test.each([
    ['easy', 1, 5],
    ['normal', 1, 11],
    ['impossible', 1, 25],
    ['easy', 2, 7],
    ['easy', 48, 99],
    ['impossible', 48, 99],
  ])('%s round %i is %i rooms across', (level, round, size) => {
    expect(sizeOf(level, round)).toBe(size);
  });

  test('a win shows the figures and offers a maze two larger', () => {
    const { simulator, state } = start({ level: 'normal' });
    const keys = solve(state);
    simulator.tap(keys[0]);
    simulator.wait(1500);
    simulator.tap(...keys.slice(1));
    expect(simulator.report()).toMatchObject({
      stage: 'end',
      outcome: { result: 'won', score: 11 },
    });
    expect(simulator.report().text).toContain(
      `You win! Time 0:01.5. Steps / shortest ${keys.length} / ${keys.length}. ` +
        'New record! Human: Normal 11×11  0:01.5. Impossible none. Easy none.',
    );
    simulator.wait(500);
    simulator.tap('softLeft');
    expect(simulator.report().state).toMatchObject({ size: 13, level: 'normal' });
  });

  test('a loss offers the same size again', () => {
    const { simulator, state } = start({ mode: 'race', round: '3' });
    simulator.tap(solve(state)[0]);
    simulator.wait(120_000);
    expect(simulator.report().outcome).toEqual({ result: 'lost', score: 0 });
    simulator.tap('fire');
    expect(simulator.report().state).toMatchObject({ size: 9, isRace: true });
  });
});

describe('moving', () => {
  /** A corridor along the top, with one way down from its fourth room. */
  function corridor() {
    const { simulator, state } = start({ level: 'normal' });
    state.rooms.fill(15);
    for (let x = 0; x < 11; x++) state.rooms[x] = 10 | (x === 0 ? 4 : 0) | (x === 10 ? 1 : 0);
    state.rooms[3] &= ~2;
    state.rooms[14] &= ~8;
    return { simulator, state, phone: simulator.phone };
  }

  test('a tap moves one room at once, and no more', () => {
    const { simulator, state, phone } = corridor();
    phone.key('right', true);
    expect(state.player).toEqual({ x: 1, y: 0 });
    simulator.wait(150);
    phone.key('right', false);
    simulator.wait(1000);
    expect(state.player).toEqual({ x: 1, y: 0 });
  });

  test('a wall stops a tap, which is not remembered', () => {
    const { simulator, state } = corridor();
    simulator.tap('right', 'right', 'down', 'right');
    simulator.wait(1000);
    expect(state.player).toEqual({ x: 3, y: 0 });
  });

  test('holding runs on to the wall', () => {
    const { simulator, state, phone } = corridor();
    phone.key('6', true);
    simulator.wait(2000);
    expect(state.player).toEqual({ x: 10, y: 0 });
  });

  test.each([
    ['still running', false],
    ['having let go', true],
  ])('a turn tapped early is taken at the next opening, %s', (_, letsGo) => {
    const { simulator, state, phone } = corridor();
    phone.key('right', true);
    simulator.wait(100);
    simulator.tap('down');
    if (letsGo) phone.key('right', false);
    simulator.wait(1000);
    expect(state.player).toEqual({ x: 3, y: 1 });
  });

  test('opposite keys do not rattle the player', () => {
    const { simulator, state, phone } = corridor();
    phone.key('right', true);
    phone.key('left', true);
    simulator.wait(1000);
    expect(state.playerWalk.steps).toBe(2);
  });

  test('retracing erases the trail', () => {
    const { simulator, state } = corridor();
    simulator.tap('right', 'right', 'right', 'left', 'left');
    expect(state.playerWalk).toMatchObject({ trail: [0, 1], steps: 5 });
  });
});

describe('the robot', () => {
  test('waits for the first move, and stays out of a solo run', () => {
    const race = start({ mode: 'race' });
    race.simulator.tap('up');
    race.simulator.wait(60_000);
    const solo = start({ mode: 'solo' });
    solo.simulator.tap(solve(solo.state)[0]);
    solo.simulator.wait(60_000);
    expect([race.state.robot, solo.state.robot]).toEqual([
      { x: 0, y: 0 },
      { x: 0, y: 0 },
    ]);
  });

  test('walks as the textbook search does: east, south, west, north, backing out of dead ends', () => {
    const property = fc.property(fc.nat(), fc.constantFrom('1', '4'), (seed, round) => {
      const { simulator, state } = start({ mode: 'race', round }, seed);
      simulator.tap(solve(state)[0]);
      const walk = [state.robot];
      while (!simulator.report().outcome) {
        simulator.wait(25);
        if (state.robotWalk.steps === walk.length) walk.push(state.robot);
      }
      expect(walk).toEqual(recursiveWalk(state));
    });
    fc.assert(property, { numRuns: 20 });
  });

  test.each([
    ['easy', 'newcomer', 0.95, 1],
    ['easy', 'dawdler', 0, 0.2],
    ['normal', 'newcomer', 0, 0.05],
    ['normal', 'regular', 0.7, 1],
    ['impossible', 'regular', 0, 0],
    ['impossible', 'quickButCareless', 0, 0.3],
    ['impossible', 'nearPerfect', 0.95, 1],
  ])('on %s, a %s player wins from %d to %d of the races', (level, player, least, most) => {
    const share = winShare(level, PLAYERS[player], 40);
    expect(share).toBeGreaterThanOrEqual(least);
    expect(share).toBeLessThanOrEqual(most);
  });
});
