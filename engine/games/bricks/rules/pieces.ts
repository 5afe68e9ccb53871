import type { Point } from '../../../base/geometry';
import { COLUMNS, type Mode } from './modes';

export const KINDS = ['I', 'O', 'T', 'S', 'Z', 'J', 'L'] as const;
export type Kind = (typeof KINDS)[number];

/** `x` and `y` place the top left of its box. `turns` counts right turns, from 0 to 3. */
export interface Piece extends Point {
  kind: Kind;
  turns: number;
}

/** To the right, or to the left: of a step or of a turn. */
export type Way = 1 | -1;

export const FULL_TURN = 4;

interface Shape {
  boxSize: number;
  /** Its bricks within the box, after each number of turns. */
  poses: Point[][];
}

/** The cells marked X in rows such as `.X./XXX`. */
export function cellsDrawn(drawing: string): Point[] {
  return drawing
    .split('/')
    .flatMap((row, y) => row.split('').flatMap((mark, x) => (mark === 'X' ? [{ x, y }] : [])));
}

/** A shape that turns about the centre of the square in which it is drawn. */
function shape(drawing: string): Shape {
  const boxSize = drawing.split('/').length;
  let pose = cellsDrawn(drawing);
  const poses = [pose];
  while (poses.length < FULL_TURN) {
    pose = pose.map(({ x, y }) => ({ x: boxSize - 1 - y, y: x }));
    poses.push(pose);
  }
  return { boxSize, poses };
}

const CLASSIC_SHAPES: Record<Kind, Shape> = {
  I: shape('.X../.X../.X../.X..'),
  O: shape('..../.XX./.XX./....'),
  T: shape('.X../.XX./.X../....'),
  S: shape('.X../.XX./..X./....'),
  Z: shape('..X./.XX./.X../....'),
  J: shape('..X./..X./.XX./....'),
  L: shape('.X../.X../.XX./....'),
};

const SRS_SHAPES: Record<Kind, Shape> = {
  I: shape('..../XXXX/..../....'),
  O: shape('XX/XX'),
  T: shape('.X./XXX/...'),
  S: shape('.XX/XX./...'),
  Z: shape('XX./.XX/...'),
  J: shape('X../XXX/...'),
  L: shape('..X/XXX/...'),
};

function shapeOf(mode: Mode, kind: Kind): Shape {
  return (mode === 'classic' ? CLASSIC_SHAPES : SRS_SHAPES)[kind];
}

/** A piece in the middle of the well's top rows. */
export function newPiece(mode: Mode, kind: Kind): Piece {
  return { kind, x: (COLUMNS - shapeOf(mode, kind).boxSize) >> 1, y: 0, turns: 0 };
}

export function cellsOf(mode: Mode, { kind, x, y, turns }: Piece): Point[] {
  const pose = shapeOf(mode, kind).poses[turns] ?? [];
  return pose.map((cell) => ({ x: x + cell.x, y: y + cell.y }));
}

export function moved(piece: Piece, across: number, down: number): Piece {
  return { ...piece, x: piece.x + across, y: piece.y + down };
}

export function turned(piece: Piece, way: Way): Piece {
  return { ...piece, turns: (piece.turns + way + FULL_TURN) % FULL_TURN };
}

/** What a piece's bricks are in the well, where 0 is none. */
export function brickOf(kind: Kind): number {
  return KINDS.indexOf(kind) + 1;
}

/** A row of bricks from their pieces' letters, with `.` for none. */
export function bricksSpelled(letters: string): number[] {
  return letters.split('').map((letter) => KINDS.findIndex((kind) => kind === letter) + 1);
}
