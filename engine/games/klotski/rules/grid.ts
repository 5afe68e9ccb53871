// The board and how pieces slide on it. A set of squares is a number with a bit for each, row by row.
export const BOARD = { width: 4, height: 5 };
export const SQUARE_COUNT = BOARD.width * BOARD.height;
export const SQUARES = Array.from({ length: SQUARE_COUNT }, (_, square) => square);
/** Where the general's top left corner must get to. */
export const GATE = 13;

export const KINDS = ['general', 'upright', 'lying', 'soldier'] as const;
export type Kind = (typeof KINDS)[number];

export interface Piece {
  kind: Kind;
  /** That of its top left corner. */
  square: number;
}

interface Shape {
  width: number;
  height: number;
  /** The squares that it covers from square 0. */
  cover: number;
}

export const SHAPES: Record<Kind, Shape> = {
  general: { width: 2, height: 2, cover: 0b0011_0011 },
  upright: { width: 1, height: 2, cover: 0b0001_0001 },
  lying: { width: 2, height: 1, cover: 0b0011 },
  soldier: { width: 1, height: 1, cover: 0b0001 },
};

export const ALL_SQUARES = 2 ** SQUARE_COUNT - 1;
const BUT_LEFT_COLUMN = 0xeeeee;
const BUT_RIGHT_COLUMN = 0x77777;

export const has = (squares: number, square: number) => ((squares >> square) & 1) === 1;
export const listOf = (squares: number) => SQUARES.filter((square) => has(squares, square));
export const coverOf = ({ kind, square }: Piece) => SHAPES[kind].cover << square;

export function freeSquares(pieces: readonly Piece[]): number {
  return pieces.reduce((free, piece) => free & ~coverOf(piece), ALL_SQUARES);
}

/** Its index, or -1 for a free square. */
export function pieceAt(pieces: readonly Piece[], square: number): number {
  return pieces.findIndex((piece) => has(coverOf(piece), square));
}

/** Where a shape's corner can be, so that all of it lies on these squares. */
export function placesFor({ width, height }: Shape, squares: number): number {
  const across = width > 1 ? squares & (squares >> 1) & BUT_RIGHT_COLUMN : squares;
  return height > 1 ? across & (across >> BOARD.width) : across;
}

/** These squares and their neighbours. */
function spread(squares: number): number {
  const sideways = ((squares & BUT_RIGHT_COLUMN) << 1) | ((squares & BUT_LEFT_COLUMN) >> 1);
  return squares | sideways | (squares << BOARD.width) | (squares >> BOARD.width);
}

/** Every other place that one slide can take a piece to, round corners too. */
export function reachFrom(shape: Shape, square: number, free: number): number {
  const places = placesFor(shape, free | (shape.cover << square));
  let reached = 1 << square;
  for (let before = 0; reached !== before; reached = spread(reached) & places) before = reached;
  return reached ^ (1 << square);
}

export function canMove(pieces: readonly Piece[], { kind, square }: Piece): boolean {
  return reachFrom(SHAPES[kind], square, freeSquares(pieces)) !== 0;
}

/** A shortest route to each of a piece's destinations, the nearest first. Each begins where it is. */
export function routesOf(pieces: readonly Piece[], { kind, square }: Piece): number[][] {
  let unvisited = reachFrom(SHAPES[kind], square, freeSquares(pieces));
  const routes = [[square]];
  for (const route of routes) {
    const steps = spread(1 << endOf(route)) & unvisited;
    unvisited ^= steps;
    routes.push(...listOf(steps).map((step) => [...route, step]));
  }
  return routes.slice(1);
}

export const endOf = (route: readonly number[]) => route.at(-1) ?? 0;

export function isSolved(pieces: readonly Piece[]): boolean {
  return pieces.some(({ kind, square }) => kind === 'general' && square === GATE);
}
