import { FONTS, type Font } from '../gfx/font';
import { FACES } from './midp/graphics/text/face';
import { isLetter, VARIANT } from './midp/graphics/text/glyph';

const LAST_CODE = 0xffff;

const LOANS: readonly (readonly [Font, keyof typeof FACES, isBold: boolean])[] = [
  [FONTS.plain5, 8, false],
  [FONTS.plain7, 10, false],
  [FONTS.bold7, 10, true],
  [FONTS.plain9, 12, false],
  [FONTS.bold10, 12, true],
  [FONTS.bold15, 16, true],
  [FONTS.bold20, 16, true],
];

/** Lets the phone's own fonts show a game's name and words in Greek, Cyrillic or Chinese. */
export function lendGlyphs(): void {
  for (const [font, size, isBold] of LOANS) {
    font.lender = (character) => {
      const code = character.codePointAt(0) ?? 0;
      if (code > LAST_CODE || !FACES[size].has(code)) return undefined;
      return FACES[size].glyphOf(code, isBold && isLetter(code) ? VARIANT.bold : VARIANT.plain);
    };
  }
}
