import type { ScreenSpec } from '../../common/skin';
import type { Size } from '../base/geometry';

/** What a screen is composed for: black and white, or colour about 128, 208 or at least 320 high. */
export type SizeClass = 'mono' | 'small' | 'medium' | 'large';

interface Composition extends Size {
  size: SizeClass;
  /** Set where the proportions are far from those of the rest of its class. */
  shape?: 'wide' | 'tall';
}

const MONO: Composition = { width: 96, height: 65, size: 'mono' };

/** The sizes that every game is laid out and tested for, the most detailed first. */
const IN_COLOUR: readonly Composition[] = [
  { width: 360, height: 640, size: 'large', shape: 'tall' },
  { width: 240, height: 320, size: 'large' },
  { width: 320, height: 240, size: 'medium', shape: 'wide' },
  { width: 176, height: 208, size: 'medium' },
  { width: 128, height: 160, size: 'small' },
  { width: 130, height: 130, size: 'small' },
  { width: 128, height: 128, size: 'small' },
];

/** The largest whole number by which a picture can be enlarged and still fit. */
export function enlargementOf(picture: Size, lcd: Size): number {
  return Math.floor(Math.min(lcd.width / picture.width, lcd.height / picture.height));
}

/** A player's own handset may have any LCD. It shows the composition that, enlarged, covers most of it. */
export function compositionFor(lcd: ScreenSpec): Composition {
  const coverOf = (picture: Size) =>
    picture.width * picture.height * enlargementOf(picture, lcd) ** 2;
  const fitting = lcd.depth === 1 ? [] : IN_COLOUR.filter((picture) => coverOf(picture) > 0);
  return fitting.toSorted((a, b) => coverOf(b) - coverOf(a))[0] ?? MONO;
}
