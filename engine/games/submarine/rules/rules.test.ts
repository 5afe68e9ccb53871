import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { apply, playing, strictSimulator } from '../../../../test/support/mashing';
import { isAground } from '../../../kit/collision';
import { OPTIONS } from '../options';
import { MISSION_IDS } from './missions';
import { FRIEND_SIZE, newEnemy } from './boats';
import { DIFFICULTIES } from './difficulty';
import { seaOf, SURFACE_Y } from './sea';
import { stateOf } from '../testing/pilot';

/** Open water over the deepest sea, with only what a test puts there, and a boss far away. */
function openWater(difficulty = 'normal') {
  const simulator = strictSimulator();
  simulator.start('submarine', { mission: '6', difficulty }, 1);
  const state = stateOf(simulator);
  const sea = seaOf('6');
  Object.assign(state.player, { x: 3300, y: 250 });
  Object.assign(state, {
    enemies: [newEnemy('boss', sea, 200, 0.5)],
    mines: [],
    pickups: [],
    nextHunterAt: 1e9,
  });
  const add = (kind, across, y) => {
    const enemy = newEnemy(kind, sea, state.player.x + across, 0.5);
    state.enemies.push(Object.assign(enemy, y === undefined ? {} : { y }));
    return enemy;
  };
  const until = (isDone) => {
    for (let tick = 0; tick < 2400 && !isDone(); tick++) simulator.wait(1000 / 120);
    expect(isDone()).toBe(true);
    return state.ticks;
  };
  return { simulator, phone: simulator.phone, state, player: state.player, add, until };
}

describe('the boat', () => {
  test('it opens on a list', () => {
    const simulator = strictSimulator();
    simulator.phone.openGame('submarine').showCover();
    expect(simulator.report()).toMatchObject({
      stage: 'start',
      text: expect.stringContaining('New game'),
    });
  });

  test('answers on the first tick, gathers way, and coasts to a stop', () => {
    const { simulator, phone, player } = openWater();
    phone.key('left', true);
    expect(player.facing).toBe(-1);
    simulator.wait(9);
    expect(player.x).toBeLessThan(3300);
    simulator.wait(600);
    expect(player.vx).toBeCloseTo(-78, 0);
    phone.key('left', false);
    const { x } = player;
    simulator.wait(2000);
    expect(x - player.x).toBeGreaterThan(10);
    expect(player.vx).toBeCloseTo(0, 1);
  });

  test('a torpedo leaves at the moment of every press, also while steering diagonally', () => {
    const { simulator, phone, state, player } = openWater();
    phone.key('right', true);
    phone.key('down', true);
    simulator.wait(300);
    simulator.tap('fire', 'fire');
    expect(state.torpedoes.map(({ kind, y }) => [kind, y])).toEqual([
      ['ours', player.y],
      ['ours', player.y],
    ]);
    expect(Math.min(player.vx, player.vy)).toBeGreaterThan(50);
    simulator.wait(1000);
    expect(state.torpedoes).toEqual([]);
  });

  test('never leaves the water or enters the rock', () => {
    const property = fc.property(
      fc.constantFrom(...MISSION_IDS),
      fc.double({ min: 0.05, max: 0.9, noNaN: true }),
      playing,
      (mission, share, inputs) => {
        const simulator = strictSimulator();
        simulator.start('submarine', { mission, difficulty: 'easy' }, 1);
        const { player } = stateOf(simulator);
        const sea = seaOf(mission);
        Object.assign(player, { x: share * sea.width, y: sea.clearDepth(share * sea.width, 0.5) });
        for (const input of inputs) {
          apply(simulator, input);
          expect(player.y).toBeGreaterThan(SURFACE_Y);
          expect(isAground(sea.terrain, player.x, player.y, FRIEND_SIZE)).toBe(false);
        }
      },
    );
    fc.assert(property, { numRuns: 40 });
  });

  test('a hit gives a moment of grace', () => {
    const { simulator, state, player } = openWater();
    const hullAfterHit = () => {
      state.torpedoes.push({
        kind: 'straight',
        x: player.x,
        y: player.y,
        vx: 1,
        vy: 0,
        firedAt: state.ticks,
      });
      simulator.wait(700);
      return player.hull;
    };
    expect([hullAfterHit(), hullAfterHit(), hullAfterHit()]).toEqual([85, 85, 70]);
  });

  test('pick-ups repair and upgrade', () => {
    const { simulator, state, player } = openWater();
    player.hull = 50;
    state.pickups = ['repair', 'upgrade', 'upgrade'].map((kind) => ({
      kind,
      x: player.x,
      y: player.y,
    }));
    simulator.wait(10);
    simulator.tap('fire');
    expect([player.hull, state.pickups.length, state.torpedoes.length]).toEqual([80, 0, 2]);
  });

  test('the second weapon sinks what is above and below', () => {
    const { phone, state, add, until } = openWater();
    add('destroyer', 0);
    add('silo', 0);
    phone.key('0', true);
    until(() => state.enemies.length === 1);
    expect(state.score).toBeGreaterThanOrEqual(550);
  });
});

