// The cat's nought is a ball of wool, and the rabbit's cross is two carrots.
import { hex, WHITE, withOpacity } from '../../../gfx/colour';
import { ellipse, inside, paint, polygon, stroke, type Layer } from '../../../gfx/painter';
import type { Screen } from '../../../gfx/screen';
import { cached, pixelArt, spriteFrom, type Sprite } from '../../../gfx/sprite';
import type { Animal } from '../rules/cast';
import { INK, SIDES, type Side } from './face';

const WOOL = [hex('#6db8ff'), hex('#2563d6')] as const;
const STRAND = hex('#17409c');
const CARROT = [hex('#ffab3d'), hex('#f2620f')] as const;
const LEAF = [hex('#7fe05a'), hex('#2c9c37')] as const;
const GHOST_OPACITY = 0.3;

const BALL = ellipse(50, 49, 39);

/** Turns of wool: rings about a point outside the ball, each painted over the last. */
function winding(x: number, y: number, radii: number[]): Layer[] {
  return radii.flatMap((radius): Layer[] => [
    [inside(BALL, ellipse(x, y, radius)), STRAND],
    [inside(BALL, ellipse(x, y, radius - 3)), WOOL],
  ]);
}

const WOOL_LAYERS: Layer[] = [
  [stroke(4, [56, 85], [72, 91], [84, 88], [88, 81], [94, 82]), WOOL[0], INK],
  [BALL, WOOL, INK],
  ...winding(85, 100, [89, 77, 65, 53]),
  ...winding(-12, 96, [82, 70, 58, 46]),
  [ellipse(40, 20, 11, 4.5), withOpacity(WHITE, 0.5)],
];

function carrotLayers(side: Side): Layer[] {
  const at = (out: number, y: number) => [50 + side * out, y] as const;
  const leaves = [at(29, 8), at(41, 10), at(43, 22)];
  const creases = [
    [at(19, 45), at(13, 39)],
    [at(-17, 63), at(-13, 67)],
  ];
  return [
    ...leaves.map((tip): Layer => [stroke(8, at(25, 27), tip), LEAF, INK]),
    [
      polygon(4, at(28, 36), at(25, 27), at(16, 24), at(-14, 60), at(-36, 89), at(-7, 68)),
      CARROT,
      INK,
    ],
    ...creases.map((crease): Layer => [stroke(2.5, ...crease), hex('#b8430a')]),
    [stroke(3, at(15, 29), at(6, 39)), withOpacity(WHITE, 0.55)],
  ];
}

export const PIECE_LAYERS: Record<Animal, Layer[]> = {
  cat: WOOL_LAYERS,
  rabbit: SIDES.flatMap(carrotLayers),
};

const MONO_PIECES: Record<Animal, Sprite> = {
  cat: pixelArt(`
    ....######....
    ..##ooo#oo##..
    .#oooo#ooo#o#.
    .#ooo#ooo#oo#.
    #ooo#ooo#oooo#
    #oo#ooo#o#ooo#
    #o#ooo#ooo#oo#
    ##ooo#o#ooo#o#
    #ooo#ooo#ooo##
    #oo#o#ooo#ooo#
    .##ooo#ooo#o#.
    .#ooooo#ooo##.
    ..##oooo#o##.#
    ....######..#.`),
  rabbit: pixelArt(`
    ..#........#..
    #.#........#.#
    .##.#....#.##.
    ...###..###...
    ..#####o####..
    ...#####o##...
    ....#####o....
    ....o#####....
    ....#o####....
    ...###o####...
    ...##....##...
    ..##......##..
    .##........##.
    .#..........#.`),
};

const painted = cached((animal: Animal) =>
  cached((size: number) => paint(PIECE_LAYERS[animal], size)),
);

/** So many pixels square in colour. Mono has one size. */
export function piece(screen: Screen, animal: Animal, size: number): Sprite {
  return screen.isMono ? MONO_PIECES[animal] : painted(animal)(size);
}

export const ghostOf = cached((sprite: Sprite) =>
  spriteFrom(sprite.width, sprite.height, (x, y) =>
    withOpacity(sprite.pixelAt(x, y), GHOST_OPACITY),
  ),
);
