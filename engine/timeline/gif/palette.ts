import { nearestColorIndex, quantize, type Palette } from 'gifenc/dist/gifenc.esm.js';
import { blueOf, greenOf, redOf, type Colour } from '../../gfx/colour';

/** The last of a GIF's 256 colours stands for "as in the frame before". */
export const UNCHANGED = 255;
const UNKNOWN = -1;

/** The colour's 5, 6 and 5 most significant bits, which is as finely as gifenc tells colours apart. */
const binOf = (colour: Colour) =>
  ((redOf(colour) >> 3) << 11) | ((greenOf(colour) >> 2) << 5) | (blueOf(colour) >> 3);

/** One palette for a whole film, so that nothing shimmers and each colour is looked up once. */
export class FilmPalette {
  readonly colours: Palette;
  private readonly used: Palette;
  private readonly indices = new Int16Array(2 ** 16).fill(UNKNOWN);

  constructor(samples: readonly Int32Array[]) {
    const all = new Int32Array(samples.reduce((sum, { length }) => sum + length, 0));
    samples.forEach((sample, index) => all.set(sample, index * sample.length));
    this.used = quantize(new Uint8Array(all.buffer), UNCHANGED);
    this.colours = Array.from({ length: UNCHANGED + 1 }, (_, at) => this.used[at] ?? [0, 0, 0]);
  }

  indexOf(colour: Colour): number {
    const bin = binOf(colour);
    const known = this.indices[bin] ?? UNKNOWN;
    if (known !== UNKNOWN) return known;
    const index = nearestColorIndex(this.used, [redOf(colour), greenOf(colour), blueOf(colour)]);
    this.indices[bin] = index;
    return index;
  }
}
