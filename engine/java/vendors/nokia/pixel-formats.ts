// The layouts of pixels in a program's arrays, by Nokia's numbers for them.
import { alphaOf, blueOf, greenOf, redOf, rgba, type Colour } from '../../../gfx/colour';
import { fail } from '../../vm/errors';

export const FORMAT = {
  TYPE_BYTE_1_GRAY: 1,
  TYPE_BYTE_1_GRAY_VERTICAL: -1,
  TYPE_BYTE_2_GRAY: 2,
  TYPE_BYTE_4_GRAY: 4,
  TYPE_BYTE_8_GRAY: 8,
  TYPE_BYTE_332_RGB: 332,
  TYPE_USHORT_4444_ARGB: 4444,
  TYPE_USHORT_444_RGB: 444,
  TYPE_USHORT_555_RGB: 555,
  TYPE_USHORT_1555_ARGB: 1555,
  TYPE_USHORT_565_RGB: 565,
  TYPE_INT_888_RGB: 888,
  TYPE_INT_8888_ARGB: 8888,
};

const FULL = 255;

export type PixelData = Int8Array | Int16Array | Int32Array;

export interface PixelFormat {
  /** Of the room that one pixel takes. */
  bits: number;
  colourOf(value: number): Colour;
  valueOf(colour: Colour): number;
}

export const widened = (value: number, bits: number) =>
  Math.round(((value & (2 ** bits - 1)) * FULL) / (2 ** bits - 1));

function channels(
  bits: number,
  alpha: number,
  red: number,
  green: number,
  blue: number,
): PixelFormat {
  const [greenAt, redAt, alphaAt] = [blue, blue + green, blue + green + red];
  return {
    bits,
    colourOf: (value) =>
      rgba(
        widened(value >> redAt, red),
        widened(value >> greenAt, green),
        widened(value, blue),
        alpha > 0 ? widened(value >> alphaAt, alpha) : FULL,
      ),
    valueOf: (colour) =>
      ((alphaOf(colour) >> (8 - alpha)) << alphaAt) |
      ((redOf(colour) >> (8 - red)) << redAt) |
      ((greenOf(colour) >> (8 - green)) << greenAt) |
      (blueOf(colour) >> (8 - blue)),
  };
}

/** A single bit is ink. More are brightness. */
function grey(bits: number): PixelFormat {
  const flip = bits === 1 ? 1 : 0;
  return {
    bits,
    colourOf(value) {
      const level = widened(value ^ flip, bits);
      return rgba(level, level, level);
    },
    valueOf: (colour) =>
      ((2 * redOf(colour) + 5 * greenOf(colour) + blueOf(colour)) >> (11 - bits)) ^ flip,
  };
}

const FORMATS = new Map([
  [FORMAT.TYPE_BYTE_1_GRAY, grey(1)],
  [FORMAT.TYPE_BYTE_1_GRAY_VERTICAL, grey(1)],
  [FORMAT.TYPE_BYTE_2_GRAY, grey(2)],
  [FORMAT.TYPE_BYTE_4_GRAY, grey(4)],
  [FORMAT.TYPE_BYTE_8_GRAY, grey(8)],
  [FORMAT.TYPE_BYTE_332_RGB, channels(8, 0, 3, 3, 2)],
  [FORMAT.TYPE_USHORT_4444_ARGB, channels(16, 4, 4, 4, 4)],
  [FORMAT.TYPE_USHORT_444_RGB, channels(16, 0, 4, 4, 4)],
  [FORMAT.TYPE_USHORT_555_RGB, channels(16, 0, 5, 5, 5)],
  [FORMAT.TYPE_USHORT_1555_ARGB, channels(16, 1, 5, 5, 5)],
  [FORMAT.TYPE_USHORT_565_RGB, channels(16, 0, 5, 6, 5)],
  [FORMAT.TYPE_INT_888_RGB, channels(32, 0, 8, 8, 8)],
  [FORMAT.TYPE_INT_8888_ARGB, channels(32, 8, 8, 8, 8)],
]);

/** Throws unless it is one for such an array. */
export function pixelFormat(
  number: number,
  { BYTES_PER_ELEMENT }: Pick<PixelData, 'BYTES_PER_ELEMENT'>,
): PixelFormat {
  const format = FORMATS.get(number);
  if (format && Math.ceil(format.bits / 8) === BYTES_PER_ELEMENT) return format;
  return fail('IllegalArgumentException', `No such format of pixels: ${number}`);
}

/** Rows of pixels in an array, which may have several in each byte. Places are counted in pixels. */
export class PixelRows {
  private readonly bits: number;
  private readonly isVertical: boolean;

  constructor(
    private readonly data: PixelData,
    format: number,
    private readonly offset: number,
    private readonly stride: number,
  ) {
    this.bits = pixelFormat(format, data).bits;
    this.isVertical = format === FORMAT.TYPE_BYTE_1_GRAY_VERTICAL;
  }

  get(x: number, y: number): number {
    const element = this.data[this.indexOf(x, y)] ?? fail('ArrayIndexOutOfBoundsException');
    return this.bits < 8 ? (element >> this.shiftOf(x, y)) & (2 ** this.bits - 1) : element;
  }

  set(x: number, y: number, value: number): void {
    const { data, bits } = this;
    const index = this.indexOf(x, y);
    const element = data[index] ?? fail('ArrayIndexOutOfBoundsException');
    const shift = this.shiftOf(x, y);
    data[index] = bits < 8 ? (element & ~((2 ** bits - 1) << shift)) | (value << shift) : value;
  }

  private indexOf(x: number, y: number): number {
    const { offset, stride, bits } = this;
    if (this.isVertical)
      return ((Math.floor(offset / stride) + y) >> 3) * stride + (offset % stride) + x;
    return Math.floor(((offset + y * stride + x) * Math.min(bits, 8)) / 8);
  }

  /** The leftmost pixel of a byte is its highest, and the topmost its lowest. */
  private shiftOf(x: number, y: number): number {
    const { offset, stride, bits } = this;
    if (this.isVertical) return (Math.floor(offset / stride) + y) & 7;
    return 8 - bits - (((offset + y * stride + x) * bits) & 7);
  }
}
