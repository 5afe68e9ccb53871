// Redraws a thin letter at another font's size and weight, by tracing its pixels with a square pen.
import type { Bitmap } from './rasterise';
import { widthOf } from './shrink';

type Point = readonly [x: number, y: number];

export interface Pen {
  size: number;
  /** From one column of the thin letter to the next. */
  pitch: number;
}

/** Of the letter without its accent or tail. */
interface Heights {
  from: number;
  to: number;
}

const NEIGHBOURS: readonly Point[] = [
  [1, 0],
  [0, 1],
  [1, 1],
  [-1, 1],
];

/** A diagonal is no stroke where its ends already meet round a corner. */
function strokesOf({ rows }: Bitmap): [Point, Point][] {
  const isInk = (x: number, y: number) => rows[y]?.[x] === true;
  const joins = (x: number, y: number, [dx, dy]: Point) =>
    isInk(x + dx, y + dy) && (dx * dy === 0 || !(isInk(x + dx, y) || isInk(x, y + dy)));
  return rows.flatMap((row, y) =>
    row.flatMap((_, x) => {
      const steps = isInk(x, y) ? [[0, 0], ...NEIGHBOURS.filter((step) => joins(x, y, step))] : [];
      return steps.map(([dx = 0, dy = 0]): [Point, Point] => [
        [x, y],
        [x + dx, y + dy],
      ]);
    }),
  );
}

/** Whether two upright strokes stand only one pixel apart, as in Ш. */
function isCrowded({ rows }: Bitmap): boolean {
  const gaps = (rows[0] ?? []).map((_, x) =>
    rows.filter((row) => row[x - 1] && !row[x] && row[x + 1]),
  );
  return gaps.some(({ length }) => length >= 2);
}

/** The height of the pen's top for a row of the thin letter. */
function levelOf(level: number, { from, to }: Heights, pen: Pen): number {
  if (level < 1) return pen.size + Math.round((level - 1) * pen.pitch);
  if (level > from) return to + Math.round((level - from) * pen.pitch);
  return pen.size + Math.round(((level - 1) * (to - pen.size)) / (from - 1));
}

export function restroke(thin: Bitmap, heights: Heights, pen: Pen): Bitmap {
  const pitch = isCrowded(thin) ? Math.ceil(pen.size * 1.5) / 2 : pen.pitch;
  const span = Math.round((widthOf(thin) - 1) * pitch);
  // Rounded from the nearer side, so that a symmetric letter stays so.
  const columnOf = (x: number) => {
    const fromRight = widthOf(thin) - 1 - x;
    return x <= fromRight ? Math.round(x * pitch) : span - Math.round(fromRight * pitch);
  };
  const heightOf = (y: number) => levelOf(thin.top - y, heights, pen);
  const top = heightOf(0);
  const rows = Array.from({ length: top - heightOf(thin.rows.length - 1) + pen.size }, () =>
    Array.from({ length: span + pen.size }, () => false),
  );
  for (const [[fromX, fromY], [toX, toY]] of strokesOf(thin)) {
    const [x, y] = [columnOf(fromX), top - heightOf(fromY)];
    const [dx, dy] = [columnOf(toX) - x, top - heightOf(toY) - y];
    const steps = Math.max(Math.abs(dx), Math.abs(dy), 1);
    for (let step = 0; step <= steps; step++) {
      const left = x + Math.sign(dx) * Math.round((Math.abs(dx) * step) / steps);
      const upper = y + Math.round((dy * step) / steps);
      for (const row of rows.slice(upper, upper + pen.size)) row.fill(true, left, left + pen.size);
    }
  }
  return { advance: span + pen.size, left: 0, top, rows };
}
