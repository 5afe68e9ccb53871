// The rabbit in colour: brown and buck-toothed, with a neckerchief and an ear that will not stand.
import { hex, WHITE } from '../../../gfx/colour';
import { box, ellipse, inside, polygon, stroke, type Layer } from '../../../gfx/painter';
import type { Mood } from '../rules/cast';
import { eyeLayers, INK, MOUTH, pawLayers, PINK, SIDES, type Eyes, type Side } from './face';

const BROWN = hex('#dcab76');
const FUR = [hex('#e0b17c'), hex('#c68f58')] as const;
const CREAM = hex('#fff1da');
const KERCHIEF = hex('#e63b2e');

const HEAD = ellipse(50, 63, 33, 28);
const EYES: Eyes = { apart: 14, y: 56, radius: 8, iris: hex('#8a4a1e'), lid: hex('#eccb9f') };

/** Where an ear bends and where it ends, each as how far out from the middle and how far down. */
type Ear = readonly [bendOut: number, bendY: number, tipOut: number, tipY: number];

const UPRIGHT: Ear = [16, 24, 18, 10];
const FLOPPED: Ear = [18, 14, 36, 22];
const SPLAYED: Ear = [26, 25, 38, 16];
const DROOPING: Ear = [33, 38, 40, 66];

const EARS: Record<Mood, readonly [left: Ear, right: Ear]> = {
  waiting: [FLOPPED, UPRIGHT],
  thinking: [UPRIGHT, FLOPPED],
  smug: [FLOPPED, [19, 24, 25, 11]],
  worried: [SPLAYED, SPLAYED],
  delighted: [UPRIGHT, UPRIGHT],
  glum: [DROOPING, DROOPING],
};

/** How far down the left and right corners of the mouth are. */
const MOUTH_CORNERS: Record<Mood, readonly [left: number, right: number]> = {
  waiting: [73, 73],
  thinking: [78, 75],
  smug: [76, 68],
  worried: [80, 80],
  delighted: [72, 72],
  glum: [83, 83],
};

function earLayers(side: Side, mood: Mood): Layer[] {
  const [bendOut, bendY, tipOut, tipY] = EARS[mood][side < 0 ? 0 : 1];
  const root = [50 + side * 12, 42] as const;
  const bend = [50 + side * bendOut, bendY] as const;
  const tip = [50 + side * tipOut, tipY] as const;
  return [
    [stroke(15, root, bend, tip), FUR, INK],
    [stroke(6, root, bend, tip), PINK],
  ];
}

function mouthLayers(mood: Mood): Layer[] {
  const [left, right] = MOUTH_CORNERS[mood];
  const laugh: Layer[] = [
    [inside(ellipse(50, 74, 13, 14), box(0, 76, 100, 20)), MOUTH, INK],
    [ellipse(50, 86, 6, 2.5), PINK],
  ];
  return [
    ...(mood === 'delighted' ? laugh : []),
    [box(45, 76, 10, mood === 'delighted' ? 5 : 8, 1.5), WHITE, INK],
    [stroke(1.4, [50, 70], [50, 82]), INK],
    [stroke(2.8, [35, left], [42, 76.5], [50, 74], [58, 76.5], [66, right]), INK],
  ];
}

export function rabbitLayers(mood: Mood): Layer[] {
  return [
    [ellipse(50, 105, 24, 20), FUR, INK],
    [polygon(2, [28, 86], [72, 86], [60, 96], [40, 96]), KERCHIEF, INK],
    [polygon(1.5, [28, 88], [14, 86], [20, 91], [16, 97]), KERCHIEF, INK],
    ...SIDES.flatMap((side) => earLayers(side, mood)),
    [polygon(1, [44, 38], [45, 29], [49, 34], [54, 27], [56, 38]), BROWN, INK],
    [HEAD, FUR, INK],
    [inside(ellipse(50, 80, 25, 15), HEAD), CREAM],
    ...mouthLayers(mood),
    [ellipse(50, 68, 5, 3.6), hex('#f0607f')],
    ...eyeLayers(EYES, mood),
    ...(mood === 'thinking' ? pawLayers(71, 86, CREAM) : []),
  ];
}
