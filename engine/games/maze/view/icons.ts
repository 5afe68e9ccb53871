import { hex, WHITE } from '../../../gfx/colour';
import { ellipse, stroke } from '../../../gfx/painter';
import { icon } from '../../../ui/icon';
import { tile } from '../../../ui/icons';
import { HUMAN_RED, humanLayers, robotLayers } from './figures';

const HEDGE = hex('#1f7a35');

export const MAZE_ICON = icon(
  [
    ...tile('#fff0c2', '#e8bf75'),
    [stroke(9, [41, 20], [80, 20], [80, 60]), HEDGE],
    [stroke(9, [20, 20], [20, 80], [59, 80]), HEDGE],
    [stroke(9, [20, 60], [40, 60], [40, 40], [60, 40]), HEDGE],
    [stroke(9, [80, 60], [60, 60]), HEDGE],
    [stroke(4, [30, 14], [30, 30], [70, 30], [70, 50], [50, 50], [50, 70], [74, 70]), HUMAN_RED],
    [ellipse(76, 76, 9), [hex('#ff7a63'), HUMAN_RED], WHITE],
  ],
  `#...#########
   #...........#
   #.#######.#.#
   #.#.....#.#.#
   #.#.###.#.#.#
   #.#.#...#.#.#
   #.#.#.###.###
   #.#.#.#.....#
   #...#.#.###.#
   #####.#.#...#
   #.....#.#.###
   #.#####.#....
   #########.##.`,
);

export const HUMAN_ICON = icon(humanLayers('down'));
export const ROBOT_ICON = icon(robotLayers('down'));
