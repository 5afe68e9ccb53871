import { expect, test } from 'vitest';
import { started } from '../../../../test/support/mashing';
import { redOf } from '../../../gfx/colour';
import { gomoku } from '..';
import { squaresNamed } from '../rules/grid';
import { placeAt } from '../testing/pilot';

const INKY_BELOW = 90;

test('a win fades the stones outside the winning row', () => {
  const simulator = started(gomoku, { opponent: 'human' }, 1, 'ruby');
  const { screen, scheduler } = simulator.phone;
  const play = (names: string) => {
    for (const square of squaresNamed(names)) placeAt(simulator, square);
    simulator.wait(1000);
    scheduler.draw(screen);
  };
  const placeOf = (at: number) => ({ x: at % screen.width, y: Math.floor(at / screen.width) });

  play('C3 A1 H8 A3 I8 A5 J8 A7 K8 A9');
  const [apart, inRow] = squaresNamed('C3 I8').map((square) =>
    Array.from(screen.pixels.keys()).filter((at) => screen.targetAt(placeOf(at))?.index === square),
  );
  const isInky = (pixels: number[]) => pixels.some((at) => redOf(screen.pixels[at]) < INKY_BELOW);
  expect([isInky(apart), isInky(inRow)]).toEqual([true, true]);
  play('L8');
  expect([isInky(apart), isInky(inRow)]).toEqual([false, true]);
});
