import type { IImage, ISize } from 'image-size/types/interface';
import { JPG } from 'image-size/types/jpg';
import { PNG } from 'image-size/types/png';
import { WEBP } from 'image-size/types/webp';
import { phrase } from '../language/words';
import { WordedError } from '../worded-error';
import { MAX_BITMAP_SIDE } from './limits';

const PNG_END = [0, 0, 0, 0, 0x49, 0x45, 0x4e, 0x44, 0xae, 0x42, 0x60, 0x82];
const JPEG_END = [0xff, 0xd9];
/** "RIFF", then the length of all that follows this header. */
const RIFF_HEADER = { lengthAt: 4, bytes: 8 };
/** The EXIF orientations that lay a picture on its side, which a browser obeys. */
const QUARTER_TURNS = new Set([5, 6, 7, 8]);

export interface BitmapFormat {
  name: string;
  type: string;
  extension: RegExp;
  header: IImage;
  isWhole: (file: Uint8Array) => boolean;
}

/** From the back, where it nearly always is. */
function holds(file: Uint8Array, mark: readonly number[]): boolean {
  for (let at = file.length - mark.length; at >= 0; at--)
    if (file[at] === mark[0] && mark.every((byte, place) => file[at + place] === byte)) return true;
  return false;
}

const FORMATS: readonly BitmapFormat[] = [
  {
    name: 'PNG',
    type: 'image/png',
    extension: /\.png$/i,
    header: PNG,
    isWhole: (file) => holds(file, PNG_END),
  },
  {
    name: 'JPEG',
    type: 'image/jpeg',
    extension: /\.jpe?g$/i,
    header: JPG,
    isWhole: (file) => holds(file, JPEG_END),
  },
  {
    name: 'WebP',
    type: 'image/webp',
    extension: /\.webp$/i,
    header: WEBP,
    isWhole: (file) =>
      file.length >=
      RIFF_HEADER.bytes +
        new DataView(file.buffer, file.byteOffset).getUint32(RIFF_HEADER.lengthAt, true),
  },
];

export function bitmapFormatOf(fileName: string): BitmapFormat | undefined {
  return FORMATS.find(({ extension }) => extension.test(fileName));
}

/** The library throws on a header that it cannot follow, in words that are not for a player. */
function unlessThrown<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}

function readHeader(file: Uint8Array, { name, header, isWhole }: BitmapFormat): ISize {
  if (!unlessThrown(() => header.validate(file)))
    throw new WordedError(phrase('It is not a {format}.', { format: name }));
  if (!isWhole(file)) throw new WordedError(phrase('It is cut short.'));
  const size = unlessThrown(() => header.calculate(file));
  if (!size) throw new WordedError(phrase('It is a damaged {format}.', { format: name }));
  return size;
}

/** From the header alone: a small file can unpack to a huge picture. Throws what is wrong with it. */
export function measureBitmap(file: Uint8Array, format: BitmapFormat) {
  const { width, height, orientation = 1 } = readHeader(file, format);
  if (Math.max(width, height) > MAX_BITMAP_SIDE) {
    throw new WordedError(
      phrase('It is {width}×{height} pixels, and no side may be over {most}.', {
        width,
        height,
        most: MAX_BITMAP_SIDE,
      }),
    );
  }
  return QUARTER_TURNS.has(orientation) ? { width: height, height: width } : { width, height };
}
