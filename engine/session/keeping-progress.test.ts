import { describe, expect, test } from 'vitest';
import {
  chooseInMenu,
  midRace,
  phoneWith,
  reloaded,
  restartedWith,
} from '../../test/support/phone-rig';
import { GAMES } from '../games';
import { solve } from '../games/maze/testing/pilot';

const QUESTION = /^Give it up\?.* Keep\. 1 of 2\.$/;

function scoredInMarathon() {
  const rig = phoneWith();
  rig.simulator.start('bricks', { mode: 'marathon' }, 1);
  rig.simulator.tap('fire');
  rig.simulator.wait(500);
  return rig;
}

describe('starting a run over one that waits', () => {
  test.each([
    ["the game's menu", ['softRight', 'down', 'fire']],
    ['the pause menu', ['softLeft', 'down', 'fire']],
    ['Today', ['end', 'fire', 'right', 'fire', 'down', 'down', 'fire']],
  ])('from %s asks, and Enter keeps it', (_, keys) => {
    const { simulator, text, saved } = scoredInMarathon();
    simulator.tap(...keys);
    const before = saved('bricks');
    expect(before.run.state.score).toBeGreaterThan(0);
    expect(text()).toMatch(QUESTION);
    simulator.tap('fire');
    expect(saved('bricks')).toEqual(before);
    simulator.tap('fire', 'right', 'fire');
    expect(saved('bricks').run.state.score).toBe(0);
    expect(simulator.report()).toMatchObject({ stage: 'run', paused: false });
  });

  test('from the address asks, and Enter opens it', () => {
    const before = scoredInMarathon().simulator;
    before.tap('end');
    const { simulator, text } = reloaded(before, { launch: { game: 'bricks', seed: '5' } });
    expect(text()).toMatch(QUESTION);
    simulator.tap('fire');
    expect(simulator.report()).toMatchObject({ paused: true, state: { mode: 'marathon' } });
  });

  test.each(GAMES)('$id starts at once if that one was only opened', ({ id }) => {
    const before = phoneWith().simulator;
    before.start(id, {}, 1);
    before.wait(1000);
    before.tap('end');
    const { simulator } = reloaded(before, { launch: { game: id, seed: '5' } });
    expect(simulator.report()).toMatchObject({ stage: 'run', paused: false });
  });
});

describe('a series', () => {
  test("keeps Cat vs Rabbit's tally through a reload on its result", () => {
    const before = phoneWith().simulator;
    before.start('cat-rabbit', { opponent: 'human' }, 1);
    before.tap('1', '4', '2', '5', '3');
    const { tally } = before.report().state;
    expect(tally.won + tally.lost).toBe(1);
    const { simulator, text } = reloaded(before);
    chooseInMenu(simulator, 'cat-rabbit', 'Rabbit');
    expect(text()).toMatch(QUESTION);
    chooseInMenu(simulator, 'cat-rabbit', 'Continue');
    expect(simulator.report().state).toMatchObject({ tally, board: Array(9).fill(0) });
  });

  test('offers the next maze, and every size up to it', () => {
    const before = phoneWith().simulator;
    chooseInMenu(before, 'maze', 'Human');
    for (const size of [5, 7]) {
      expect(before.report().state.size).toBe(size);
      before.tap(...solve(before.report().state));
      before.wait(1500);
      if (size === 5) before.tap('fire');
    }
    const { simulator, text } = reloaded(before);
    chooseInMenu(simulator, 'maze', 'Continue');
    expect(simulator.report().state.size).toBe(9);
    chooseInMenu(simulator, 'maze', 'Human vs Robot');
    expect(text()).toBe('Size. 9×9. 3 of 3.');
    simulator.tap('up', 'fire');
    expect(simulator.report().state).toMatchObject({ size: 7, isRace: true });
  });

  test('counts the mazes won with 1.0.0 as reached', () => {
    const { simulator: before, keysLeft, saved } = midRace();
    before.tap(...keysLeft);
    const { simulator, text } = restartedWith({ ...saved(), bestScore: undefined, run: null });
    chooseInMenu(simulator, 'maze', 'Human');
    expect(text()).toMatch(/of 5\.$/);
  });

  test("opens Klotski's list on the next level", () => {
    const { simulator, text } = phoneWith();
    chooseInMenu(simulator, 'klotski', 'New game');
    simulator.tap('fire', 'hash');
    for (let hints = 0; hints < 100 && simulator.report().stage === 'run'; hints++) {
      simulator.tap('hash');
      simulator.wait(1000);
    }
    chooseInMenu(simulator, 'klotski', 'New game');
    expect(text()).toMatch(/^Level\. 2\./);
  });

  test("leaves the player's choice of who starts", () => {
    const { simulator, phone, saved } = phoneWith();
    simulator.start('gomoku', { opponent: 'human' }, 1);
    const { options } = saved('gomoku');
    for (const square of [0, 15, 1, 16, 2, 17, 3, 18, 4]) {
      phone.session.run.touch({ pressed: square });
      simulator.tap('fire');
    }
    expect(saved('gomoku').run.options.starter).not.toBe(options.starter);
    expect(saved('gomoku').options).toEqual(options);
  });

  test('is not made of a game that only starts again', () => {
    const { simulator, saved } = phoneWith();
    simulator.start('snake', { edges: 'walls' }, 1);
    simulator.tap('up');
    simulator.wait(60_000);
    expect([simulator.report().stage, saved('snake').run]).toEqual(['end', null]);
  });
});

