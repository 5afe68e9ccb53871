// No text is clipped, overlaps or lacks a glyph. Each scene is played once, and drawn on every
// screen in every language.
import { describe, expect, test } from 'vitest';
import { HANDSETS } from '../../common/handsets';
import { started, strictSimulator } from '../../test/support/mashing';
import { PHONE_SCENES, scenesOf } from '../../test/support/scenes';
import { audited, languageFaults, textFaults } from '../../test/support/text-audit';
import { GAMES } from '.';

/** Handsets whose screens are of one size differ only in colours. */
const ONE_OF_EACH_SIZE = [
  ...new Map(HANDSETS.map((one) => [`${one.screen.width}×${one.screen.height}`, one])).values(),
];

const SCREENS = ONE_OF_EACH_SIZE.map(({ screen }) => screen);

function expectCleanText(scene) {
  const simulator = strictSimulator();
  scene(simulator);
  const faults = HANDSETS.flatMap(({ id, screen }) =>
    audited(simulator.phone, screen).faults.map((fault) => `${id}: ${fault}`),
  );
  expect(faults).toEqual([]);
  expect(languageFaults(simulator.phone, SCREENS)).toEqual([]);
}

describe.each(GAMES)('$id has no clipped text', (game) => {
  test.each(Object.entries(scenesOf(game)))('%s', (_, scene) => expectCleanText(scene));

  // How far a key scrolls a page depends on the screen, so these are played on each.
  test.each(ONE_OF_EACH_SIZE)('on any line of any page that its menu opens on $id', ({ id }) => {
    const simulator = started(game, {}, 1, id);
    for (let line = 1; line <= game.menu.length + 1; line++) {
      simulator.start(game.id, {}, 1);
      simulator.tap('softRight', ...Array(line).fill('down'), 'fire');
      for (const key of Array(12).fill(['right', 'right', 'down']).flat()) {
        expect(textFaults(simulator.phone)).toEqual([]);
        simulator.tap(key);
      }
    }
  });
});

describe.each(HANDSETS)('the phone on $id has no clipped text', ({ id }) => {
  test.each(Object.keys(PHONE_SCENES).filter((name) => name !== 'alert'))('%s', (name) => {
    const simulator = strictSimulator();
    simulator.phone.applySettings({ handset: id });
    PHONE_SCENES[name](simulator);
    expect(textFaults(simulator.phone)).toEqual([]);
    expect(languageFaults(simulator.phone)).toEqual([]);
  });
});
