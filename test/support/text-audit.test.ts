import { expect, test } from 'vitest';
import { BLACK, WHITE } from '../../engine/gfx/colour';
import { rect } from '../../engine/base/geometry';
import { strictSimulator } from './mashing';
import { textFaults } from './text-audit';

function faultsOf(draw) {
  const { phone } = strictSimulator();
  phone.enter({
    draw(screen) {
      draw(
        (text, x) =>
          screen.text(text, rect(x, 20, 0, 10), { font: screen.fonts.body, colour: BLACK }),
        screen,
      );
    },
  });
  return textFaults(phone);
}

test('the audit sees clipping, missing glyphs and overlaps, and allows covering', () => {
  expect(faultsOf((write) => write('Edge', 230))).toEqual(['"Edge" is clipped']);
  expect(faultsOf((write) => write('Ж', 0))).toEqual(['"Ж" lacks a glyph']);
  expect(faultsOf((write) => [write('One', 0), write('Two', 9)])).toEqual(['"Two" overlaps "One"']);
  expect(
    faultsOf((write, screen) => [
      write('One', 0),
      screen.fillRect(screen.bounds, WHITE),
      write('Two', 9),
    ]),
  ).toEqual([]);
});