test.each([100, 200, 450])('a tap every %i ms through a game over leaves its result up', (ms) => {
  const { simulator } = scoredInMarathon();
  while (simulator.report().stage === 'run') {
    simulator.tap('fire');
    simulator.wait(ms);
  }
  for (let taps = 0; taps < 30; taps++) {
    simulator.tap('fire');
    simulator.wait(ms);
  }
  expect(simulator.report().stage).toBe('end');
  simulator.wait(500);
  simulator.tap('fire');
  expect(simulator.report().stage).toBe('run');
});

test('one late tap of fire shows the result, and does not leave it', () => {
  const { simulator, keysLeft } = midRace();
  simulator.tap(...keysLeft);
  simulator.wait(700);
  simulator.tap('fire', 'fire');
  expect(simulator.report().stage).toBe('end');
});

test('history outlasts the menus, until another run is played', () => {
  const { simulator, phone } = phoneWith();
  phone.applySettings({ acceptedAids: ['rewind'] });
  const marks = () => simulator.report().state.board.filter(Boolean).length;
  simulator.start('cat-rabbit', { opponent: 'human' }, 1);
  simulator.tap('1', '2', '3');
  chooseInMenu(simulator, 'snake', 'Help');
  chooseInMenu(simulator, 'cat-rabbit', 'Continue');
  simulator.tap('call');
  expect(marks()).toBe(2);
  simulator.start('snake', {}, 1);
  chooseInMenu(simulator, 'cat-rabbit', 'Continue');
  simulator.tap('call');
  expect(marks()).toBe(2);
});

describe('a count-in', () => {
  test("keeps a turn that is tapped in it, but no tap of Bricks' drop", () => {
    const { simulator } = scoredInMarathon();
    const { score } = simulator.report().state;
    simulator.tap('softLeft', 'fire', 'fire');
    simulator.wait(1100);
    expect(simulator.report().state.score).toBe(score);

    simulator.start('snake', {}, 1);
    simulator.tap('up');
    simulator.wait(1500);
    expect(simulator.report().state.heading).toBe('up');
    simulator.tap('softLeft', 'softLeft', 'left');
    simulator.wait(1200);
    expect(simulator.report().state.heading).toBe('left');
  });

  test.each([
    ['a pause', 'softLeft'],
    ["the game's menu", 'softRight'],
  ])('keeps a direction that has been held since %s, until it is let go', (_, key) => {
    const { simulator, phone } = phoneWith();
    simulator.start('submarine', {}, 1);
    simulator.tap(key);
    phone.key('6', true);
    simulator.tap('fire');
    simulator.wait(1500);
    expect(simulator.report().state.player.vx).toBeGreaterThan(50);
    phone.key('6', false);
    expect(phone.session.run.data.held).toEqual([]);
  });
});
