import { describe, expect, test, vi } from 'vitest';
import { HANDSETS } from '../../common/handsets';
import { ownScenesOf, PHONE_SCENES } from '../../test/support/scenes';
import { GAMES } from '../games';
import { Simulator } from '../simulator';
import { labelOf } from '../kit/options';

/** The lines of text on the LCD, in the order in which they are drawn. */
function linesOn({ phone }: Simulator) {
  const text = vi.spyOn(phone.screen, 'text');
  phone.frame();
  const lines = text.mock.calls.map(([line, box, { align }]) => ({
    line: String(line),
    box,
    align,
  }));
  text.mockRestore();
  return lines;
}

function* onEachHandset(simulator: Simulator) {
  for (const { id } of HANDSETS) {
    simulator.phone.applySettings({ handset: id });
    yield { id, lines: linesOn(simulator) };
  }
}

describe.each(GAMES.filter(({ records }) => records.ranking))('$id', (game) => {
  test("a result shows the run's own record, and what it is the record of, without scrolling", () => {
    const simulator = new Simulator();
    for (const scene of Object.values(ownScenesOf(game))) {
      scene(simulator);
      if (simulator.report().stage === 'end') break;
    }
    simulator.wait(1500);
    const { options } = simulator.phone.session.run.data;
    const [label, shared = ''] = game.records.splitBy
      .map((name) => String(labelOf(game.options, name, options)))
      .toReversed();
    for (const { id, lines } of onEachHandset(simulator)) {
      const words = lines.map(({ line }) => line);
      const at = words.findIndex((line) => line.includes(shared.toUpperCase() || 'RECORD'));
      expect(at, id).toBeGreaterThanOrEqual(0);
      expect(words[at + 1], id).toBe(label);
    }
  });
});

test('a heading is never the last line in view', () => {
  const simulator = new Simulator();
  PHONE_SCENES.about(simulator);
  const headings = ['IN ANY GAME', 'DIAL A GAME'];
  const seen = new Set();
  for (let presses = 0; presses < 6; presses++) {
    for (const { id, lines } of onEachHandset(simulator)) {
      expect(headings, id).not.toContain(lines.at(-1).line);
      for (const { line } of lines) seen.add(line);
    }
    simulator.tap('down');
  }
  expect([...seen]).toEqual(expect.arrayContaining(headings));
});

test('a short alert lies in the middle of the page', () => {
  const simulator = new Simulator();
  simulator.phone.applySettings({ handset: 'mono' });
  PHONE_SCENES['wrong number'](simulator);
  expect(linesOn(simulator).at(-1)).toMatchObject({
    line: 'Number not in use.',
    align: 'centre',
    box: { y: 29 },
  });
});
