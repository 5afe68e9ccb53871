// All that the LCD needs to show a language.
import type { Catalogue } from './words';

/** A glyph's advance, its left edge, its rows above the baseline, and then a bit mask for each row. */
export type PackedGlyph = readonly number[];

/** What one of the LCD's fonts lacks of a language's characters. */
export interface FontSupplement {
  glyphs: Record<string, PackedGlyph | undefined>;
  /** For accents and ideographs, which are taller than English letters. */
  leastLineHeight: number;
}

export interface LanguagePack extends Catalogue {
  /** By the name of the font. */
  fonts: Record<string, FontSupplement | undefined>;
}
