// A pixel-art filter, after the rule of Hyllian's xBR: where an edge runs slantwise past a pixel,
// that corner is cut off and takes its neighbour's colour. Level edges and lone dots stay as they are.
import type { Size } from '../base/geometry';
import { blueOf, greenOf, mixOpaque, redOf, type Colour } from './colour';
import { cutsAt, SLOPE, type Cut } from './corner-cuts';

/** The rule looks this far from a pixel. */
const REACH = 2;
/** Colours that are nearer than this count as one. Black and white are 2,040 apart. */
const ALIKE = 96;

interface Corner {
  /** The steps in the padded picture to the two pixels that meet at it. */
  across: number;
  down: number;
  cuts: Cut[];
}

function distance(a: Colour, b: Colour): number {
  return (
    2 * Math.abs(redOf(a) - redOf(b)) +
    5 * Math.abs(greenOf(a) - greenOf(b)) +
    Math.abs(blueOf(a) - blueOf(b))
  );
}

const apart = (pixels: Int32Array, a: number, b: number) =>
  distance(pixels[a] ?? 0, pixels[b] ?? 0);

const differ = (pixels: Int32Array, a: number, b: number) => apart(pixels, a, b) >= ALIKE;

/** How much the colours change along a diagonal from `at`, and along those beside it. */
function changeAlong(pixels: Int32Array, at: number, across: number, down: number): number {
  const step = across + down;
  const [beside, below] = [at + across, at + down];
  return (
    4 * apart(pixels, at, at + step) +
    apart(pixels, beside, beside + step) +
    apart(pixels, beside, beside - step) +
    apart(pixels, below, below + step) +
    apart(pixels, below, below - step)
  );
}

/** The corner of a box is meant to be square. */
function isSquare(pixels: Int32Array, at: number, { across, down }: Corner): boolean {
  if (!differ(pixels, at, at - across + down) || !differ(pixels, at, at + across - down)) {
    return false;
  }
  if (differ(pixels, at + across, at - down) && differ(pixels, at + down, at - across))
    return false;
  const far = at + across + down;
  return (
    differ(pixels, at, far) ||
    !differ(pixels, at + across, far + across) ||
    !differ(pixels, at + down, far + down)
  );
}

function slopeAt(pixels: Int32Array, at: number, { across, down }: Corner): number {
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

/** Enlarges opaque pictures of one size by a whole number. It works only on the rows that change. */
export class Smoother {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array<ArrayBuffer>;
  /** The last picture, with its edges repeated all round so that no look-up falls outside. */
  private readonly padded: Int32Array;
  private readonly stride: number;
  private readonly corners: Record<`${'top' | 'bottom'}${'Left' | 'Right'}`, Corner>;

  constructor(
    private readonly from: Size,
    private readonly zoom: number,
  ) {
    this.width = from.width * zoom;
    this.height = from.height * zoom;
    this.pixels = new Int32Array(this.width * this.height);
    this.stride = from.width + 2 * REACH;
    this.padded = new Int32Array(this.stride * (from.height + 2 * REACH));
    const corner = (dx: number, dy: number) => ({
      across: dx,
      down: dy * this.stride,
      cuts: cutsAt(dx, dy, zoom, this.width),
    });
    this.corners = {
      topLeft: corner(-1, -1),
      topRight: corner(1, -1),
      bottomLeft: corner(-1, 1),
      bottomRight: corner(1, 1),
    };
  }

  /** Brings `pixels` up to date with a picture. */
  enlarge(picture: Int32Array): void {
    const isStale = this.take(picture);
    for (let y = 0; y < this.from.height; y++) {
      if (isStale[y]) this.fillRow(y);
      if (y > 0 && (isStale[y - 1] || isStale[y])) this.cutBetween(y - 1, isStale);
    }
  }

  /** Returns which rows must be made again. */
  private take(picture: Int32Array): Uint8Array {
    const { padded, stride } = this;
    const { width, height } = this.from;
    const isStale = new Uint8Array(height);
    for (let y = -REACH; y < height + REACH; y++) {
      const source = Math.max(0, Math.min(height - 1, y)) * width;
      const start = (y + REACH) * stride + REACH;
      let same = 0;
      while (same < width && padded[start + same] === picture[source + same]) same++;
      if (same === width) continue;
      padded.set(picture.subarray(source, source + width), start);
      padded.fill(picture[source] ?? 0, start - REACH, start);
      padded.fill(picture[source + width - 1] ?? 0, start + width, start + width + REACH);
      isStale.fill(1, Math.max(0, y - REACH), y + REACH + 1);
    }
    return isStale;
  }

  private fillRow(y: number): void {
    const { pixels, padded, zoom, width } = this;
    const start = y * zoom * width;
    let at = (y + REACH) * this.stride + REACH;
    for (let to = start; to < start + width; at++) {
      const colour = padded[at] ?? 0;
      for (let part = 0; part < zoom; part++) pixels[to++] = colour;
    }
    for (let row = 1; row < zoom; row++)
      pixels.copyWithin(start + row * width, start, start + width);
  }

  /** Where four pixels of row `y` and the next meet, an edge follows the diagonal that changes less. */
  private cutBetween(y: number, isStale: Uint8Array): void {
    const { padded, stride, zoom, corners } = this;
    const [isUpperStale, isLowerStale] = [isStale[y], isStale[y + 1]];
    const rowStep = zoom * this.width;
    for (let x = 0; x < this.from.width - 1; x++) {
      const at = (y + REACH) * stride + REACH + x;
      const below = at + stride;
      if (padded[at] === padded[at + 1] && padded[below] === padded[below + 1]) continue;
      if (padded[at] === padded[below] && padded[at + 1] === padded[below + 1]) continue;

      const to = y * rowStep + x * zoom;
      const falling = changeAlong(padded, at, 1, stride);
      const rising = changeAlong(padded, below, 1, -stride);
      if (rising < falling) {
        if (isUpperStale) this.cut(at, to, corners.bottomRight);
        if (isLowerStale) this.cut(below + 1, to + rowStep + zoom, corners.topLeft);
      } else if (falling < rising) {
        if (isUpperStale) this.cut(at + 1, to + zoom, corners.bottomLeft);
        if (isLowerStale) this.cut(below, to + rowStep, corners.topRight);
      }
    }
  }

  private cut(at: number, to: number, corner: Corner): void {
    const { padded, pixels } = this;
    const toBeside = apart(padded, at, at + corner.across);
    const toBelow = apart(padded, at, at + corner.down);
    if (toBeside === 0 || toBelow === 0 || isSquare(padded, at, corner)) return;
    const colour = padded[at + (toBeside <= toBelow ? corner.across : corner.down)] ?? 0;
    for (const { offset, weight } of corner.cuts[slopeAt(padded, at, corner)] ?? []) {
      pixels[to + offset] = mixOpaque(pixels[to + offset] ?? 0, colour, weight);
    }
  }
}
