import type { Glyph } from 'fontkit';

type Point = [x: number, y: number];

/** Rows of pixels from the top, and where the first one lies: `top` is rows above the baseline. */
export interface Bitmap {
  advance: number;
  left: number;
  top: number;
  rows: boolean[][];
}

/** Pixel fonts have straight edges only, so a contour is the end points of its commands. */
function contoursOf(glyph: Glyph): Point[][] {
  const contours: Point[][] = [];
  for (const { command, args } of glyph.path.commands) {
    if (command === 'moveTo') contours.push([]);
    const [x, y] = args.slice(-2);
    if (x !== undefined && y !== undefined) contours.at(-1)?.push([x, y]);
  }
  return contours;
}

/** The non-zero winding rule, as TrueType fills. */
function isInside(contours: Point[][], x: number, y: number): boolean {
  let winding = 0;
  for (const contour of contours) {
    contour.forEach(([fromX, fromY], index) => {
      const [toX, toY] = contour[(index + 1) % contour.length] ?? [fromX, fromY];
      if (fromY > y === toY > y) return;
      const crossingX = fromX + ((y - fromY) * (toX - fromX)) / (toY - fromY);
      if (x < crossingX) winding += Math.sign(toY - fromY);
    });
  }
  return winding !== 0;
}

/** Tests each pixel's centre against the outline. `unit` is font units to the pixel. */
export function rasterise(glyph: Glyph, unit: number): Bitmap {
  const contours = contoursOf(glyph);
  const toPixels = (units: number) => Math.round(units / unit);
  const advance = toPixels(glyph.advanceWidth);
  if (contours.length === 0) return { advance, left: 0, top: 0, rows: [] };

  const { minX, maxX, minY, maxY } = glyph.bbox;
  const left = toPixels(minX);
  const top = toPixels(maxY);
  const rows = Array.from({ length: top - toPixels(minY) }, (_row, y) =>
    Array.from({ length: toPixels(maxX) - left }, (_pixel, x) =>
      isInside(contours, (left + x + 0.5) * unit, (top - y - 0.5) * unit),
    ),
  );
  return { advance, left, top, rows };
}

/** A number for each row, with the leftmost pixel lowest. */
export function masksOf({ rows }: Bitmap): number[] {
  return rows.map((row) => row.reduce((mask, isInk, x) => mask | (Number(isInk) << x), 0));
}

/** Takes the slash out of a zero, which at this size makes it look like an eight. */
export function hollow(bitmap: Bitmap): Bitmap {
  const isInner = (index: number, length: number) => index > 0 && index < length - 1;
  const rows = bitmap.rows.map((row, y) =>
    row.map((isInk, x) => isInk && !(isInner(x, row.length) && isInner(y, bitmap.rows.length))),
  );
  return { ...bitmap, rows };
}

/** Thickens strokes to two pixels, and widens the glyph so that no counter of `counterRows` fills in. */
export function embolden(bitmap: Bitmap, counterRows = 3): Bitmap {
  const width = bitmap.rows[0]?.length ?? 0;
  if (width === 0) return bitmap;
  const hasThinGap = (x: number) =>
    bitmap.rows.filter((row) => row[x - 1] && !row[x] && row[x + 1]).length >= counterRows;
  const columns = Array.from({ length: width }, (_column, x) =>
    hasThinGap(x) ? [x, x] : [x],
  ).flat();
  const rows = bitmap.rows.map((row) => {
    const widened = [...columns.map((x) => row[x] === true), false];
    return widened.map((isInk, x) => isInk || widened[x - 1] === true);
  });
  return { ...bitmap, rows, advance: bitmap.advance + columns.length - width + 1 };
}
