import { darken, hex, lighten } from '../../../gfx/colour';
import { box, inside, placed, polygon, type Layer } from '../../../gfx/painter';
import { icon, type Icon } from '../../../ui/icon';
import { tile } from '../../../ui/icons';
import { placeOfSquare } from '../../../kit/squares';
import { BOARD, SHAPES } from '../rules/grid';
import { parseGrid } from '../rules/notation';
import { MOST_STARS } from '../rules/stars';
import { faceLayers, figureLayers } from './figures';
import type { Mood } from './moods';
import { GOLD, INK, TILE_COLOURS } from './palette';

const SQUARE = 18;
const LOST_STAR = hex('#5d5468');

function general(mood: Mood): Layer[] {
  const frame = box(6, 6, 88, 88, 19);
  const figure = [...figureLayers('general', 0), ...faceLayers('general', { mood })];
  return [
    ...tile('#ff6a55', '#b81f2b'),
    ...placed(figure, 4, 4, 0.92).map(([shape, ...colours]): Layer => [
      inside(shape, frame),
      ...colours,
    ]),
  ];
}

export const GAME_ICON = icon(
  general('keen'),
  `###.#####.###
   ###.#ooo#.###
   ###.##o##.###
   ###.#ooo#.###
   ###.#####.###
   .............
   ###.#####.###
   ###.#####.###
   ###.......###
   ###.##.##.###
   ....##.##....
   ###.......###
   ###.......###`,
);

/** The layout in small. */
export function layoutIcon(grid: string): Icon {
  const blocks = parseGrid(grid).map(({ kind, square }): Layer => {
    const { x, y } = placeOfSquare(square, BOARD);
    const { width, height } = SHAPES[kind];
    const colour = TILE_COLOURS[kind];
    return [
      box(15.5 + x * SQUARE, 6.5 + y * SQUARE, width * SQUARE - 3, height * SQUARE - 3, 3),
      [lighten(colour, 0.2), darken(colour, 0.1)],
    ];
  });
  return icon([[box(9, 0, 82, 100, 8), INK], ...blocks]);
}

function star(x: number, y: number, isEarned: boolean): Layer {
  const corners = Array.from({ length: 10 }, (_, index) => {
    const [reach, angle] = [index % 2 === 0 ? 15 : 7, (index * Math.PI) / 5];
    return [x + reach * Math.sin(angle), y - reach * Math.cos(angle)] as const;
  });
  return [polygon(1, ...corners), isEarned ? GOLD : LOST_STAR, INK];
}

/** The general, over the stars that he got out with. */
export function starsIcon(stars: number): Icon {
  const row = Array.from({ length: MOST_STARS }, (_, index) =>
    star(18 + 32 * index, 84, index < stars),
  );
  return icon([...placed(general('joyful'), 12, 0, 0.76), ...row]);
}
