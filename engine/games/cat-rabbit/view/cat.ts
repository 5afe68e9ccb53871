// The calico cat in colour: ginger and black on white, and rather grand.
import { hex, WHITE, withOpacity } from '../../../gfx/colour';
import { box, ellipse, inside, polygon, stroke, type Layer } from '../../../gfx/painter';
import type { Mood } from '../rules/cast';
import { eyeLayers, INK, MOUTH, pawLayers, PINK, SIDES, type Eyes, type Side } from './face';

const FUR = [WHITE, hex('#f6e6d6')] as const;
const GINGER = hex('#f7952b');
const SOOT = hex('#4a3d4b');
const COLLAR = hex('#2f7fe8');

const HEAD = ellipse(50, 54, 41, 33);
const EYES: Eyes = { apart: 18, y: 52, radius: 9, iris: hex('#4fc24a'), lid: hex('#ffe3c2') };

/** How far out from the middle, and how far down, the tip of each ear is. */
const EAR_TIPS: Record<Mood, readonly [out: number, y: number]> = {
  waiting: [34, 8],
  thinking: [31, 7],
  smug: [38, 11],
  worried: [45, 20],
  delighted: [32, 6],
  glum: [46, 28],
};

const line = (...points: (readonly [number, number])[]): Layer => [stroke(2.8, ...points), INK];

const MOUTHS: Record<Mood, Layer[]> = {
  waiting: [line([39, 71], [44, 74], [50, 70], [56, 74], [61, 71])],
  thinking: [line([50, 68], [50, 72]), line([44, 74], [54, 72])],
  smug: [
    line([40, 72], [45, 74], [50, 71], [56, 75], [63, 73], [67, 68]),
    line([64, 66], [70, 69]),
  ],
  worried: [line([38, 77], [43, 73], [48, 77], [53, 73], [58, 77], [62, 74])],
  delighted: [
    [inside(ellipse(50, 69, 12, 14), box(0, 71, 100, 20)), MOUTH, INK],
    [ellipse(50, 79, 6.5, 4), PINK],
  ],
  glum: [line([50, 68], [50, 72]), line([41, 78], [45, 74], [50, 72], [55, 74], [59, 78])],
};

function earLayers(side: Side, mood: Mood): Layer[] {
  const [out, y] = EAR_TIPS[mood];
  const at = (across: number, down: number) => [50 + side * across, down] as const;
  return [
    [polygon(2.5, at(35, 45), at(out, y), at(10, 27)), side < 0 ? GINGER : SOOT, INK],
    [polygon(1, at(31, 38), at(out - 3, y + 7), at(19, 29)), PINK],
  ];
}

function whiskerLayers(side: Side, mood: Mood): Layer[] {
  const sag = mood === 'glum' ? 7 : 0;
  return [-1, 1].map((fan) => [
    stroke(1.8, [50 + side * 30, 69 + 2 * fan], [50 + side * 48, 68 + 5 * fan + sag]),
    INK,
  ]);
}

export function catLayers(mood: Mood): Layer[] {
  return [
    [ellipse(50, 102, 28, 22), FUR, INK],
    [stroke(7, [30, 85], [40, 89], [60, 89], [70, 85]), COLLAR, INK],
    ...SIDES.flatMap((side) => earLayers(side, mood)),
    [HEAD, FUR, INK],
    [inside(ellipse(22, 38, 25, 28), HEAD), [GINGER, hex('#ffb04f')]],
    [inside(ellipse(76, 24, 22, 17), HEAD), SOOT],
    [inside(ellipse(94, 52, 11, 11), HEAD), GINGER],
    ...[32, 39].map((x): Layer => [stroke(3, [x, 30 - (x - 28) / 3], [x + 1, 35]), hex('#c9640f')]),
    ...SIDES.map((side): Layer => [ellipse(50 + side * 25, 69, 7, 4.5), withOpacity(PINK, 0.55)]),
    ...SIDES.flatMap((side) => whiskerLayers(side, mood)),
    ...MOUTHS[mood],
    [polygon(1.8, [46.5, 63], [53.5, 63], [50, 66.5]), hex('#f0607f')],
    ...eyeLayers(EYES, mood),
    [ellipse(50, 93, 4.5), [hex('#fff09a'), hex('#f0a814')], INK],
    ...(mood === 'thinking' ? pawLayers(69, 84, WHITE) : []),
  ];
}
