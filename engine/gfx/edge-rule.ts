// Which corners the smooth filter cuts, after the published rule of Hyllian's xBR.
import { blueOf, greenOf, redOf, type Colour } from './colour';
import { SLOPE } from './corner-cuts';

/** Colours that are nearer than this count as one. Black and white are 2,040 apart. */
const ALIKE = 96;

/** The steps in a picture from a pixel to the two that meet at one of its corners. */
export interface Corner {
  across: number;
  down: number;
}

function distance(a: Colour, b: Colour): number {
  return (
    2 * Math.abs(redOf(a) - redOf(b)) +
    5 * Math.abs(greenOf(a) - greenOf(b)) +
    Math.abs(blueOf(a) - blueOf(b))
  );
}

export const apart = (pixels: Int32Array, a: number, b: number) =>
  distance(pixels[a] ?? 0, pixels[b] ?? 0);

const differ = (pixels: Int32Array, a: number, b: number) => apart(pixels, a, b) >= ALIKE;

/** How much the colours change along one diagonal of a 2×2 block, and of the blocks beside it. */
export function changeAround(diagonals: Int32Array, at: number, stride: number): number {
  const beside = (diagonals[at - 1] ?? 0) + (diagonals[at + 1] ?? 0);
  const aboveAndBelow = (diagonals[at - stride] ?? 0) + (diagonals[at + stride] ?? 0);
  return 4 * (diagonals[at] ?? 0) + beside + aboveAndBelow;
}

/** The corner of a box is meant to be square. */
export function isSquare(pixels: Int32Array, at: number, { across, down }: Corner): boolean {
  const beside = at + across;
  const below = at + down;
  const far = beside + down;
  const goesOn = !differ(pixels, at, below - across) || !differ(pixels, at, beside - down);
  if (goesOn) return false;
  if (differ(pixels, beside, at - down) && differ(pixels, beside, beside - down)) return false;
  if (differ(pixels, below, at - across) && differ(pixels, below, below - across)) return false;
  return (
    differ(pixels, at, far) ||
    !differ(pixels, beside, far + across) ||
    !differ(pixels, below, far + down)
  );
}

export function slopeAt(pixels: Int32Array, at: number, { across, down }: Corner): number {
  const lowEnd = at - across + down;
  const highEnd = at + across - down;
  const low = apart(pixels, at + across, lowEnd);
  const high = apart(pixels, at + down, highEnd);
  const isShallow =
    2 * low <= high && differ(pixels, at, lowEnd) && differ(pixels, at - across, lowEnd);
  const isSteep =
    2 * high <= low && differ(pixels, at, highEnd) && differ(pixels, at - down, highEnd);
  return (isShallow ? SLOPE.shallow : 0) + (isSteep ? SLOPE.steep : 0);
}
