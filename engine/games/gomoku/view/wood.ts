// The board with nothing on it, and the mat that it stands on.
import { BLACK, darken, hex, lighten, mix, WHITE, withOpacity } from '../../../gfx/colour';
import { inset, lerp, rect, type Rect, type Size } from '../../../base/geometry';
import { noise } from '../../../base/noise';
import { fillBox, strokeBox } from '../../../gfx/shapes';
import { cached, spriteFrom, type Sprite } from '../../../gfx/sprite';
import { SIDE } from '../rules/grid';

const WOOD = { light: hex('#f0c277'), dark: hex('#d69c4c') };
export const WOOD_EDGE = [hex('#a8692a'), hex('#6e3d14')] as const;
/** How many pixels the grain wanders. */
const DRIFT = 5;
const LINE = hex('#4d2a0c');
/** Squares narrower than this have fainter lines and smaller dots. */
const FINE_BELOW = 12;
const MAT = { light: hex('#27584a'), dark: hex('#143129') };
/** The lines whose crossings have a dot. */
const STARS = [
  [3, 3],
  [11, 3],
  [7, 7],
  [3, 11],
  [11, 11],
] as const;

function smoothNoise(along: number, seed: number): number {
  const whole = Math.floor(along);
  return lerp(noise(whole, seed), noise(whole + 1, seed), along - whole);
}

/** Straight grain that wanders a little, and catches the light at the top left. */
function plank(width: number, height: number): Sprite {
  const drifts = Array.from({ length: height }, (_, y) =>
    Math.round(DRIFT * smoothNoise(y / 70, 1)),
  );
  const grain = Array.from(
    { length: width + DRIFT },
    (_, x) => 0.35 * smoothNoise(x / 11, 2) + 0.35 * smoothNoise(x / 1.6, 3),
  );
  return spriteFrom(width, height, (x, y) => {
    const shade = (0.3 * (x + y)) / (width + height);
    return mix(WOOD.light, WOOD.dark, (grain[x + (drifts[y] ?? 0)] ?? 0) + shade);
  });
}

/** From the first line to the last. They run through the middle of squares of this size. */
function linesOf({ width, height }: Size): Rect {
  return rect(width >> 1, height >> 1, (SIDE - 1) * width + 1, (SIDE - 1) * height + 1);
}

function paintBoard(pitch: Size): Sprite {
  const { width, height } = pitch;
  const board = plank(SIDE * width, SIDE * height);
  const lines = linesOf(pitch);
  const isFine = width < FINE_BELOW;
  const ink = withOpacity(LINE, isFine ? 0.4 : 0.6);
  for (let line = 1; line < SIDE - 1; line++) {
    board.fill(lines.x + line * width, lines.y, 1, lines.height, ink);
    board.fill(lines.x, lines.y + line * height, lines.width, 1, ink);
  }
  strokeBox(board, lines, withOpacity(LINE, 0.85));
  for (const [x, y] of STARS) {
    const crossing = rect(lines.x + x * width, lines.y + y * height, 1, 1);
    fillBox(board, inset(crossing, isFine ? -1 : -2), LINE, 1);
  }
  board.fill(0, 0, board.width, 1, lighten(WOOD.light, 0.45));
  board.fill(0, 0, 1, board.height, lighten(WOOD.light, 0.3));
  board.fill(board.width - 1, 0, 1, board.height, darken(WOOD.dark, 0.15));
  return board;
}

/** A dot for each crossing, since lines would hide white stones, and a dotted line for the edge. */
function paintMonoBoard(pitch: Size): Sprite {
  const { x: left, y: top, width, height } = linesOf(pitch);
  return spriteFrom(SIDE * pitch.width, SIDE * pitch.height, (atX, atY) => {
    const [x, y] = [atX - left, atY - top];
    const isInside = x >= 0 && y >= 0 && x < width && y < height;
    const isEdge = x === 0 || y === 0 || x === width - 1 || y === height - 1;
    const spacing = isEdge ? 2 : pitch.width;
    return isInside && x % spacing === 0 && y % spacing === 0 ? BLACK : WHITE;
  });
}

/** Each of these is painted once for a width and a height. */
function bySize(make: (size: Size) => Sprite): (size: Size) => Sprite {
  const sprites = cached((width: number) => cached((height: number) => make({ width, height })));
  return ({ width, height }) => sprites(width)(height);
}

export const woodenBoard = bySize(paintBoard);
export const dottedBoard = bySize(paintMonoBoard);

/** Woven rush. */
export const mat = bySize(({ width, height }) =>
  spriteFrom(width, height, (x, y) => {
    const weave = (y + (x >> 2)) % 2 === 0 ? 0 : 0.22;
    return mix(MAT.light, MAT.dark, weave + 0.12 * noise(x >> 2, y) + (0.5 * x) / width);
  }),
);
