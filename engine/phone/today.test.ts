import { describe, expect, test } from 'vitest';
import { phoneWith } from '../../test/support/phone-rig';
import { openMenuItem } from '../../test/support/scenes';
import { GAMES } from '../games';
import { challengeOf } from '../session/challenge';
import { dayOf } from './calendar';

function tryMaze({ simulator, saved }) {
  openMenuItem(simulator, 'Today');
  simulator.tap('fire');
  return saved().run;
}

describe('Today', () => {
  test('a date is one day from its first moment to its last', () => {
    const days = [new Date(2027, 0, 2), new Date(2027, 0, 2, 23, 59, 59), new Date(2027, 0, 3)];
    expect(days.map(dayOf)).toEqual([20_820, 20_820, 20_821]);
  });

  test.each(GAMES)('$id has another challenge each day, with options that it has', (game) => {
    const month = Array.from({ length: 31 }, (_, day) => challengeOf(game, 20_820 + day));
    expect(new Set(month.map(({ seed }) => seed)).size).toBe(31);
    for (const [name, value] of month.flatMap(({ options }) => Object.entries(options))) {
      expect(game.options[name].choices.map((choice) => choice.value)).toContain(value);
    }
  });

  test('an interrupted first try is continued, and one that has ended is retried', () => {
    const rig = phoneWith();
    const { simulator, text } = rig;
    const first = tryMaze(rig);
    simulator.tap('right', 'down');
    simulator.wait(1000);
    openMenuItem(simulator, 'Today');
    expect(text()).toContain('Maze: Continue your try');
    expect(tryMaze(rig)).toMatchObject({ standing: 'ranked', state: { ticks: 120 } });
    simulator.wait(600_000);
    expect(tryMaze(rig)).toEqual({ ...first, standing: 'retried' });
  });

  test('a first try is asked about before it is replaced, however short', () => {
    const rig = phoneWith();
    tryMaze(rig);
    rig.simulator.tap('softRight', 'down', 'fire');
    expect(rig.text()).toContain('Give it up?');
  });

  test('at another speed it is practice, and the first try is kept', () => {
    const rig = phoneWith();
    rig.phone.applySettings({ speed: 75 });
    openMenuItem(rig.simulator, 'Today');
    expect(rig.text()).toContain('Maze: Practice, at 75%');
    expect(tryMaze(rig).standing).toBe('practice');
    rig.phone.applySettings({ speed: 100 });
    expect(tryMaze(rig).standing).toBe('ranked');
  });

  test('a list left open past midnight is that of the new day', () => {
    const { simulator, phone, text, saved } = phoneWith();
    openMenuItem(simulator, 'Today');
    const [day, title] = [dayOf(phone.now()), text()];
    simulator.wait(phone.scheduler.active.msUntilRedraw());
    expect(text()).not.toBe(title);
    simulator.tap('fire');
    expect(saved().run.seed).toBe(challengeOf(GAMES[0], day + 1).seed);
  });
});
