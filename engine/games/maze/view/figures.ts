// The human, the robot and the goal, at every size that a room can be.
import type { DirectionKey } from '../../../../common/keys';
import { hex, WHITE, withOpacity } from '../../../gfx/colour';
import { box, ellipse, inside, paint, polygon, stroke, type Layer } from '../../../gfx/painter';
import { cached, pixelArt, type Sprite } from '../../../gfx/sprite';

const INK = hex('#241a20');
export const HUMAN_RED = hex('#e8362f');
export const ROBOT_BLUE = hex('#1f7ae0');
const SKIN = hex('#ffd2a1');
const STEEL = hex('#c9d6e6');
const GLOW = hex('#5ff3ff');

const GLANCE = { right: [5, 0], left: [-5, 0], up: [0, -3], down: [0, 3] } as const;

export function humanLayers(facing: DirectionKey): Layer[] {
  const [x, y] = GLANCE[facing];
  const head = ellipse(50, 53, 40, 39);
  return [
    [head, [hex('#ffe0b8'), hex('#f3b27a')], INK],
    [inside(box(0, 0, 100, 41), ellipse(50, 50, 41, 42)), [hex('#ff6a55'), HUMAN_RED], INK],
    [box(15 + 2 * x, 35, 70, 9, 4.5), hex('#c01f24'), INK],
    [ellipse(37, 19, 9, 4), withOpacity(WHITE, 0.55)],
    [ellipse(25 + x, 72 + y, 7, 5), withOpacity(HUMAN_RED, 0.3)],
    [ellipse(75 + x, 72 + y, 7, 5), withOpacity(HUMAN_RED, 0.3)],
    [ellipse(36 + x, 60 + y, 5.5, 7.5), INK],
    [ellipse(64 + x, 60 + y, 5.5, 7.5), INK],
    [ellipse(34.5 + x, 57 + y, 2), WHITE],
    [ellipse(62.5 + x, 57 + y, 2), WHITE],
    [inside(ellipse(50 + x, 73 + y, 10, 10), box(0, 74 + y, 100, 20)), hex('#8c2a25')],
  ];
}

export function robotLayers(facing: DirectionKey): Layer[] {
  const [x, y] = GLANCE[facing];
  return [
    [stroke(5, [50, 12], [50, 28]), INK],
    [ellipse(50, 12, 7), [hex('#ffe066'), hex('#f59f0b')], INK],
    [box(6, 48, 88, 22, 6), ROBOT_BLUE, INK],
    [box(15, 27, 70, 65, 14), [hex('#f4f8ff'), hex('#8fa3bf')], INK],
    [box(22, 39, 56, 27, 11), [hex('#0e1f45'), hex('#1b4286')]],
    [ellipse(38 + x, 52.5 + y, 6.5), GLOW],
    [ellipse(62 + x, 52.5 + y, 6.5), GLOW],
    ...[38, 50, 62].map((left): Layer => [box(left - 3, 73, 6, 11, 2), hex('#44567a')]),
  ];
}

const CHEQUERS = [0, 1, 2].flatMap((row) =>
  [0, 1, 2, 3]
    .filter((column) => (row + column) % 2 === 0)
    .map((column): Layer => [box(28 + 15 * column, 12 + 15 * row, 15, 15), INK]),
);

export const FLAG_LAYERS: Layer[] = [
  [polygon(3, [12, 90], [17, 83], [31, 83], [36, 90]), hex('#ffc933'), INK],
  [box(28, 12, 60, 45), WHITE, INK],
  ...CHEQUERS,
  [stroke(6, [24, 11], [24, 80]), hex('#ffc933'), INK],
];

const PALETTE = { '#': INK, o: WHITE, r: HUMAN_RED, s: SKIN, b: ROBOT_BLUE, m: STEEL, g: GLOW };
const inColour = (art: string) => pixelArt(art, PALETTE);

/** Below this, shapes blur, and figures are drawn pixel by pixel. */
const PAINTED_FROM = 10;

interface Figure {
  layers(facing: DirectionKey): Layer[];
  /** The largest first. */
  tiny: Sprite[];
  mono: Sprite[];
}

const FIGURES = {
  human: {
    layers: humanLayers,
    tiny: ['..###.. .#rrr#. #rrrrr# #s#s#s# #sssss# .#sss#. ..###..', '.rr. rrrr #ss# .ss.'].map(
      inColour,
    ),
    mono: [
      '..####.. .######. ######## #oooooo# #o#oo#o# #oooooo# .#o##o#. ..####..',
      '.####. ###### #o##o# ###### ##oo## .####.',
      '.##. #### #### .##.',
    ].map((art) => pixelArt(art)),
  },
  robot: {
    layers: robotLayers,
    tiny: ['...#... .#####. #mmmmm# #bgbgb# #mmmmm# #m#m#m# .#####.', 'bbbb gbbg bbbb b..b'].map(
      inColour,
    ),
    mono: [
      '...##... ######## #oooooo# #o#oo#o# #oooooo# ######## #o#oo#o# ########',
      '..##.. ###### #oooo# ###### #oooo# ######',
      '#### #oo# #oo# ####',
    ].map((art) => pixelArt(art)),
  },
  flag: {
    layers: () => FLAG_LAYERS,
    tiny: ['###oo## ###oo## #oo##oo #oo##oo #...... #...... #......', '#o#o o#o# #o#o o#o#'].map(
      inColour,
    ),
    mono: [
      '.####### .##oo### .##oo### .#o##oo# .####### .#...... .#...... ###.....',
      '.##### .##o## .#o#o# .##### .#.... .#....',
      '#o#o o#o# #o#o o#o#',
    ].map((art) => pixelArt(art)),
  },
} satisfies Record<string, Figure>;

export type FigureName = keyof typeof FIGURES;

const painted = cached((name: FigureName) =>
  cached((facing: DirectionKey) =>
    cached((size: number) => paint(FIGURES[name].layers(facing), size)),
  ),
);

/** The figure that fits a space so many pixels square, or else the smallest there is. */
export function figure(
  name: FigureName,
  space: number,
  isMono: boolean,
  facing: DirectionKey = 'down',
): Sprite {
  if (!isMono && space >= PAINTED_FROM) return painted(name)(facing)(space);
  const sprites = FIGURES[name][isMono ? 'mono' : 'tiny'];
  return sprites.reduce((larger, sprite) => (larger.width <= space ? larger : sprite));
}
