import type { Point, Size } from '../../../common/geometry';
import type { Skin } from '../../../common/skin';
import type { HintId } from '../../input/hints';
import { boxAround, centreOf, overlaps, type Box } from '../box';

/** Hints are measured in ems, and the handset's longer side is this many. */
const EMS_PER_HANDSET = 56;

const SIZES_IN_EMS: Record<HintId, Size> = {
  softLeft: { width: 1.8, height: 1.8 },
  softRight: { width: 1.8, height: 1.8 },
  arrows: { width: 3.9, height: 2.6 },
  fire: { width: 3.7, height: 1.7 },
  swap: { width: 14.6, height: 1.5 },
};

/** A key's legend is taken to lie within this share of its box, about the centre. */
const LEGEND_SHARE = { width: 0.5, height: 0.6 };

const SEARCH_STEP_EMS = 0.2;
const SEARCH_STEPS = 20;

/** A hint's place, in the units of the handset's picture. */
export interface Placement {
  id: HintId;
  box: Box;
  /** The spot that a line leads to, for a hint that cannot sit on its own key. */
  pointsAt?: Point;
}

type Wish = Omit<Placement, 'box'> & { centre: Point };

export function emOf({ width, height }: Size): number {
  return Math.max(width, height) / EMS_PER_HANDSET;
}

export function legendOf(key: Box): Box {
  const size = { width: key.width * LEGEND_SHARE.width, height: key.height * LEGEND_SHARE.height };
  return boxAround(centreOf(key), size);
}

/** A point of a box, where (0, 0) is its centre and (1, 1) its bottom right corner. */
function pointOf(box: Box, across: number, down: number): Point {
  const { x, y } = centreOf(box);
  return { x: x + (across * box.width) / 2, y: y + (down * box.height) / 2 };
}

function wishesFor({ keys, width, height }: Skin): Wish[] {
  const { left, right, up, down, fire } = keys;
  const pad = {
    x: left.x,
    y: up.y,
    width: right.x + right.width - left.x,
    height: down.y + down.height - up.y,
  };
  return [
    { id: 'softLeft', centre: pointOf(keys.softLeft, -0.95, 0) },
    { id: 'softRight', centre: pointOf(keys.softRight, 0.95, 0) },
    { id: 'arrows', centre: pointOf(pad, -1, 0.7) },
    { id: 'fire', centre: pointOf(pad, 1.15, 0.85), pointsAt: pointOf(fire, 0.5, 0.5) },
    { id: 'swap', centre: { x: width / 2, y: height - emOf({ width, height }) / 4 } },
  ];
}

const SEARCH_RANGE = Array.from({ length: 2 * SEARCH_STEPS + 1 }, (_, i) => i - SEARCH_STEPS);

/** Steps away from a wished-for place, nearest first. */
const NUDGES = SEARCH_RANGE.flatMap((x) =>
  SEARCH_RANGE.map((y) => ({ x, y, distance: Math.hypot(x, y) })),
).toSorted((a, b) => a.distance - b.distance);

function nearestClearBox(wished: Box, obstacles: readonly Box[], step: number): Box | undefined {
  for (const nudge of NUDGES) {
    const box = { ...wished, x: wished.x + nudge.x * step, y: wished.y + nudge.y * step };
    if (!obstacles.some((obstacle) => overlaps(box, obstacle))) return box;
  }
  return undefined;
}

/** Puts each hint by its key, clear of the LCD, legends and other hints, or else leaves it out. */
export function placeHints(skin: Skin): Placement[] {
  const em = emOf(skin);
  const obstacles = [skin.screen.box, skin.keys.fire, ...Object.values(skin.keys).map(legendOf)];
  const placements: Placement[] = [];
  for (const { id, centre, pointsAt } of wishesFor(skin)) {
    const { width, height } = SIZES_IN_EMS[id];
    const wished = boxAround(centre, { width: width * em, height: height * em });
    const box = nearestClearBox(wished, obstacles, SEARCH_STEP_EMS * em);
    if (!box) continue;
    obstacles.push(box);
    placements.push({ id, box, pointsAt });
  }
  return placements;
}
