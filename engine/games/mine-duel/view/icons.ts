import { hex, WHITE, withOpacity } from '../../../gfx/colour';
import { box, ellipse, type Layer } from '../../../gfx/painter';
import { icon } from '../../../ui/icon';
import { tile } from '../../../ui/icons';
import { BOMB_LAYERS, flagLayers, INK, mineLayers, type Placing } from './art';

const LEAN = 0.3;

/** A flag that leans out from the middle of a picture, to the left (-1) or the right (1). */
function leaning(side: -1 | 1, scale: number, footX: number, footY: number): Placing {
  return (x, y) => {
    const across = (x - 22) * scale;
    const up = (91 - y) * scale;
    return [50 + side * (footX + across + up * LEAN), footY - up];
  };
}

function crossedFlags(scale: number, footX: number, footY: number): Layer[] {
  return [
    ...flagLayers(1, leaning(-1, scale, footX, footY), 6 * scale),
    ...flagLayers(2, leaning(1, scale, footX, footY), 6 * scale),
  ];
}

const SUNNY_TILE = tile('#ffe680', '#f59b1e');

export const CROSSED_FLAGS = icon(crossedFlags(0.54, 1, 73));

export const DUEL_ICON = icon(
  [...SUNNY_TILE, ...crossedFlags(0.48, -1, 56), ...mineLayers(50, 66, 18)],
  `#####...#####
   .####...#oo#.
   #####...#####
   ....#...#....
   ....#.#.#....
   ..#..###..#..
   ...#######...
   ...#oo####...
   .###o#######.
   ...#######...
   ...#######...
   ..#..###..#..
   ......#......`,
);

export const MINE_ICON = icon([...SUNNY_TILE, ...mineLayers(50, 50, 23)]);
export const BOMB_ICON = icon([...SUNNY_TILE, ...BOMB_LAYERS]);

const person = (x: number, y: number, opacity: number): Layer[] => [
  [ellipse(x, y, 12), withOpacity(WHITE, opacity)],
  [box(x - 17, y + 15, 34, 24, 11), withOpacity(WHITE, opacity)],
];

export const FRIEND_ICON = icon([
  ...tile('#ff8f7a', '#d2342c'),
  ...person(66, 36, 0.7),
  ...person(36, 42, 1),
]);

/** The phone, with so many of the three bars on its screen lit. */
function phone(lit: number, top: string, bottom: string) {
  const bars = [0, 1, 2].map((bar): Layer => [
    box(38, 50 - 12 * bar, 24, 9, 2),
    bar < lit ? hex(top) : withOpacity(WHITE, 0.15),
  ]);
  const keys = [39, 50, 61].flatMap((x) => [70, 79].map((y): Layer => [ellipse(x, y, 3.2), INK]));
  return icon([
    ...tile(top, bottom),
    [box(28, 14, 44, 74, 10), WHITE],
    [box(34, 22, 32, 41, 3), INK],
    ...bars,
    ...keys,
  ]);
}

export const LEVEL_ICONS = {
  easy: phone(1, '#5fd66b', '#1d8f3c'),
  normal: phone(2, '#57b4ff', '#1f5fd0'),
  expert: phone(3, '#c77dff', '#6d2bc2'),
};
