// A pixel-art filter: where an edge runs slantwise past a pixel,
// that corner is cut off and takes its neighbour's colour. Level edges and lone dots stay as they are.
import type { Size } from '../base/geometry';
import { mixOpaque } from './colour';
import { cutsAt, type Cut } from './corner-cuts';
import { apart, changeAround, isSquare, slopeAt, type Corner } from './edge-rule';

/** The rule looks this far from a pixel. */
const REACH = 2;
/** A cut between colours that are nearer than this would not be seen. */
const FAINT = 32;

type CutCorner = Corner & { cuts: Cut[] };

/** Enlarges opaque pictures of one size by a whole number. It works only on the rows that change. */
export class Smoother {
  readonly width: number;
  readonly height: number;
  readonly pixels: Int32Array<ArrayBuffer>;
  /** The last picture, with its edges repeated all round so that no look-up falls outside. */
  private readonly padded: Int32Array;
  /** For the 2×2 block that each padded pixel begins: the distance across each diagonal. */
  private readonly falling: Int32Array;
  private readonly rising: Int32Array;
  private readonly stride: number;
  private readonly corners: Record<`${'top' | 'bottom'}${'Left' | 'Right'}`, CutCorner>;

  constructor(
    private readonly from: Size,
    private readonly zoom: number,
  ) {
    this.width = from.width * zoom;
    this.height = from.height * zoom;
    this.pixels = new Int32Array(this.width * this.height);
    this.stride = from.width + 2 * REACH;
    this.padded = new Int32Array(this.stride * (from.height + 2 * REACH));
    this.falling = new Int32Array(this.padded.length);
    this.rising = new Int32Array(this.padded.length);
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
    const isChanged = new Uint8Array(height + 2 * REACH);
    for (let y = -REACH; y < height + REACH; y++) {
      const source = Math.max(0, Math.min(height - 1, y)) * width;
      const start = (y + REACH) * stride + REACH;
      let same = 0;
      while (same < width && padded[start + same] === picture[source + same]) same++;
      if (same === width) continue;
      padded.set(picture.subarray(source, source + width), start);
      padded.fill(picture[source] ?? 0, start - REACH, start);
      padded.fill(picture[source + width - 1] ?? 0, start + width, start + width + REACH);
      isChanged[y + REACH] = 1;
      isStale.fill(1, Math.max(0, y - REACH), y + REACH + 1);
    }
    for (let row = 0; row < isChanged.length - 1; row++) {
      if (isChanged[row] || isChanged[row + 1]) this.measureDiagonals(row * stride);
    }
    return isStale;
  }

  private measureDiagonals(start: number): void {
    const { padded, stride, falling, rising } = this;
    for (let at = start; at < start + stride - 1; at++) {
      falling[at] = apart(padded, at, at + stride + 1);
      rising[at] = apart(padded, at + stride, at + 1);
    }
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
      const falling = changeAround(this.falling, at, stride);
      const rising = changeAround(this.rising, at, stride);
      if (rising < falling) {
        if (isUpperStale) this.cut(at, to, corners.bottomRight);
        if (isLowerStale) this.cut(below + 1, to + rowStep + zoom, corners.topLeft);
      } else if (falling < rising) {
        if (isUpperStale) this.cut(at + 1, to + zoom, corners.bottomLeft);
        if (isLowerStale) this.cut(below, to + rowStep, corners.topRight);
      }
    }
  }

  private cut(at: number, to: number, corner: CutCorner): void {
    const { padded, pixels } = this;
    const toBeside = apart(padded, at, at + corner.across);
    const toBelow = apart(padded, at, at + corner.down);
    if (Math.min(toBeside, toBelow) < FAINT || isSquare(padded, at, corner)) return;
    const colour = padded[at + (toBeside <= toBelow ? corner.across : corner.down)] ?? 0;
    for (const { offset, weight } of corner.cuts[slopeAt(padded, at, corner)] ?? []) {
      pixels[to + offset] = mixOpaque(pixels[to + offset] ?? 0, colour, weight);
    }
  }
}
