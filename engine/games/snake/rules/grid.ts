import type { DirectionKey } from '../../../../common/keys';
import { contains, rect } from '../../../base/geometry';
import { movedCursor } from '../../../kit/grid-cursor';
import { placeOfSquare, squareAt } from '../../../kit/squares';

export const FIELD = rect(0, 0, 22, 13);
export const SQUARES = Array.from({ length: FIELD.width * FIELD.height }, (_, square) => square);

export const STEPS = {
  up: { x: 0, y: -1 },
  down: { x: 0, y: 1 },
  left: { x: -1, y: 0 },
  right: { x: 1, y: 0 },
};

export const LAYOUTS = ['open', 'posts', 'tunnel', 'mill'] as const;
export type Layout = (typeof LAYOUTS)[number];

/** Each leaves the middle row clear, for the start. */
const WALLS = {
  open: [],
  posts: [rect(4, 2, 2, 2), rect(16, 2, 2, 2), rect(4, 9, 2, 2), rect(16, 9, 2, 2)],
  tunnel: [rect(5, 4, 12, 1), rect(5, 8, 12, 1)],
  mill: [rect(8, 0, 1, 5), rect(14, 3, 8, 1), rect(13, 8, 1, 5), rect(0, 9, 8, 1)],
};

export function isWall(layout: Layout, square: number): boolean {
  return WALLS[layout].some((wall) => contains(wall, placeOfSquare(square, FIELD)));
}

/** The next square that way, going round from one edge to the other. */
export function beyond(square: number, way: DirectionKey): number {
  const place = placeOfSquare(square, FIELD);
  return squareAt(movedCursor(place, way, FIELD) ?? place, FIELD);
}

export function isAtEdge(square: number, way: DirectionKey): boolean {
  const { x, y } = placeOfSquare(square, FIELD);
  return !contains(FIELD, { x: x + STEPS[way].x, y: y + STEPS[way].y });
}
