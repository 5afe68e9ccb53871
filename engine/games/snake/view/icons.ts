import { placed } from '../../../gfx/painter';
import { icon } from '../../../ui/icon';
import { tile } from '../../../ui/icons';
import { APPLE_LAYERS, AWAKE } from './art';

export const SNAKE_ICON = icon(
  [
    ...tile('#c8f07a', '#4caf3d'),
    ...placed(AWAKE, 7, 8, 0.86),
    ...placed(APPLE_LAYERS, 17, 16, 0.28),
  ],
  `.#.....####..
   #.#....#.####
   .#.....####..
   .......##....
   ..#######....
   .##.#.###....
   .##..........
   .##.#.#.###..
   ..##########.
   ..........##.
   .##########..`,
);
