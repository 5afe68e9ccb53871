// The painted cast, with blank faces. Each is 100 units wide, and as high as its piece makes it.
import { hex, WHITE, withOpacity } from '../../../gfx/colour';
import { box, ellipse, inside, placed, polygon, stroke, type Layer } from '../../../gfx/painter';
import type { Kind } from '../rules/grid';
import { expressionLayers } from './expressions';
import type { Look } from './moods';
import { GOLD, INK } from './palette';

const SKINS = ['#ffd9b0', '#e9b184', '#f7c59a', '#c98d62'].map(hex);
const STEEL = [hex('#f2f6fb'), hex('#8d9bb3')] as const;
const CRIMSON = [hex('#ff5a47'), hex('#b81f2b')] as const;
const LEATHER = [hex('#c47a3e'), hex('#7a4020')] as const;
const HAIR = hex('#2f2233');
const WOOD = hex('#7a4524');
const SIDES = [-1, 1];

/** How many ways each kind of guard can look. */
export const VARIANTS = SKINS.length;

const FACE = ellipse(50, 60, 36, 32);
const above = (y: number) => box(-20, -20, 140, y + 20);

function head(variant: number): Layer[] {
  return [
    [FACE, SKINS[variant] ?? WHITE, INK],
    ...SIDES.map((side): Layer => [
      ellipse(50 + side * 25, 71, 6, 4),
      withOpacity(CRIMSON[0], 0.35),
    ]),
  ];
}

const moustache = (thickness: number, tipY: number, reach = 22) =>
  SIDES.map((side): Layer => [
    stroke(
      thickness,
      [50 + side * 3, 69],
      [50 + side * reach * 0.65, 72],
      [50 + side * reach, tipY],
    ),
    HAIR,
  ]);
const beard = (colour: number, length: number): Layer => [
  polygon(3, [34, 88], [50, 90], [66, 88], [50, 90 + length]),
  colour,
  INK,
];
const WHISKERS: readonly Layer[][] = [
  moustache(5.5, 74, 19),
  [beard(HAIR, 16)],
  [],
  [beard(hex('#eef0f5'), 24)],
];

const HELMET: Layer[] = [
  [ellipse(50, 5, 9, 9), CRIMSON, INK],
  [inside(ellipse(50, 44, 38, 33), above(40)), STEEL, INK],
  [box(10, 35, 80, 8, 4), GOLD, INK],
];

const HEADCLOTH: Layer[] = [
  [ellipse(50, 14, 12, 9), HAIR, INK],
  [inside(ellipse(50, 46, 38, 28), above(42)), [hex('#fffbe8'), hex('#d8c9a0')], INK],
  [ellipse(50, 33, 6), CRIMSON],
];

const CAP: Layer[] = [
  [inside(ellipse(50, 40, 31, 26), above(38)), LEATHER, INK],
  [box(7, 33, 86, 8, 4), LEATHER, INK],
  [ellipse(50, 13, 7), CRIMSON],
];

const GENERALS_HEAD: Layer[] = [
  ...SIDES.map((side): Layer => [
    polygon(
      2,
      [50 + side * 30, 36],
      [50 + side * 55, 8],
      [50 + side * 50, 44],
      [50 + side * 42, 70],
    ),
    GOLD,
    INK,
  ]),
  ...head(0),
  beard(HAIR, 14),
  [ellipse(50, 5, 8, 12), [WHITE, hex('#cfd8ff')], INK],
  [inside(ellipse(50, 44, 39, 32), above(39)), GOLD, INK],
  [box(9, 35, 82, 7, 3.5), hex('#8e1622'), INK],
  [polygon(1, [50, 18], [58, 29], [50, 40], [42, 29]), hex('#2fc9a0'), INK],
  ...moustache(6.5, 66, 29),
];

interface Figure {
  body: readonly Layer[];
  head(variant: number): Layer[];
  /** Where the head goes: left, top and scale. */
  neck: [number, number, number];
}

const FIGURES: Record<Kind, Figure> = {
  general: {
    body: [
      [ellipse(50, 46, 44), withOpacity(GOLD[0], 0.22)],
      [box(14, 74, 72, 50, 16), [hex('#51305f'), hex('#2a1838')], INK],
      ...SIDES.map((side): Layer => [ellipse(50 + side * 33, 87, 14, 11), GOLD, INK]),
    ],
    head: () => GENERALS_HEAD,
    neck: [10, 8, 0.8],
  },
  upright: {
    body: [
      ...SIDES.map((side): Layer => [box(37 + side * 15, 170, 26, 24, 8), HAIR, INK]),
      [box(17, 104, 66, 72, 16), [hex('#27418f'), hex('#182659')], INK],
      [box(17, 150, 66, 10), CRIMSON],
      [ellipse(50, 138, 15), GOLD, INK],
      ...SIDES.map((side): Layer => [ellipse(50 + side * 31, 119, 13, 12), STEEL, INK]),
    ],
    head: (variant) => [...head(variant), ...(WHISKERS[variant] ?? []), ...HELMET],
    neck: [0, 14, 1],
  },
  lying: {
    body: [
      [stroke(2.6, [42, 11], [84, 11]), WOOD],
      [polygon(0.5, [80, 11], [84, 6], [95, 11], [84, 16]), STEEL],
      [box(68, 30, 22, 12, 4), hex('#14452c'), INK],
      [box(86, 22, 8, 20, 4), HAIR, INK],
      [ellipse(57, 32, 20, 12), [hex('#1f7a48'), hex('#14452c')], INK],
      [box(60, 20.5, 5, 23), GOLD],
    ],
    head: (variant) => [...head(variant), ...moustache(5, 69, 18), ...HEADCLOTH],
    neck: [1, 0, 0.49],
  },
  soldier: { body: [], head: (variant) => [...head(variant), ...CAP], neck: [0, 0, 1] },
};

export function figureLayers(kind: Kind, variant: number): Layer[] {
  const figure = FIGURES[kind];
  return [...figure.body, ...placed(figure.head(variant), ...figure.neck)];
}

export function faceLayers(kind: Kind, look: Look): Layer[] {
  return placed(expressionLayers(look), ...FIGURES[kind].neck);
}
