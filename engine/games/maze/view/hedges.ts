// The maze itself. A tile lies on each corner post, with a hedge along any of its four arms.
import { BLACK, darken, hex, lighten, WHITE, type Colour } from '../../../gfx/colour';
import { intersect, type Point, type Rect } from '../../../base/geometry';
import { noise } from '../../../base/noise';
import { cached, spriteFrom, type Sprite } from '../../../gfx/sprite';
import type { Screen } from '../../../gfx/screen';
import { drawTiles } from '../../../gfx/tiled-layer';
import { ALL_WALLS, WALL, type Grid } from '../rules/grid';

export const SAND = hex('#f2dfae');
const LEAF = hex('#2c8a3c');

/** Where a maze lies on the screen. `pitch` is a room and one hedge, which is `hedge` thick. */
export interface Plan extends Point {
  pitch: number;
  hedge: number;
}

export function hedgeThickness(pitch: number, isMono: boolean): number {
  return isMono ? 1 : Math.max(1, Math.floor(pitch / 4.2));
}

export function extentOf(size: number, pitch: number, isMono: boolean): number {
  return size * pitch + hedgeThickness(pitch, isMono);
}

/** A tile begins this far above and to the left of its post. */
function overhang(pitch: number, hedge: number): number {
  return (pitch - hedge) >> 1;
}

type IsHedge = (x: number, y: number) => boolean;

function leafColour(isHedge: IsHedge, x: number, y: number, hedge: number): Colour {
  if (hedge === 1) return darken(LEAF, 0.25);
  const rim = Math.ceil(hedge / 5);
  if (!isHedge(x, y + rim) || !isHedge(x + 1, y)) return darken(LEAF, 0.38);
  if (!isHedge(x, y - 1) || !isHedge(x - 1, y)) return lighten(LEAF, hedge > 2 ? 0.25 : 0.05);
  const leaf = noise(x >> 1, y >> 1);
  if (leaf > 0.75) return hex('#4fae45');
  return leaf < 0.25 ? darken(LEAF, 0.18) : LEAF;
}

function sandColour(isHedge: IsHedge, x: number, y: number, hedge: number): Colour {
  const shadow = hedge >> 1;
  if (isHedge(x - shadow, y - shadow)) return hex('#c9b07c');
  return hedge > 2 && noise(x, y) > 0.95 ? darken(SAND, 0.09) : SAND;
}

function paintTile(pitch: number, arms: number, isMono: boolean): Sprite {
  const hedge = hedgeThickness(pitch, isMono);
  const reaches = (along: number, before: number, after: number) =>
    along < 0 ? (arms & before) !== 0 : along < hedge || (arms & after) !== 0;
  const isHedge: IsHedge = (x, y) =>
    (y >= 0 && y < hedge && reaches(x, WALL.left, WALL.right)) ||
    (x >= 0 && x < hedge && reaches(y, WALL.up, WALL.down));

  const offset = overhang(pitch, hedge);
  return spriteFrom(pitch, pitch, (column, row) => {
    const [x, y] = [column - offset, row - offset];
    if (isMono) return isHedge(x, y) ? BLACK : WHITE;
    return (isHedge(x, y) ? leafColour : sandColour)(isHedge, x, y, hedge);
  });
}

const tileSets = cached((isMono: boolean) =>
  cached((pitch: number) =>
    Array.from({ length: ALL_WALLS + 1 }, (_, arms) => paintTile(pitch, arms, isMono)),
  ),
);

/** The hedges that meet at the top left corner of a room, which may be just outside the maze. */
function armsAt({ size, rooms }: Grid, x: number, y: number): number {
  const wallsOf = (column: number, row: number) =>
    column < 0 || row < 0 || column >= size || row >= size ? 0 : (rooms[row * size + column] ?? 0);
  const southEast = wallsOf(x, y);
  const northWest = wallsOf(x - 1, y - 1);
  const northEast = wallsOf(x, y - 1);
  const southWest = wallsOf(x - 1, y);
  return (
    (southEast & WALL.up || northEast & WALL.down ? WALL.right : 0) |
    (southEast & WALL.left || southWest & WALL.right ? WALL.down : 0) |
    (northWest & WALL.down || southWest & WALL.up ? WALL.left : 0) |
    (northWest & WALL.right || northEast & WALL.left ? WALL.up : 0)
  );
}

export function drawHedges(screen: Screen, grid: Grid, plan: Plan, view: Rect): void {
  const { pitch, hedge } = plan;
  const extent = extentOf(grid.size, pitch, screen.isMono);
  const shown = intersect(view, { x: plan.x, y: plan.y, width: extent, height: extent });
  const tiles = tileSets(screen.isMono)(pitch);
  const offset = overhang(pitch, hedge);
  drawTiles(screen, shown, {
    origin: { x: plan.x - offset, y: plan.y - offset },
    tile: { width: pitch, height: pitch },
    isOpaque: true,
    tileAt: (x, y) => tiles[armsAt(grid, x, y)],
  });
}
