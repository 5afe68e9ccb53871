import { describe, expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../common/settings';
import { midRace, phoneWith } from '../../test/support/phone-rig';
import { catRabbit } from '../games/cat-rabbit';
import { ticksIn } from '../base/time';

const withSettings = (change) => ({ startup: { settings: { ...DEFAULT_SETTINGS, ...change } } });
const WARNED = withSettings({ acceptedAids: ['rewind', 'speed'] });

function holdCall(simulator, ms) {
  simulator.phone.key('call', true);
  simulator.wait(ms);
  simulator.phone.key('call', false);
}

const ticksOf = (simulator) => simulator.report().state.ticks;

describe('rewinding', () => {
  test('the first use warns, and spoils nothing until it is pressed again', () => {
    const { simulator, text, saved, sent } = midRace();
    holdCall(simulator, 500);
    expect(text()).toContain('Rewinding makes this run practice');
    expect(saved().run).toMatchObject({ standing: 'ranked', state: { ticks: 120 } });
    holdCall(simulator, 500);
    expect(ticksOf(simulator)).toBe(60);
    expect(text()).toContain('Practice run');
    expect(saved().run.standing).toBe('practice');
    expect(sent('settings')).toEqual([{ type: 'settings', change: { acceptedAids: ['rewind'] } }]);
  });

  test('a warning that is declined leaves the run ranked, and comes again', () => {
    const { simulator, text, saved } = midRace();
    simulator.tap('call', 'softRight');
    expect(simulator.report().paused).toBe(true);
    simulator.tap('call');
    expect(text()).toContain('Practice?');
    expect(saved().run.standing).toBe('ranked');
  });

  test('it goes back 30 s at most, and then nothing moves', () => {
    const { simulator, phone } = phoneWith(WARNED);
    simulator.start('maze', {}, 1);
    simulator.tap('right', 'down');
    simulator.wait(45_000);
    phone.key('call', true);
    simulator.wait(40_000);
    expect(ticksOf(simulator)).toBe(ticksIn(15_000));
    expect(phone.scheduler.isMoving()).toBe(false);
  });

  test('a practice run sets no record, but its win unlocks', () => {
    const { simulator, keysLeft, saved, text } = midRace(WARNED);
    holdCall(simulator, 100);
    simulator.tap(...keysLeft);
    expect(text()).toContain('Practice run: no record');
    expect(saved()).toMatchObject({ beaten: ['race/normal'], records: {} });
    expect(saved().records).toEqual({});
  });

  test('it works from just after losing, and the loss is counted once', () => {
    const { simulator, keysLeft, saved } = midRace();
    while (!simulator.report().outcome) simulator.wait(100);
    holdCall(simulator, 2000);
    expect(simulator.report()).toMatchObject({ stage: 'run', paused: false, outcome: null });
    simulator.tap(...keysLeft);
    expect(simulator.report().outcome.result).toBe('won');
    expect(saved().records['race/normal']).toMatchObject({ played: 1, won: 0, top: [] });
  });

  test('afterwards the keys that are down are those that the player holds', () => {
    const { simulator, phone } = phoneWith(WARNED);
    simulator.start('submarine', {}, 1);
    phone.key('right', true);
    simulator.wait(1000);
    phone.key('right', false);
    simulator.wait(500);
    phone.key('call', true);
    phone.key('down', true);
    simulator.wait(1000);
    phone.key('call', false);
    expect(phone.session.run.data.held).toEqual(['down']);
  });

  test('history covers the last ten minutes', () => {
    const { simulator, phone } = phoneWith();
    simulator.start('maze', {}, 1);
    simulator.tap('right', 'down');
    simulator.wait(15 * 60_000);
    const { now, start } = phone.session.run.history;
    expect((now - start) / ticksIn(60_000)).toBeCloseTo(10, 1);
  });
});

describe('taking a turn back', () => {
  test('it undoes your move and the reply, as often as there are turns', () => {
    const { simulator, text } = phoneWith(WARNED);
    simulator.start('cat-rabbit', { opponent: 'perfect' }, 2);
    const boards = [0, 1].map(() => {
      simulator.wait(3000);
      const board = [...simulator.report().state.board];
      simulator.tap(String(board.indexOf(0) + 1));
      return board;
    });
    simulator.wait(3000);
    for (const board of [boards[1], boards[0], boards[0]]) {
      simulator.tap('call');
      expect(simulator.report().state.board).toEqual(board);
    }
    expect(text()).toContain('Practice run');
  });

  test('with no turn to take back the run stays ranked', () => {
    const { simulator, saved } = phoneWith(WARNED);
    simulator.start('mine-duel', {}, 1);
    simulator.tap('left', 'call', 'softLeft');
    expect(saved('mine-duel').run.standing).toBe('ranked');
  });
});

test('the first hint warns, and then makes the run practice', () => {
  const hinting = { ...catRabbit, rules: { ...catRabbit.rules, canHint: () => true } };
  const { simulator, phone, text } = phoneWith({ games: [hinting] });
  const hints = () =>
    phone.session.run.history.chapters[0].entries.filter(({ input }) => input.action === 'press');
  simulator.start('cat-rabbit', { opponent: 'human' }, 1);
  simulator.tap('hash');
  expect([text(), hints()]).toEqual([expect.stringContaining('A hint makes this run'), []]);
  simulator.tap('hash');
  expect(text()).toContain('Practice run');
  expect(hints()).toHaveLength(1);
});

describe('speed', () => {
  test.each([50, 75, 150, 200])('at %i%% a second is that share of 120 ticks', (speed) => {
    const { simulator, text } = midRace(withSettings({ speed, acceptedAids: ['speed'] }));
    expect(ticksOf(simulator)).toBe((120 * speed) / 100);
    expect(text()).toContain('Practice run');
  });

  test('the first use warns before a tick has passed', () => {
    const { text, saved } = midRace(withSettings({ speed: 50 }));
    expect(text()).toContain('A speed of 50% makes this run practice');
    expect(saved().run).toMatchObject({ standing: 'ranked', state: { ticks: 0 } });
  });

  test('a turn-based game takes no notice of it', () => {
    const { simulator, text } = phoneWith(withSettings({ speed: 50 }));
    simulator.start('mine-duel', {}, 1);
    simulator.tap('fire');
    simulator.wait(3000);
    expect(text()).not.toMatch(/practice/i);
  });
});
