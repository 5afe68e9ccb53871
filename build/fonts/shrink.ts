// Makes a glyph smaller by merging the neighbouring rows, or columns, that differ least.
import type { Bitmap } from './rasterise';

type Lines = boolean[][];

export const widthOf = ({ rows }: Bitmap) => rows[0]?.length ?? 0;

const turned = (lines: Lines): Lines =>
  (lines[0] ?? []).map((_, place) => lines.map((line) => line[place] === true));

/** Closing the gap between two strokes does far more harm than moving a pixel. */
const COST_OF_CLOSING = 4;

function costOfMerging(lines: Lines, at: number): number {
  const [before, first = [], second = [], after] = [-1, 0, 1, 2].map((by) => lines[at + by]);
  return first.reduce((cost, isInk, place) => {
    if (isInk === second[place]) return cost;
    const beyondGap = isInk ? after : before;
    return cost + (beyondGap?.[place] ? COST_OF_CLOSING : 1);
  }, 0);
}

function merged(lines: Lines, count: number): Lines {
  if (lines.length <= Math.max(1, count)) return lines;
  const costs = lines.slice(1).map((_, at) => costOfMerging(lines, at));
  const at = costs.indexOf(Math.min(...costs));
  const line = (lines[at] ?? []).map((isInk, place) => isInk || lines[at + 1]?.[place] === true);
  return merged([...lines.slice(0, at), line, ...lines.slice(at + 2)], count);
}

/** Its left half, and that again on the right. */
const mirrored = (row: boolean[]) =>
  row.map((_, x) => row[Math.min(x, row.length - 1 - x)] === true);

export function shrink(bitmap: Bitmap, width: number, height = bitmap.rows.length): Bitmap {
  const rows = turned(merged(turned(merged(bitmap.rows, height)), width));
  const isSymmetric = bitmap.rows.every((row) => row.join() === row.toReversed().join());
  return { ...bitmap, rows: isSymmetric ? rows.map(mirrored) : rows };
}
