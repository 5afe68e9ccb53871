// The eight ways to turn and mirror a picture. MIDP's number for each is a set of three flags.
import { bottomOf, rect, rightOf, type Rect, type Size } from '../../../base/geometry';
import { fail } from '../../vm/errors';

export const NO_TRANSFORM = 0;
const FLIPS_ROWS = 1;
const FLIPS_COLUMNS = 2;
/** After the flips. */
const SWAPS_AXES = 4;

export function checkTransform(transform: number): void {
  if (transform & ~(FLIPS_ROWS | FLIPS_COLUMNS | SWAPS_AXES))
    fail('IllegalArgumentException', `No transform is numbered ${transform}`);
}

/** By the number of quarter turns anticlockwise. */
const TURNS = [
  NO_TRANSFORM,
  SWAPS_AXES | FLIPS_COLUMNS,
  FLIPS_ROWS | FLIPS_COLUMNS,
  SWAPS_AXES | FLIPS_ROWS,
];

/** Turned anticlockwise, and then flipped. Undefined unless the turns are from none to three. */
export function turnedAndFlipped(
  quarters: number,
  isSideways: boolean,
  isUpsideDown: boolean,
): number | undefined {
  const turned = TURNS[quarters];
  if (turned === undefined) return undefined;
  const [sideways, upsideDown] =
    turned & SWAPS_AXES ? [FLIPS_ROWS, FLIPS_COLUMNS] : [FLIPS_COLUMNS, FLIPS_ROWS];
  return turned ^ (isSideways ? sideways : 0) ^ (isUpsideDown ? upsideDown : 0);
}

export function transformedSize({ width, height }: Size, transform: number): Size {
  return transform & SWAPS_AXES ? { width: height, height: width } : { width, height };
}

/** Where a part of a frame goes, when the whole frame is transformed. */
export function transformedPart(part: Rect, frame: Size, transform: number): Rect {
  const x = transform & FLIPS_COLUMNS ? frame.width - rightOf(part) : part.x;
  const y = transform & FLIPS_ROWS ? frame.height - bottomOf(part) : part.y;
  return transform & SWAPS_AXES
    ? rect(y, x, part.height, part.width)
    : rect(x, y, part.width, part.height);
}

/** A way through an array: the pixel that shows at `x`, `y` is at `start + x * across + y * down`. */
export interface Walk {
  start: number;
  across: number;
  down: number;
}

/** Through a region of a raster that is `stride` pixels wide. */
export function walkOf(stride: number, region: Rect, transform: number): Walk {
  const x = transform & FLIPS_COLUMNS ? rightOf(region) - 1 : region.x;
  const y = transform & FLIPS_ROWS ? bottomOf(region) - 1 : region.y;
  const column = transform & FLIPS_COLUMNS ? -1 : 1;
  const row = transform & FLIPS_ROWS ? -stride : stride;
  const start = y * stride + x;
  return transform & SWAPS_AXES
    ? { start, across: row, down: column }
    : { start, across: column, down: row };
}
