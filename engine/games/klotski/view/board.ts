// The walled yard that the pieces stand in, and the mountains round it.
import { BLACK, darken, hex, lighten, mix, WHITE, withOpacity } from '../../../gfx/colour';
import {
  bottomOf,
  centreOf,
  inset,
  rect,
  rightOf,
  type Point,
  type Rect,
  type Size,
} from '../../../base/geometry';
import { noise } from '../../../base/noise';
import type { Screen } from '../../../gfx/screen';
import { dither, drawArrow, fillBox } from '../../../gfx/shapes';
import { cached, type Sprite } from '../../../gfx/sprite';
import { Surface } from '../../../gfx/surface';
import { placeOfSquare } from '../../../kit/squares';
import { BOARD, GATE, SQUARES } from '../rules/grid';
import { GOLD, INK, TILE_COLOURS } from './palette';

const SKY = [hex('#2b1b52'), hex('#ff9a5c')] as const;
const RIDGES = ['#9a4f78', '#5f3468', '#33224a'].map(hex);
const STONE = hex('#a89484');
const PAVING = hex('#40303c');
const ROAD = hex('#8a6238');

/** The squares' part of the screen, and the side of each. */
export interface Yard extends Rect {
  cell: number;
}

export function yardAt({ x, y }: Point, cell: number): Yard {
  return { ...rect(x, y, BOARD.width * cell, BOARD.height * cell), cell };
}

export function rectOf(
  { x, y, cell }: Yard,
  square: number,
  size: Size = { width: cell, height: cell },
): Rect {
  const place = placeOfSquare(square, BOARD);
  return rect(x + place.x * cell, y + place.y * cell, size.width, size.height);
}

export const wallOf = (cell: number) => Math.max(2, Math.round(cell / 6));

/** From 0 to 1: two waves of peaks, the smaller on the larger. */
function peakAt(along: number, ridge: number): number {
  const wave = (count: number) => Math.abs((((along + noise(ridge, count)) * count) % 1) - 0.5) * 2;
  return 0.75 * wave(2 + ridge) + 0.25 * wave(7);
}

export const mountains = cached((width: number) =>
  cached((height: number): Sprite => {
    const picture = new Surface(width, height);
    fillBox(picture, picture.bounds, SKY[1]);
    fillBox(picture, rect(0, 0, width, Math.round(height * 0.55)), SKY);
    RIDGES.forEach((colour, ridge) => {
      for (let x = 0; x < width; x++) {
        const top = Math.round(height * (0.38 + 0.17 * ridge + 0.14 * peakAt(x / width, ridge)));
        picture.fill(x, top, 1, height, colour);
        picture.plot(x, top, lighten(colour, 0.2));
      }
    });
    return picture;
  }),
);

function paintWall(picture: Surface, wall: number): void {
  const stones = inset(picture.bounds, 1);
  fillBox(picture, picture.bounds, INK, wall >> 1);
  fillBox(picture, stones, [lighten(STONE, 0.25), darken(STONE, 0.2)], wall >> 1);
  const joint = withOpacity(INK, 0.35);
  for (let along = 2 * wall; along < stones.height - wall; along += 2 * wall) {
    picture.fill(stones.x, along, stones.width, 1, joint);
    picture.fill(along, stones.y, 1, stones.height, joint);
  }
}

/** With its wall, and the road that leads from the general's place out through the gate. */
const paintedYard = cached((cell: number): Sprite => {
  const wall = wallOf(cell);
  const yard = yardAt({ x: wall, y: wall }, cell);
  const picture = new Surface(yard.width + 2 * wall, yard.height + 2 * wall);
  paintWall(picture, wall);
  picture.fillRect(yard, darken(PAVING, 0.4));
  for (const square of SQUARES) {
    fillBox(picture, inset(rectOf(yard, square), 1), mix(PAVING, STONE, 0.1 * noise(square)), 2);
  }
  const road = rectOf(yard, GATE, { width: 2 * cell, height: 2 * cell + wall });
  fillBox(picture, road, [withOpacity(ROAD, 0.15), ROAD]);
  const { x } = centreOf(road);
  for (const row of [0.75, 1.5]) {
    drawArrow(
      picture,
      { x, y: Math.round(road.y + row * cell) },
      'down',
      cell >> 1,
      withOpacity(GOLD[0], 0.18),
    );
  }
  for (const along of [-0.5, 0, 0.5]) {
    drawArrow(
      picture,
      { x: Math.round(x + along * cell), y: picture.height - 1 },
      'down',
      wall - 1,
      GOLD[0],
    );
  }
  for (const left of [road.x - 2 * wall, rightOf(road)]) {
    const post = rect(left, bottomOf(yard), 2 * wall, wall);
    picture.fillRect(post, INK);
    fillBox(picture, inset(post, 1), [lighten(TILE_COLOURS.general, 0.2), TILE_COLOURS.general]);
  }
  return picture;
});

function drawMonoYard(screen: Screen, yard: Yard): void {
  const gate = rectOf(yard, GATE);
  const floor = rect(yard.x + 1, yard.y + 1, yard.width - 1, yard.height - 1);
  screen.fillRect(inset(floor, -2), BLACK);
  screen.fillRect(floor, WHITE);
  dither(screen, floor, BLACK);
  screen.fill(gate.x + 1, bottomOf(floor), 2 * yard.cell - 1, 2, WHITE);
}

export function drawYard(screen: Screen, yard: Yard): void {
  if (screen.isMono) return drawMonoYard(screen, yard);
  const wall = wallOf(yard.cell);
  screen.blit(paintedYard(yard.cell), yard.x - wall, yard.y - wall);
}
