import { describe, expect, test } from 'vitest';
import { click, placeOfIndex } from '../../test/support/clicking';
import { chooseInMenu, phoneWith } from '../../test/support/phone-rig';
import { openMenuItem } from '../../test/support/scenes';
import { GAMES } from '../games';

function doubleClick(simulator, place) {
  click(simulator, place);
  simulator.wait(150);
  click(simulator, { x: place.x + 0.005, y: place.y });
}

const stonesOf = (simulator) => simulator.report().state.board.filter(Boolean).length;

describe('a click on the LCD', () => {
  test('chooses an icon, a row and a soft key', () => {
    const { simulator, phone, text } = phoneWith();
    simulator.tap('end');
    click(simulator, { x: 0.1, y: 0.98 });
    click(simulator, { x: 0.75, y: 0.25 });
    expect(text()).toMatch(/^Today/);
    click(simulator, { x: 0.9, y: 0.98 });
    click(simulator, { x: 0.25, y: 0.25 });
    click(simulator, { x: 0.5, y: 0.32 });
    expect(phone.session.game).toBe(GAMES[1]);
  });

  test('takes the square of a board, and nothing from beside it', () => {
    const { simulator } = phoneWith();
    simulator.start('cat-rabbit', { opponent: 'human' }, 1);
    click(simulator, { x: 0.5, y: 0.1 });
    click(simulator, { x: 0.82, y: 0.8 });
    expect(simulator.report().state.board.map(Boolean)).toEqual([...Array(8).fill(false), true]);
  });
});

describe('a double click', () => {
  test('on Continue or on the Paused sign plays no move', () => {
    const { simulator } = phoneWith();
    simulator.start('gomoku', { opponent: 'human' }, 1);
    simulator.tap('softRight');
    doubleClick(simulator, { x: 0.5, y: placeOfIndex(simulator, 1).y - 0.01 });
    expect([simulator.report().stage, stonesOf(simulator)]).toEqual(['run', 0]);
    simulator.tap('softLeft');
    simulator.wait(1000);
    doubleClick(simulator, { x: 0.5, y: 0.5 });
    expect(stonesOf(simulator)).toBe(0);
  });

  test("on Klotski's New game only opens the list of levels", () => {
    const { simulator, phone, text } = phoneWith();
    phone.openGame('klotski').showCover();
    simulator.tap('fire');
    doubleClick(simulator, placeOfIndex(simulator, 0));
    expect(text()).toMatch(/^Level\./);
  });

  test('plays one square of a board that scrolls', () => {
    const { simulator, phone } = phoneWith();
    phone.applySettings({ handset: 'mono' });
    simulator.start('gomoku', { opponent: 'human' }, 1);
    doubleClick(simulator, { x: 0.1, y: 0.1 });
    expect(stonesOf(simulator)).toBe(1);
    simulator.wait(500);
    click(simulator, { x: 0.1, y: 0.1 });
    expect(stonesOf(simulator)).toBe(2);
  });

  test("on a setting's arrow takes two steps", () => {
    const { simulator, phone } = phoneWith();
    openMenuItem(simulator, 'Settings');
    doubleClick(simulator, { x: 0.85, y: placeOfIndex(simulator, 1).y + 0.05 });
    expect(phone.settings.volume).toBe(4);
  });
});

describe('the wheel', () => {
  const turn = ({ phone }, steps) => phone.point({ kind: 'wheel', steps });

  test('moves through a list, and stops at its ends', () => {
    const { simulator, text } = phoneWith();
    simulator.tap('end', 'softRight');
    const rows = [-1, 1, 20].map((steps) => {
      turn(simulator, steps);
      return /(\d) of 9/.exec(text())[1];
    });
    expect(rows).toEqual(['1', '2', '9']);
  });

  test('scrolls a page as the down key does', () => {
    const [wheeled, keyed] = [phoneWith(), phoneWith()];
    for (const { simulator } of [wheeled, keyed]) chooseInMenu(simulator, 'submarine', 'Help');
    const before = wheeled.phone.frame().slice();
    turn(wheeled.simulator, 1);
    keyed.simulator.tap('down');
    expect(Buffer.from(wheeled.phone.frame()).equals(Buffer.from(keyed.phone.frame()))).toBe(true);
    expect(Buffer.from(wheeled.phone.frame()).equals(Buffer.from(before))).toBe(false);
  });

  test('steers nothing in a run', () => {
    const { simulator } = phoneWith();
    simulator.start('snake', {}, 1);
    turn(simulator, 1);
    expect(simulator.report().state.turns).toEqual([]);
  });
});
