import bakedBold7 from '../../assets/fonts/bold7.json';
import bakedBold10 from '../../assets/fonts/bold10.json';
import bakedBold15 from '../../assets/fonts/bold15.json';
import bakedBold20 from '../../assets/fonts/bold20.json';
import bakedPlain5 from '../../assets/fonts/plain5.json';
import bakedPlain7 from '../../assets/fonts/plain7.json';
import bakedPlain9 from '../../assets/fonts/plain9.json';
import type { FontSupplement, PackedGlyph } from '../../common/language/pack';
import type { Words } from '../../common/language/words';
import { unbreakablePieces } from '../base/line-breaks';
import type { Colour } from './colour';
import type { FontName } from './font-names';
import type { Surface } from './surface';

export interface Glyph {
  advance: number;
  left: number;
  /** Rows from its first one down to the baseline. */
  top: number;
  /** A bit for each pixel, the leftmost lowest. */
  rows: Iterable<number>;
}

interface BakedFont {
  capHeight: number;
  descent: number;
  glyphs: Record<string, Glyph | undefined> & { '?': Glyph };
  /** For the names of languages. A lender comes first, so that a word is not in two styles. */
  spare: FontSupplement['glyphs'];
}

const DOTS = '...';
/** All but the no-break ones. */
const SPACES = /[^\S\u00a0\u202f]+/g;

function unpacked(packed: PackedGlyph | undefined): Glyph | undefined {
  if (!packed) return undefined;
  const [advance = 0, left = 0, top = 0, ...rows] = packed;
  return { advance, left, top, rows };
}

/** A bitmap font. A line of text is placed by the top of its capitals. */
export class Font {
  readonly capHeight: number;
  /** Has glyphs for other scripts, once the fonts that hold them have been loaded. */
  lender: ((character: string) => Glyph | undefined) | undefined;
  private supplement: FontSupplement | undefined;
  private readonly supplied = new Map<string, Glyph>();

  constructor(
    private readonly baked: BakedFont,
    private readonly smaller?: Font,
  ) {
    this.capHeight = baked.capHeight;
  }

  /** It depends on the language, so it is not to be kept. */
  get lineHeight(): number {
    const { capHeight, descent } = this.baked;
    const latin = capHeight + descent + Math.ceil(capHeight / 7);
    return Math.max(latin, this.supplement?.leastLineHeight ?? 0);
  }

  supplementWith(supplement: FontSupplement | undefined): void {
    this.supplement = supplement;
    this.supplied.clear();
  }

  has(character: string): boolean {
    return this.find(character) !== undefined;
  }

  /** Without the clear column after the last glyph. */
  widthOf(words: Words): number {
    let width = 0;
    for (const character of String(words)) width += this.glyphOf(character).advance;
    return Math.max(0, width - 1);
  }

  /** How far accents and ideographs reach above the capitals, and anything below the baseline. */
  overhangOf(words: Words): { above: number; below: number } {
    const glyphs = Array.from(String(words), (character) => this.glyphOf(character));
    return {
      above: Math.max(0, ...glyphs.map(({ top }) => top - this.capHeight)),
      below: Math.max(0, ...glyphs.map(({ top, rows }) => [...rows].length - top)),
    };
  }

  /** This font, or else the largest smaller one in which the words fit, or else the smallest. */
  fitting(words: Words, width: number): Font {
    return this.smaller && this.widthOf(words) > width ? this.smaller.fitting(words, width) : this;
  }

  draw(surface: Surface, words: Words, x: number, y: number, colour: Colour): void {
    let pen = x;
    for (const character of String(words)) {
      const { advance, left, top, rows } = this.glyphOf(character);
      let row = y + this.capHeight - top;
      for (const mask of rows) {
        for (let bits = mask, column = pen + left; bits !== 0; bits >>>= 1, column++) {
          if (bits & 1) surface.plot(column, row, colour);
        }
        row++;
      }
      pen += advance;
    }
  }

  /** With dots in place of its end, if it is too wide. */
  shortened(words: Words, width: number): string {
    const text = String(words);
    if (this.widthOf(text) <= width) return text;
    const [start = ''] = this.breakWord(text, width - this.widthOf(DOTS) - 1);
    return start.trimEnd() + DOTS;
  }

  /** Breaks text into lines by Unicode's rules, and inside a word only if it is longer than a line. */
  wrap(words: Words, width: number): string[] {
    const lines: string[] = [];
    for (const piece of unbreakablePieces(String(words).replace(SPACES, ' ').trim())) {
      const joined = `${lines.at(-1)}${piece}`;
      if (lines.length > 0 && this.widthOf(joined.trimEnd()) <= width) {
        lines[lines.length - 1] = joined;
      } else lines.push(...this.breakWord(piece, width));
    }
    return lines.map((line) => line.trimEnd());
  }

  private breakWord(word: string, width: number): string[] {
    const pieces: string[] = [];
    let piece = '';
    for (const character of word) {
      if (piece && character !== ' ' && this.widthOf(piece + character) > width) {
        pieces.push(piece);
        piece = '';
      }
      piece += character;
    }
    return piece ? [...pieces, piece] : pieces;
  }

  private find(character: string): Glyph | undefined {
    return (
      this.baked.glyphs[character] ??
      this.suppliedGlyph(character) ??
      this.lender?.(character) ??
      unpacked(this.baked.spare[character])
    );
  }

  private suppliedGlyph(character: string): Glyph | undefined {
    const glyph = this.supplied.get(character) ?? unpacked(this.supplement?.glyphs[character]);
    if (glyph) this.supplied.set(character, glyph);
    return glyph;
  }

  private glyphOf(character: string): Glyph {
    return this.find(character) ?? this.baked.glyphs['?'];
  }
}

const plain5 = new Font(bakedPlain5);
const plain7 = new Font(bakedPlain7, plain5);
const bold7 = new Font(bakedBold7, plain7);
const plain9 = new Font(bakedPlain9, plain7);
const bold10 = new Font(bakedBold10, plain9);
const bold15 = new Font(bakedBold15, bold10);
const bold20 = new Font(bakedBold20, bold15);

export const FONTS: Record<FontName, Font> = {
  plain5,
  plain7,
  bold7,
  plain9,
  bold10,
  bold15,
  bold20,
};

/** The first of the fonts in which the words fit the width, or else the smallest that there is. */
export function fittingFont(words: Words, width: number, fonts: readonly Font[]): Font {
  return fonts.find((font) => font.widthOf(words) <= width) ?? plain5;
}
