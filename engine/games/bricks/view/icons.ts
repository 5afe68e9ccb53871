import { darken, hex, lighten, WHITE } from '../../../gfx/colour';
import { box, ellipse, polygon, stroke, type Layer } from '../../../gfx/painter';
import { icon } from '../../../ui/icon';
import { tile } from '../../../ui/icons';
import { colourOf, GOLD, NIGHT, OLD_GOLD } from './palette';
import { brickOf, cellsDrawn, type Kind } from '../rules/pieces';

/** A piece of cut stones, each `size` across, from a top left corner. */
function gems(kind: Kind, drawing: string, left: number, top: number, size: number): Layer[] {
  const colour = colourOf(brickOf(kind));
  const side = size * 0.92;
  const bevel = size * 0.2;
  return cellsDrawn(drawing).flatMap((cell): Layer[] => {
    const x = left + cell.x * size;
    const y = top + cell.y * size;
    return [
      [box(x, y, side, side), darken(colour, 0.35)],
      [polygon(0, [x, y], [x + side, y], [x, y + side]), lighten(colour, 0.55)],
      [
        box(x + bevel, y + bevel, side - 2 * bevel, side - 2 * bevel),
        [lighten(colour, 0.2), colour],
      ],
    ];
  });
}

const VELVET_TILE = tile('#4d2ba3', '#170c40');

export const BRICKS_ICON = icon(
  [
    ...VELVET_TILE,
    ...gems('Z', 'XXX/.X.', 27.5, 17, 15.4),
    ...gems('O', 'XX/XX', 12, 54, 15.4),
    ...gems('I', 'XX/XX', 58.4, 54, 15.4),
  ],
  `..#########..
   ..#########..
   ..#########..
   .....###.....
   .....###.....
   .....###.....
   .............
   .............
   #####...#####
   #.#.#...#.#.#
   #####...#####
   #.#.#...#.#.#
   #####...#####`,
);

export const MODE_ICONS = {
  classic: icon(
    [...tile('#8a8fb0', '#3a3d5c'), ...gems('L', 'X./X./XX', 28, 16, 23)],
    `.............
     ...###.......
     ...###.......
     ...###.......
     .............
     ...###.......
     ...###.......
     ...###.......
     .............
     ...###.###...
     ...###.###...
     ...###.###...
     .............`,
  ),
  marathon: icon(
    [...VELVET_TILE, ...gems('I', '.X./XXX', 15, 26, 24)],
    `.............
     .............
     ....#####....
     ....#...#....
     ....#.#.#....
     ....#...#....
     #############
     #...#...#...#
     #.#.#.#.#.#.#
     #...#...#...#
     #############
     .............
     .............`,
  ),
  sprint: icon(
    [
      ...tile('#ff6b7f', '#b3123a'),
      [box(41, 14, 18, 9, 3), GOLD],
      [stroke(7, [50, 20], [50, 30]), GOLD],
      [ellipse(50, 56, 29), [GOLD, OLD_GOLD]],
      [ellipse(50, 56, 23), WHITE],
      [stroke(6, [50, 56], [62, 43]), NIGHT],
    ],
    `....#####....
     ......#......
     ....#####.#..
     ...#.....#...
     ..#.......#..
     .#......#..#.
     .#.....#...#.
     .#....#....#.
     .#.........#.
     .#.........#.
     ..#.......#..
     ...#.....#...
     ....#####....`,
  ),
};

export const TROPHY_ICON = icon([
  [polygon(2, [27, 18], [73, 18], [92, 42], [50, 90], [8, 42]), hex('#0f9fc4'), NIGHT],
  [polygon(0, [27, 18], [73, 18], [92, 42], [8, 42]), hex('#5fe3f2')],
  [polygon(0, [50, 18], [68, 42], [32, 42]), hex('#d9fbff')],
  [polygon(0, [27, 18], [32, 42], [8, 42]), hex('#a6f3fb')],
  [polygon(0, [32, 42], [68, 42], [50, 90]), [hex('#6fe8f5'), hex('#14cfe0')]],
  [polygon(0, [68, 42], [92, 42], [50, 90]), hex('#0a6f9e')],
]);
