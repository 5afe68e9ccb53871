import { FONTS } from '../gfx/font';
import { FONT_NAMES, type FontName } from '../gfx/font-names';
import { IDEOGRAPHS } from '../gfx/ideographs';
import { FACES } from './midp/graphics/text/face';
import { isLetter, VARIANT } from './midp/graphics/text/glyph';

const LAST_CODE = 0xffff;

const LETTERS: Record<FontName, readonly [size: keyof typeof FACES, variant: number]> = {
  plain5: [8, VARIANT.plain],
  plain7: [10, VARIANT.plain],
  bold7: [10, VARIANT.bold],
  plain9: [12, VARIANT.plain],
  bold10: [12, VARIANT.bold],
  bold15: [16, VARIANT.bold],
  bold20: [16, VARIANT.bold],
};

/** Lets the phone's own fonts show a game's name and words in Greek, Cyrillic or Chinese. */
export function lendGlyphs(): void {
  for (const name of FONT_NAMES) {
    const [size, variant] = LETTERS[name];
    const ideographs = IDEOGRAPHS[name];
    FONTS[name].lender = (character) => {
      const code = character.codePointAt(0) ?? 0;
      if (code > LAST_CODE || !FACES[size].has(code)) return undefined;
      if (isLetter(code)) return FACES[size].glyphOf(code, variant);
      return ideographs.adapt(FACES[ideographs.em].glyphOf(code, VARIANT.plain));
    };
  }
}
