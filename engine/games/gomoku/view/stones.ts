import { BLACK, hex, WHITE, withOpacity } from '../../../gfx/colour';
import { ellipse, inside, paint, placed, type Layer } from '../../../gfx/painter';
import type { Screen } from '../../../gfx/screen';
import { cached, pixelArt, spriteFrom, type Sprite } from '../../../gfx/sprite';
import type { Stone } from '../rules/state';

const SHADOW = hex('#2a1404');
const DISC = ellipse(50, 50, 50);

/** Slate and shell, lit from the top left. */
const LAYERS: Record<Stone, Layer[]> = {
  black: [
    [DISC, [hex('#23252e'), hex('#050508')]],
    [inside(ellipse(42, 40, 36), DISC), [hex('#3d424f'), hex('#111218')]],
    [ellipse(36, 32, 19, 16), withOpacity(WHITE, 0.16)],
    [ellipse(34, 29, 9, 7), withOpacity(WHITE, 0.55)],
  ],
  white: [
    [DISC, [hex('#d9d6d0'), hex('#8f8a86')]],
    [inside(ellipse(46, 44, 44), DISC), [WHITE, hex('#dcdbd8')]],
    [ellipse(38, 34, 22, 19), WHITE],
  ],
};

/** A stone with its shadow, as part of a larger picture. */
export function stoneLayers(stone: Stone, x: number, y: number, radius: number): Layer[] {
  return [
    [ellipse(x + radius * 0.12, y + radius * 0.2, radius), withOpacity(SHADOW, 0.45)],
    ...placed(LAYERS[stone], x - radius, y - radius, radius / 50),
  ];
}

/** By their width. */
const MONO_STONES: Record<Stone, Record<number, Sprite>> = {
  black: {
    5: pixelArt('.###. ##### ##### ##### .###.'),
    7: pixelArt('..###.. .#####. ##o#### ####### ####### .#####. ..###..'),
  },
  white: {
    5: pixelArt('.###. #ooo# #ooo# #ooo# .###.'),
    7: pixelArt('..###.. .#ooo#. #ooooo# #ooooo# #ooooo# .#ooo#. ..###..'),
  },
};

const painted = {
  black: cached((width: number) => paint(LAYERS.black, width)),
  white: cached((width: number) => paint(LAYERS.white, width)),
};

export function stoneSprite(screen: Screen, stone: Stone, width: number): Sprite {
  return (screen.isMono ? MONO_STONES[stone][width] : undefined) ?? painted[stone](width);
}

export const shadowSprite = cached((width: number) =>
  paint([[DISC, withOpacity(SHADOW, 0.4)]], width),
);

export const ghostOf = cached((sprite: Sprite) =>
  spriteFrom(sprite.width, sprite.height, (x, y) => withOpacity(sprite.pixelAt(x, y), 0.5)),
);

const HEAP = [
  [50, 28],
  [69, 39],
  [31, 39],
  [69, 61],
  [31, 61],
  [50, 72],
  [49, 49],
] as const;

/** A turned wooden bowl of stones, from above. */
export function bowlLayers(stone: Stone): Layer[] {
  return [
    [ellipse(51, 53, 46), withOpacity(BLACK, 0.4)],
    [ellipse(50, 50, 45), [hex('#d98b45'), hex('#7c3c16')]],
    [ellipse(50, 50, 37), stone === 'black' ? [hex('#6b3512'), hex('#b06a30')] : hex('#4a220b')],
    ...HEAP.flatMap(([x, y]) => stoneLayers(stone, x, y, 13)),
  ];
}
