import { expect, test } from 'vitest';
import { requireHandset } from '../../../../common/handsets';
import { started } from '../../../../test/support/mashing';
import { BLACK } from '../../../gfx/colour';
import { rect } from '../../../base/geometry';
import { Screen } from '../../../gfx/screen';
import { gomoku } from '..';
import { CENTRE, squaresNamed } from '../rules/grid';
import { placeAt, stateOf } from '../testing/pilot';
import { drawMap, MAP_FRAME } from './map';
import { planOf } from './plan';

const [STONE, CORNER] = squaresNamed('C13 O1');

/** The map after one black stone, while the view is on the `focus` square. */
function mapAround(focus: number) {
  const simulator = started(gomoku, { opponent: 'human' }, 1);
  placeAt(simulator, STONE);
  const screen = new Screen(requireHandset('mono').screen);
  const view = rect(0, 0, 60, 60);
  const plan = planOf(view, { width: 6, height: 6 }, focus);
  drawMap(screen, stateOf(simulator), { x: 0, y: 0, ...MAP_FRAME }, { plan, view });
  return (x: number, y: number) => screen.pixelAt(x, y) === BLACK;
}

test('brackets hold the part of the board that is in view', () => {
  const [middle, corner] = [mapAround(CENTRE), mapAround(CORNER)];
  expect([middle(26, 26), middle(31, 31)]).toEqual([true, false]);
  expect([corner(12, 12), corner(31, 31), corner(26, 26)]).toEqual([true, true, false]);
});

test('the last stone is boxed only while it is out of view', () => {
  expect([mapAround(CORNER)(9, 6), mapAround(STONE)(9, 6)]).toEqual([true, false]);
});