test('in a pause the water moves, and nothing else does', () => {
  const { simulator, phone, state, add } = openWater();
  add('hunter', 100, 220);
  simulator.tap('fire');
  simulator.wait(100);
  simulator.tap('softLeft');
  const [before, picture] = [JSON.stringify(state), Buffer.from(phone.frame())];
  phone.key('right', true);
  simulator.tap('0');
  simulator.wait(1000);
  expect(JSON.stringify(state)).toBe(before);
  expect(picture.equals(Buffer.from(phone.frame()))).toBe(false);
});

describe.each(Object.entries(DIFFICULTIES))('on %s', (difficulty, { warningMs }) => {
  test.each(['patrol', 'hunter', 'destroyer', 'silo', 'boss'])(
    'a %s warns before it hurts',
    (kind) => {
      const { player, add, until } = openWater(difficulty);
      const isFixed = kind === 'destroyer' || kind === 'silo';
      const enemy = isFixed ? add(kind, 0) : add(kind, 120, player.y);
      const warnedAt = until(() => enemy.strikesAt !== null);
      expect(until(() => player.hull < 100) - warnedAt).toBeGreaterThan(warningMs * 0.12);
    },
  );

  test('a mine warns before it hurts, and backing away is safe', () => {
    const hullAfter = (backsAway) => {
      const { simulator, phone, state, player, until } = openWater(difficulty);
      const mine = { x: player.x + 100, y: player.y, burstsAt: null };
      state.mines.push(mine);
      phone.key('right', true);
      until(() => mine.burstsAt !== null);
      simulator.wait(200);
      expect(player.hull).toBe(100);
      phone.key('left', backsAway);
      until(() => state.mines.length === 0);
      return player.hull;
    };
    expect(hullAfter(true)).toBe(100);
    expect(hullAfter(false)).toBeLessThan(100);
  });

  test('the menu says how many hits sink you', () => {
    const hits = Math.ceil(100 / DIFFICULTIES[difficulty].damage);
    const choice = OPTIONS.difficulty.choices.find(({ value }) => value === difficulty);
    expect(String(choice?.detail)).toBe(
      `${{ 10: 'Ten', 7: 'Seven', 5: 'Five' }[hits]} hits sink you`,
    );
  });
});

test('a hunter leads its shot, so that holding course is a hit and turning is a miss', () => {
  const hullAfter = (turns) => {
    const { simulator, phone, state, player, add, until } = openWater();
    player.y = 130;
    const hunter = add('hunter', 105, 190);
    until(() => hunter.strikesAt !== null && hunter.strikesAt - state.ticks < 45);
    phone.key('down', true);
    until(() => state.torpedoes.length > 0);
    phone.key('up', turns);
    simulator.wait(1600);
    return player.hull;
  };
  expect([hullAfter(false), hullAfter(true)]).toEqual([85, 100]);
});

test('the boss can be hurt only while it attacks, and changes its ways twice', () => {
  const { simulator, state, player, add, until } = openWater();
  const boss = Object.assign(add('boss', 135, player.y), { readyAt: 200 });
  simulator.tap('fire');
  simulator.wait(600);
  expect(boss.hull).toBe(180);
  until(() => boss.strikesAt !== null);
  simulator.tap('fire');
  simulator.wait(600);
  expect(boss.hull).toBe(179);

  boss.hull = 100;
  until(() => state.torpedoes.some(({ kind }) => kind === 'homing'));
  boss.hull = 50;
  until(() => boss.ramsUntil > state.ticks);
  expect(boss.phase).toBe(2);
});
