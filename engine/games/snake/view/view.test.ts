import { expect, test } from 'vitest';
import { started } from '../../../../test/support/mashing';
import { BLACK } from '../../../gfx/colour';
import { snake } from '..';

function inkOnMono(layout: string): number {
  const { phone } = started(snake, { layout }, 1, 'mono');
  phone.scheduler.draw(phone.screen);
  return phone.screen.pixels.filter((pixel) => pixel === BLACK).length;
}

test.each([
  ['posts', 4 * 7 * 7],
  ['tunnel', 2 * 47 * 3],
])('on mono the walls of %s are solid, unlike food', (layout, ink) => {
  expect(inkOnMono(layout) - inkOnMono('open')).toBe(ink);
});
