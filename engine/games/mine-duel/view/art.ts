// The flags, the mine and the bomb. The two flags differ in shape as well as in colour.
import { darken, hex, lighten, WHITE, withOpacity, type Colour } from '../../../gfx/colour';
import { box, ellipse, inside, polygon, stroke, type Layer } from '../../../gfx/painter';
import type { Fill } from '../../../gfx/shapes';
import { icon } from '../../../ui/icon';
import type { Player } from '../../../kit/players';

export const INK = hex('#111a2e');
export const GOLD = hex('#ffd23f');
export const COLOURS: Record<Player, Colour> = { 1: hex('#e8332e'), 2: hex('#1f6ff0') };

const IRON = [hex('#6b7894'), hex('#1c2338')] as const;

export const sheen = (colour: Colour): Fill => [lighten(colour, 0.25), darken(colour, 0.12)];

type Vertex = [x: number, y: number];

/** Takes a point of a picture to where it is painted. */
export type Placing = (x: number, y: number) => Vertex;

const IN_PLACE: Placing = (x, y) => [x, y];

// prettier-ignore
const CLOTHS: Record<Player, Vertex[]> = {
  1: [[26, 14], [86, 14], [70, 36], [86, 58], [26, 58]],
  2: [[26, 11], [88, 37], [26, 63]],
};

export function clothOf(player: Player, place = IN_PLACE) {
  return polygon(1, ...CLOTHS[player].map((vertex) => place(...vertex)));
}

export function flagLayers(player: Player, place = IN_PLACE, poleWidth = 7): Layer[] {
  return [
    [clothOf(player, place), sheen(COLOURS[player]), WHITE],
    [stroke(poleWidth, place(22, 12), place(22, 91)), [WHITE, hex('#b9c2d6')], INK],
    [ellipse(...place(22, 9), poleWidth * 0.85), GOLD, INK],
  ];
}

function ironBall(x: number, y: number, radius: number): Layer[] {
  const ball = ellipse(x, y, radius);
  return [
    [ball, IRON, INK],
    [
      inside(ellipse(x - radius * 0.3, y - radius * 0.4, radius * 0.8), ball),
      withOpacity(WHITE, 0.1),
    ],
    [ellipse(x - radius * 0.42, y - radius * 0.48, radius * 0.2), withOpacity(WHITE, 0.85)],
  ];
}

export function mineLayers(x: number, y: number, radius: number): Layer[] {
  const horns = [0, 1, 2, 3].map((eighth): Layer => {
    const across = 1.33 * radius * Math.cos((eighth * Math.PI) / 4);
    const down = 1.33 * radius * Math.sin((eighth * Math.PI) / 4);
    const horn = stroke(radius * 0.3, [x - across, y - down], [x + across, y + down]);
    return [horn, [hex('#c9d2e4'), hex('#8490ab')], INK];
  });
  return [
    ...horns,
    ...ironBall(x, y, radius),
    [ellipse(x, y + radius * 0.08, radius * 0.25), [GOLD, hex('#ff7a1a')], INK],
  ];
}

export const BOMB_LAYERS: Layer[] = [
  [stroke(6, [56, 34], [64, 19], [77, 17]), hex('#e6cf9a'), INK],
  [box(44, 26, 22, 16, 3), hex('#aab4c9'), INK],
  ...ironBall(46, 63, 30),
  [ellipse(81, 17, 11), hex('#ff7a1a')],
  [ellipse(81, 17, 6), GOLD],
];

export const FLAGS = {
  1: icon(
    flagLayers(1),
    `##......... ########### ##########. #########.. ##########. ###########
     ##......... ##......... ##......... ##......... ###........`,
  ),
  2: icon(
    flagLayers(2),
    `####....... ##oo###.... ##ooooo##.. ##ooooooo## ##ooooo##.. ##oo###....
     ####....... ##......... ##......... ##......... ###........`,
  ),
};

export const MINE = icon(
  mineLayers(50, 50, 30),
  '...#... .#####. .#o###. ####### .#####. .#####. ...#...',
);

export const BOMB = icon(BOMB_LAYERS, '....#.# ...#.#. .###... #o###.. #####.. #####.. .###...');
