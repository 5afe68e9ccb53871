import { WHITE } from '../../gfx/colour';
import { box, polygon, stroke, type Layer } from '../../gfx/painter';
import { icon } from '../../ui/icon';
import { tile } from '../../ui/icons';

const TRAY: Layer = [stroke(8, [26, 60], [26, 75], [74, 75], [74, 60]), WHITE];

export const MENU_ICONS = {
  save: icon([
    ...tile('#57b4ff', '#1f5fd0'),
    TRAY,
    [box(45, 21, 10, 26, 3), WHITE],
    [polygon(2, [34, 44], [66, 44], [50, 63]), WHITE],
  ]),
  load: icon([
    ...tile('#c77dff', '#6d2bc2'),
    TRAY,
    [box(45, 37, 10, 26, 3), WHITE],
    [polygon(2, [34, 40], [66, 40], [50, 21]), WHITE],
  ]),
  speed: icon([
    ...tile('#ffc04d', '#d97f0a'),
    [polygon(3, [24, 32], [49, 50], [24, 68]), WHITE],
    [polygon(3, [53, 32], [78, 50], [53, 68]), WHITE],
  ]),
  restart: icon([
    ...tile('#ff7ab0', '#c42470'),
    [
      stroke(
        9,
        [40, 32],
        [52, 28],
        [65, 33],
        [73, 45],
        [72, 59],
        [63, 71],
        [49, 74],
        [36, 69],
        [29, 58],
      ),
      WHITE,
    ],
    [polygon(2, [23, 44], [30, 20], [47, 41]), WHITE],
  ]),
};
