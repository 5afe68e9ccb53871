export interface Glyph {
  advance: number;
  left: number;
  /** Rows from its first one down to the baseline. */
  top: number;
  /** A bit for each pixel, the leftmost lowest. */
  rows: Uint16Array;
}

/** Flags. Every letter is baked in each combination, and anything else only plain. */
export const VARIANT = { plain: 0, bold: 1, monospace: 2 };

/** Its glyph, a box, stands for any character that has none. */
export const UNKNOWN = 0xfffd;

/** From Roman numerals and arrows on, characters are as wide as ideographs. */
const FIRST_WIDE = 0x2160;

export const isLetter = (code: number) => code < FIRST_WIDE || code === UNKNOWN;
