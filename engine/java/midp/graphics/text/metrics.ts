// Games lay themselves out by their fonts, so these follow the phones that had each size of screen.
import type { Size } from '../../../../base/geometry';
import type { FACES } from './face';

export interface Metrics {
  /** Of a line. */
  height: number;
  /** Rows from the top of a line to its baseline. */
  baseline: number;
  letters: keyof typeof FACES;
  ideographs: keyof typeof FACES;
  /** The side of each of a glyph's pixels. */
  scale: number;
}

export type SizeName = 'small' | 'medium' | 'large';

function line(
  height: number,
  baseline: number,
  letters: Metrics['letters'],
  { ideographs = letters, scale = 1 }: Partial<Metrics> = {},
): Metrics {
  return { height, baseline, letters, ideographs, scale };
}

const DOUBLED = { scale: 2 };

const LARGEST = {
  small: line(19, 15, 16),
  medium: line(22, 17, 10, DOUBLED),
  large: line(26, 21, 12, DOUBLED),
};

/** Each is for screens whose shorter side is under so many pixels. */
const BY_SCREEN = [
  { under: 112, small: line(8, 6, 8), medium: line(9, 8, 10), large: line(12, 10, 12) },
  {
    under: 160,
    small: line(10, 8, 10),
    medium: line(12, 10, 12),
    large: line(14, 12, 16, { ideographs: 12 }),
  },
  { under: 220, small: line(13, 10, 12), medium: line(16, 14, 16), large: line(18, 15, 16) },
  {
    under: 320,
    small: line(16, 14, 16),
    medium: line(19, 15, 16),
    large: line(22, 17, 10, DOUBLED),
  },
];

export function metricsOf({ width, height }: Size, size: SizeName): Metrics {
  return (BY_SCREEN.find(({ under }) => Math.min(width, height) < under) ?? LARGEST)[size];
}
