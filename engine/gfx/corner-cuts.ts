// The shapes that the smooth filter cuts off a pixel's corners.

/** An edge may be both shallow and steep at a corner, so these add up. With neither it is at 45°. */
export const SLOPE = { shallow: 1, steep: 2 };
const SLOPES = [0, SLOPE.shallow, SLOPE.steep, SLOPE.shallow + SLOPE.steep];

/** Along each side of an enlarged pixel's parts, to find how much of each is cut. */
const SAMPLES = 8;

/** The parts of an enlarged pixel that a cut reaches, and its share of each in 256ths. */
export type Cut = readonly { offset: number; weight: number }[];

/** How far a point of a unit square lies past the line that cuts off its corner at (1, 1). */
function depthOf(slope: number, x: number, y: number): number {
  if (slope === 0) return x + y - 1.5;
  const shallow = slope & SLOPE.shallow ? y + x / 2 - 1 : -1;
  const steep = slope & SLOPE.steep ? x + y / 2 - 1 : -1;
  return Math.max(shallow, steep);
}

function weightOf(slope: number, column: number, row: number, zoom: number): number {
  let covered = 0;
  for (let sample = 0; sample < SAMPLES ** 2; sample++) {
    const x = column + ((sample % SAMPLES) + 0.5) / SAMPLES;
    const y = row + (Math.floor(sample / SAMPLES) + 0.5) / SAMPLES;
    const depth = depthOf(slope, x / zoom, y / zoom);
    // A sample on the line is half covered.
    covered += Math.abs(depth) < 1e-9 ? 0.5 : Number(depth > 0);
  }
  return Math.round((256 * covered) / SAMPLES ** 2);
}

/** The cut for each slope at the corner that lies `dx` and `dy` (each 1 or -1) from the middle. */
export function cutsAt(dx: number, dy: number, zoom: number, stride: number): Cut[] {
  const turned = (at: number, way: number) => (way > 0 ? at : zoom - 1 - at);
  return SLOPES.map((slope) =>
    Array.from({ length: zoom ** 2 }, (_, part) => {
      const [column, row] = [part % zoom, Math.floor(part / zoom)];
      const offset = turned(row, dy) * stride + turned(column, dx);
      return { offset, weight: weightOf(slope, column, row, zoom) };
    }).filter(({ weight }) => weight > 0),
  );
}
