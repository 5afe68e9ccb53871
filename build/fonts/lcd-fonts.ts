// The phone's own fonts, in any script. They are named for the height of their capitals, since
// the licence reserves some of the original names.
import type { FontSupplement, PackedGlyph } from '../../common/language/pack';
import type { Glyph } from '../../engine/gfx/font';
import type { FontName } from '../../engine/gfx/font-names';
import { IDEOGRAPHS } from '../../engine/gfx/ideographs';
import { isLetter } from '../../engine/java/midp/graphics/text/glyph';
import { BOLD_LETTERS, latinTwinOf, ROOMY_LETTERS } from './cyrillic';
import { ideographOf, JAVA_FACES } from './java-faces';
import {
  FUSION_10,
  FUSION_12,
  isFusion,
  JERSEY_10,
  JERSEY_15,
  JERSEY_20,
  readGlyph,
  TINY,
  type Original,
} from './originals';
import { embolden, hollow, masksOf, type Bitmap } from './rasterise';
import { restroke, type Pen } from './restroke';
import { widthOf } from './shrink';
import { star, STAR } from './star';

interface Source {
  original: Original;
  space: number;
  isEmboldened?: true;
  /** Draws the letters that the original lacks, as heavily as its own. */
  pen?: Pen;
}

export const LCD_FONTS: Record<FontName, Source> = {
  plain5: { original: TINY, space: 2 },
  plain7: { original: FUSION_10, space: 3 },
  bold7: { original: FUSION_10, space: 3, isEmboldened: true },
  plain9: { original: FUSION_12, space: 4 },
  bold10: { original: JERSEY_10, space: 4, pen: { size: 2, pitch: 1.25 } },
  bold15: { original: JERSEY_15, space: 6, pen: { size: 3, pitch: 1.75 } },
  bold20: { original: JERSEY_20, space: 8, pen: { size: 4, pitch: 2.25 } },
};

/** Whose letters a pen traces. */
export const PATTERN = FUSION_10;

const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
export const BASIC_CHARACTERS = [...PRINTABLE_ASCII, '×', '·', STAR];
const DIGITS = BASIC_CHARACTERS.filter((character) => /\d/.test(character));

/** Bold would close their narrowest gaps. */
const FINE_LETTERS = 'ЁёÜü«»';

const codeOf = (character: string) => character.codePointAt(0) ?? 0;

/** One clear column after the ink, whatever width a face made for CJK text gives the glyph. */
function setTight(bitmap: Bitmap): Bitmap {
  return { ...bitmap, left: 0, advance: widthOf(bitmap) + 1 };
}

function traced(character: string, { original, pen }: Source): Bitmap | undefined {
  const thin = ROOMY_LETTERS[character] ?? readGlyph(PATTERN, codeOf(character));
  const model = readGlyph(original, codeOf('H'));
  if (!pen || !thin || !model) return undefined;
  const isSmall = character === character.toLowerCase();
  const heights = {
    from: isSmall ? PATTERN.small : PATTERN.capital,
    to: isSmall ? original.small : original.capital,
  };
  const letter = restroke(thin, heights, pen);
  return { ...letter, left: model.left, advance: widthOf(letter) + model.advance - widthOf(model) };
}

/** On the baseline, where a face made for CJK text has it in the middle. */
function ellipsis(source: Source): Bitmap | undefined {
  const dot = letterOf('.', source);
  if (!dot) return undefined;
  const rows = dot.rows.map((row) => [...row, false, ...row, false, ...row]);
  return setTight({ ...dot, rows });
}

function letterOf(character: string, source: Source): Bitmap | undefined {
  const { original, space, isEmboldened } = source;
  if (character === STAR) return star(original.capital);
  if (/\s/.test(character)) return { advance: space, left: 0, top: 0, rows: [] };
  if (character === '…') return ellipsis(source);
  const drawing = isEmboldened && BOLD_LETTERS[character];
  if (drawing) return setTight(drawing);
  const plain = readGlyph(original, codeOf(latinTwinOf(character) ?? character));
  if (!plain) return traced(character, source);
  if (!isFusion(original)) return plain;
  const clear = character === '0' ? hollow(plain) : plain;
  return setTight(
    isEmboldened ? embolden(clear, FINE_LETTERS.includes(character) ? 1 : undefined) : clear,
  );
}

function glyphOf(character: string, name: FontName): Glyph {
  const asGlyph = (bitmap: Bitmap) => ({ ...bitmap, rows: masksOf(bitmap) });
  const isWide = !isLetter(codeOf(character)) && character !== STAR;
  const letter = isWide ? undefined : letterOf(character, LCD_FONTS[name]);
  if (letter) return asGlyph(letter);
  const style = IDEOGRAPHS[name];
  const ideograph = ideographOf(codeOf(character), JAVA_FACES[`java${style.em}`]);
  if (!ideograph) throw new Error(`No font has "${character}".`);
  return style.adapt(asGlyph(ideograph));
}

function packedGlyphs(characters: readonly string[], name: FontName): Record<string, PackedGlyph> {
  return Object.fromEntries(
    characters.map((character) => {
      const { advance, left, top, rows } = glyphOf(character, name);
      return [character, [advance, left, top, ...rows]];
    }),
  );
}

function descentOf(name: FontName): number {
  const { top, rows } = glyphOf('g', name);
  return [...rows].length - top;
}

/** `spare` are characters that it must show in any language. */
export function bakeFont(name: FontName, spare: readonly string[]) {
  // Digits share one width, so that a running clock does not jiggle.
  const digitAdvance = Math.max(...DIGITS.map((digit) => glyphOf(digit, name).advance));
  const glyphs = BASIC_CHARACTERS.map((character) => {
    const { advance, left, top, rows } = glyphOf(character, name);
    const padding = DIGITS.includes(character) ? digitAdvance - advance : 0;
    const glyph = { advance: advance + padding, left: left + (padding >> 1), top, rows };
    return [character, glyph] as const;
  });
  return {
    capHeight: glyphOf('H', name).top,
    descent: descentOf(name),
    glyphs: Object.fromEntries(glyphs),
    spare: packedGlyphs(spare, name),
  };
}

/** Keeps a row clear between ideographs, and a small letter's accent out of the line above. */
function lineHeightFor(character: string, name: FontName): number {
  const { top, rows } = glyphOf(character, name);
  if (/\p{Ideographic}/u.test(character)) return [...rows].length + 1;
  return /\p{Lowercase}/u.test(character) ? top + descentOf(name) : 0;
}

export function bakeSupplement(name: FontName, characters: readonly string[]): FontSupplement {
  const heights = characters.map((character) => lineHeightFor(character, name));
  return { glyphs: packedGlyphs(characters, name), leastLineHeight: Math.max(0, ...heights) };
}
