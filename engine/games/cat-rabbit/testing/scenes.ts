import type { Scene } from '../../../simulator';
import type { OptionValues } from '../../../kit/options';
import { setUp, takeSquare } from './pilot';

/** Takes a square by its digit, and lets time pass. */
function after(
  options: OptionValues,
  position: string,
  digit: number,
  ms: number,
  change = {},
): Scene {
  return (simulator) => {
    setUp(simulator, options, position, change);
    takeSquare(simulator, digit);
    simulator.wait(ms);
  };
}

const WIDEST = { tally: { won: 888, lost: 888, draw: 888 } };
const widest = after({ animal: 'rabbit', opponent: 'human' }, '110220000', 3, 2000, WIDEST);

export const SCENES: Record<string, Scene> = {
  animals(simulator) {
    simulator.phone.openGame('cat-rabbit').showCover();
    simulator.tap('fire');
  },
  opponents(simulator) {
    simulator.phone.openGame('cat-rabbit').showCover();
    simulator.tap('fire', 'down', 'down', 'fire');
  },
  'your turn'(simulator) {
    setUp(simulator, {}, '100020000');
    simulator.tap('right');
  },
  'cat threatens': after({}, '100020000', 3, 500),
  'rabbit threatens': after({}, '120020000', 9, 500),
  'two players': after({ animal: 'rabbit', opponent: 'human' }, '120000000', 9, 500),
  winning: after({}, '121202121', 5, 150),
  won: after({}, '120210000', 9, 2000),
  lost: after({}, '100220010', 3, 3000),
  draw: after({}, '121122210', 9, 2000),
  widest,
  records(simulator) {
    widest(simulator);
    simulator.tap('down');
  },
};
