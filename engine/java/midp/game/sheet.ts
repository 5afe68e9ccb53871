import { rect, type Rect } from '../../../base/geometry';
import { fail } from '../../vm/errors';
import type { Image } from '../graphics/image';

/** An image cut into equal cells, which are numbered from 0 along its rows. */
export interface Sheet {
  image: Image;
  /** Of a cell. */
  width: number;
  height: number;
  count: number;
}

export function sheetOf(image: Image, width: number, height: number): Sheet {
  if (width < 1 || height < 1 || image.width % width !== 0 || image.height % height !== 0)
    fail('IllegalArgumentException', `The image cannot be cut into cells of ${width}x${height}`);
  return { image, width, height, count: (image.width / width) * (image.height / height) };
}

export function cellOf({ image, width, height }: Sheet, index: number): Rect {
  const columns = image.width / width;
  return rect((index % columns) * width, Math.floor(index / columns) * height, width, height);
}
