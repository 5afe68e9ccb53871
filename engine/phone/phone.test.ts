import { describe, expect, test } from 'vitest';
import { midRace, phoneWith, restartedWith } from '../../test/support/phone-rig';
import { maze } from '../games/maze';
import { solve } from '../games/maze/testing/pilot';
import { hex } from '../gfx/colour';

const TO_GAMES = ['end', 'softRight'];

describe('stages', () => {
  test('the cover gives way to the menu after 3 s, or at any key', () => {
    const { simulator } = phoneWith();
    simulator.tap(...TO_GAMES, 'fire');
    simulator.wait(2990);
    expect(simulator.report().stage).toBe('initial');
    simulator.wait(10);
    expect(simulator.report().stage).toBe('start');
    simulator.tap(...TO_GAMES, 'fire', 'star');
    expect(simulator.report().stage).toBe('start');
  });

  test('the menu has Continue only while a run is waiting', () => {
    const { simulator } = phoneWith();
    const lines = (count) =>
      Array.from({ length: count }, () => {
        const [, label] = /^Maze\. (.*?):/.exec(simulator.report().text);
        simulator.tap('down');
        return label;
      });
    simulator.tap(...TO_GAMES, 'fire', 'fire');
    expect(lines(5)).toEqual(['Human', 'Human vs Robot', 'Config', 'Help', 'Exit']);
    simulator.tap('fire', 'softRight');
    expect(lines(2)).toEqual(['Continue', 'Human']);
  });

  test('absent stages are skipped', () => {
    const bare = { ...maze, cover: undefined, menu: undefined, result: undefined };
    const { simulator } = phoneWith({ games: [bare] });
    simulator.tap(...TO_GAMES, 'fire');
    expect(simulator.report().stage).toBe('run');
    simulator.tap(...solve(simulator.report().state));
    expect(simulator.report().stage).toBe('phone');
  });

  test('a stage that is left leaves nothing running', () => {
    const { simulator, phone, sent } = midRace();
    const hushes = sent('hush').length;
    phone.key('down', true);
    simulator.tap('softRight');
    expect(phone.scheduler.isMoving()).toBe(false);
    expect(sent('hush')).toHaveLength(hushes + 1);
  });

  test('nothing moves on the idle screen, before the first step, or in a pause', () => {
    const { simulator, phone } = phoneWith();
    simulator.wait(1500);
    const moving = [phone.scheduler.isMoving()];
    simulator.start('maze', {}, 1);
    moving.push(phone.scheduler.isMoving());
    simulator.tap(solve(simulator.report().state)[0]);
    moving.push(phone.scheduler.isMoving());
    simulator.tap('softLeft');
    expect([...moving, phone.scheduler.isMoving()]).toEqual([false, false, true, false]);
  });

  test('with reduced motion a win throws no confetti', () => {
    const { simulator, phone, keysLeft } = midRace();
    simulator.tap(...keysLeft);
    simulator.wait(500);
    const pinkPixels = (isCalm) => {
      phone.screen.isCalm = isCalm;
      phone.frame();
      return phone.screen.pixels.filter((pixel) => pixel === hex('#ff4d6d')).length;
    };
    expect(pinkPixels(false)).toBeGreaterThan(0);
    expect(pinkPixels(true)).toBe(0);
  });

  test.each([
    [490, 'end'],
    [500, 'start'],
  ])('after %i ms, the right soft key leaves a result for the %s stage', (ms, stage) => {
    const { simulator, keysLeft } = midRace();
    simulator.tap(...keysLeft);
    simulator.wait(ms);
    simulator.tap('softRight');
    expect(simulator.report().stage).toBe(stage);
  });

  test.each(['key', 'tick', 'draw', 'describe'])(
    'a fault in %s gets an alert, and spoils no save',
    (part) => {
      let isBroken = false;
      const breakable =
        (owner, name, isState) =>
        (...args) => {
          if (!isBroken || name !== part) return owner[name](...args);
          if (isState) args[0].rooms = 'spoilt';
          throw new Error('Broken on purpose');
        };
      const game = {
        ...maze,
        rules: {
          ...maze.rules,
          key: breakable(maze.rules, 'key', true),
          tick: breakable(maze.rules, 'tick', true),
        },
        view: { draw: breakable(maze.view, 'draw'), describe: breakable(maze.view, 'describe') },
      };
      const { simulator, phone, sent, saved } = midRace({ games: [game] });
      phone.scheduler.checkpoint();
      const { run } = saved();
      isBroken = true;
      simulator.tap('0');
      simulator.wait(10);
      phone.frame();
      expect(simulator.report().text).toContain('Maze hit a fault');
      expect(sent('error')).toEqual([
        { type: 'error', message: expect.stringContaining('Broken on purpose') },
      ]);
      expect(saved()).toMatchObject({ run, isOpen: false });
      simulator.tap('fire', 'softRight');
      expect(simulator.report().text).toContain('Games. Maze: A game is waiting');
    },
  );
});

