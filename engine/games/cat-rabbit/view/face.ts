// What the two painted portraits share: the eyes, which carry most of each mood. Both face right.
import { hex, WHITE, type Colour } from '../../../gfx/colour';
import { ellipse, inside, polygon, stroke, type Layer } from '../../../gfx/painter';
import type { Mood } from '../rules/cast';

export const INK = hex('#2a1a22');
export const PINK = hex('#ff9db1');
export const MOUTH = hex('#8a2238');
const WATER = [hex('#e3f8ff'), hex('#35a9f5')] as const;

export const SIDES = [-1, 1] as const;
export type Side = (typeof SIDES)[number];

export interface Eyes {
  /** From the middle of the face to the middle of each. */
  apart: number;
  y: number;
  radius: number;
  iris: Colour;
  lid: Colour;
}

/** In radii of the eye. */
interface Look {
  gaze: readonly [x: number, y: number];
  irisSize: number;
  /** Where the edge of each lid crosses its eye, from the middle. */
  lids?: readonly [left: number, right: number];
  /** How far the lids droop towards the outside of the face. */
  droop?: number;
}

const LOOKS: Record<Exclude<Mood, 'delighted'>, Look> = {
  waiting: { gaze: [0.18, 0.08], irisSize: 0.78 },
  thinking: { gaze: [0.32, -0.36], irisSize: 0.68 },
  smug: { gaze: [0.35, 0.2], irisSize: 0.7, lids: [0, -0.15], droop: -0.18 },
  worried: { gaze: [0.05, 0.1], irisSize: 0.4, lids: [-0.95, -0.95], droop: 0.55 },
  glum: { gaze: [0, 0.45], irisSize: 0.72, lids: [-0.1, -0.1], droop: 0.45 },
};

function lidLayers(
  { apart, y, radius, lid }: Eyes,
  { lids, droop = 0 }: Look,
  side: Side,
): Layer[] {
  if (!lids) return [];
  const x = 50 + side * apart;
  const level = y + radius * lids[side < 0 ? 0 : 1];
  const reach = 1.2 * radius;
  const inner = [x - side * reach, level - droop * reach] as const;
  const outer = [x + side * reach, level + droop * reach] as const;
  const above = polygon(0, inner, outer, [outer[0], y - 3 * radius], [inner[0], y - 3 * radius]);
  return [
    [inside(ellipse(x, y, radius, 1.15 * radius), above), lid],
    [stroke(3.4, inner, outer), INK],
  ];
}

function openEye(eyes: Eyes, look: Look, side: Side): Layer[] {
  const { apart, y, radius, iris } = eyes;
  const white = ellipse(50 + side * apart, y, radius, 1.15 * radius);
  const lookX = 50 + side * apart + look.gaze[0] * radius;
  const lookY = y + look.gaze[1] * radius;
  const size = look.irisSize * radius;
  return [
    [white, WHITE, INK],
    [inside(ellipse(lookX, lookY, size, 1.15 * size), white), iris],
    [inside(ellipse(lookX, lookY, 0.62 * size, 0.92 * size), white), INK],
    [ellipse(lookX - 0.3 * size, lookY - 0.4 * size, 0.28 * size), WHITE],
    ...lidLayers(eyes, look, side),
  ];
}

function laughingEye({ apart, y, radius }: Eyes, side: Side): Layer[] {
  const at = (across: number, down: number) =>
    [50 + side * apart + across * radius, y + down * radius] as const;
  const arch = [at(-0.9, 0.3), at(-0.5, -0.4), at(0, -0.6), at(0.5, -0.4), at(0.9, 0.3)];
  return [[stroke(4.4, ...arch), INK]];
}

function drop(x: number, y: number): Layer {
  return [
    polygon(1.5, [x, y - 9], [x + 4, y], [x + 2, y + 3], [x - 2, y + 3], [x - 4, y]),
    WATER,
    INK,
  ];
}

/** With sweat or a tear, where the mood calls for one. */
export function eyeLayers(eyes: Eyes, mood: Mood): Layer[] {
  const { apart, y, radius } = eyes;
  const layers = SIDES.flatMap((side) =>
    mood === 'delighted' ? laughingEye(eyes, side) : openEye(eyes, LOOKS[mood], side),
  );
  if (mood === 'worried') layers.push(drop(50 + apart + 2.2 * radius, y - 1.2 * radius));
  if (mood === 'glum') layers.push(drop(50 - apart - 0.6 * radius, y + 2 * radius));
  return layers;
}

/** A paw, with the lines between its toes. */
export function pawLayers(x: number, y: number, fur: Colour): Layer[] {
  return [
    [ellipse(x, y, 9, 8), fur, INK],
    ...SIDES.map((side): Layer => [stroke(1.8, [x + 3 * side, y - 7], [x + 3 * side, y - 2]), INK]),
  ];
}
