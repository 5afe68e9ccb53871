// The outline fonts that the bitmaps are baked from.
import { readFileSync } from 'node:fs';
import { create } from 'fontkit';
import { rasterise, type Bitmap } from './rasterise';

export interface Original {
  family: string;
  subsets: string[];
  /** Font units to the pixel. */
  unit: number;
  /** In pixels: an ideograph's advance, and the heights of `H` and `x`. */
  em: number;
  capital: number;
  small: number;
}

const fusion = (em: number, capital: number, small: number): Original => ({
  family: `fusion-pixel-${em}px-proportional-sc`,
  subsets: ['latin'],
  unit: 100,
  em,
  capital,
  small,
});

const jersey = (capital: number, small: number, unit: number): Original => ({
  family: `jersey-${capital}`,
  subsets: ['latin', 'latin-ext'],
  unit,
  em: capital,
  capital,
  small,
});

export const TINY: Original = {
  family: 'tiny5',
  subsets: ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'greek'],
  unit: 128,
  em: 8,
  capital: 5,
  small: 4,
};
export const FUSION_8 = fusion(8, 6, 4);
export const FUSION_10 = fusion(10, 7, 5);
export const FUSION_12 = fusion(12, 9, 6);
export const JERSEY_10 = jersey(10, 8, 75);
export const JERSEY_15 = jersey(15, 11, 50);
export const JERSEY_20 = jersey(20, 15, 38);
export const UNIFONT: Original = {
  family: 'unifont',
  subsets: ['latin'],
  unit: 64,
  em: 16,
  capital: 10,
  small: 8,
};

export const isFusion = ({ family }: Original) => family.startsWith('fusion');

export function packageFile(family: string, file: string): Buffer {
  return readFileSync(`node_modules/@fontsource/${family}/${file}`);
}

function open({ family, subsets }: Original) {
  return subsets.map((subset) => {
    const font = create(packageFile(family, `files/${family}-${subset}-400-normal.woff`));
    if (!('glyphForCodePoint' in font)) throw new Error(`${family} is a collection, not a font.`);
    return font;
  });
}

const opened = new Map<Original, ReturnType<typeof open>>();

export function readGlyph(original: Original, code: number): Bitmap | undefined {
  const fonts = opened.get(original) ?? open(original);
  opened.set(original, fonts);
  const font = fonts.find((subset) => subset.hasGlyphForCodePoint(code));
  return font && rasterise(font.glyphForCodePoint(code), original.unit);
}