describe('pausing', () => {
  test('stops the race, and counts the player back in for a second', () => {
    const { simulator } = midRace();
    const { state } = simulator.report();
    simulator.tap('softLeft');
    simulator.wait(5000);
    expect(simulator.report()).toMatchObject({
      paused: true,
      text: expect.stringContaining('Paused'),
    });
    simulator.tap('softLeft');
    simulator.wait(1000);
    expect(simulator.report().text).not.toContain('Paused');
    expect(state.ticks).toBe(120);
    simulator.wait(100);
    expect(state.ticks).toBe(132);
  });

  test('a key held through the count-in takes effect when it ends', () => {
    const { simulator, phone, keysLeft } = midRace();
    simulator.tap('softLeft', 'softLeft');
    phone.key(keysLeft[0], true);
    simulator.wait(1000);
    expect(simulator.report().state.playerWalk.steps).toBe(5);
  });

  test('going away releases every key, and the next press counts', () => {
    const { simulator, phone, saved } = midRace();
    phone.key('0', true);
    phone.scheduler.suspend();
    expect(saved().run).toMatchObject({ held: [], state: { isShowingMap: false, ticks: 120 } });
    simulator.tap('softLeft');
    expect(simulator.report().paused).toBe(false);
  });
});

describe('saves', () => {
  test('the phone reopens in the run, paused', () => {
    const { simulator, phone, saved } = midRace();
    phone.scheduler.checkpoint();
    expect(restartedWith(saved()).simulator.report()).toMatchObject({
      stage: 'run',
      paused: true,
      state: simulator.report().state,
    });
  });

  test('after End it opens on the idle screen, with the run kept as Continue', () => {
    const before = midRace();
    const { state } = before.simulator.report();
    before.simulator.tap('end');
    const { simulator } = restartedWith(before.saved());
    expect(simulator.report().stage).toBe('phone');
    simulator.tap('softRight', 'fire', 'fire', 'fire');
    expect(simulator.report()).toMatchObject({ stage: 'run', state });
  });

  test('a finished run is recorded at once, and the next takes its place', () => {
    const { simulator, keysLeft, saved } = midRace();
    simulator.tap(...keysLeft);
    expect(saved()).toMatchObject({
      run: { options: { round: '2' }, playedMs: 0 },
      records: { 'race/normal': { played: 1, won: 1, top: [{ score: 11, ms: 1000 }] } },
    });
  });

  test('a damaged run costs neither the records nor the options, and the player is told', () => {
    const before = midRace();
    before.simulator.tap(...before.keysLeft);
    before.simulator.start('maze', {}, 1);
    const good = before.saved();
    const damaged = structuredClone(good);
    damaged.options.level = 'impossible';
    damaged.run.state.player.x = 400;

    const { simulator, sent, saved } = restartedWith(damaged, good);
    expect(simulator.report().text).toContain(
      'maze.json was damaged and is set aside. The fault is in run.',
    );
    expect(sent('save')[0].write.damaged).toEqual(['current']);
    expect(saved()).toEqual({ ...good, options: damaged.options });
    simulator.tap('fire');
    expect(simulator.report()).toMatchObject({ paused: true, state: good.run.state });
  });

  test('a file from a newer release is never written', () => {
    const { simulator, sent } = restartedWith({ version: 2 });
    expect(simulator.report().text).toContain('newer Candybar');
    simulator.tap(...TO_GAMES, 'fire', 'fire', 'fire', 'softLeft');
    expect(simulator.report().paused).toBe(true);
    expect(sent('save')).toEqual([]);
  });
});

describe('an address', () => {
  test.each([
    [{ game: 'chess', seed: null }, 'There is no game "chess". The games are: maze'],
    [{ game: 'maze', seed: '-1' }, 'A seed is a whole number'],
  ])('a bad address %j is explained', (launch, message) => {
    expect(phoneWith({ startup: { launch } }).simulator.report().text).toContain(message);
  });
});
