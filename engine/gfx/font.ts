import bold7 from '../../assets/fonts/bold7.json';
import bold10 from '../../assets/fonts/bold10.json';
import bold15 from '../../assets/fonts/bold15.json';
import bold20 from '../../assets/fonts/bold20.json';
import plain5 from '../../assets/fonts/plain5.json';
import plain7 from '../../assets/fonts/plain7.json';
import plain9 from '../../assets/fonts/plain9.json';
import type { Colour } from './colour';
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
}

const DOTS = '...';

/** A bitmap font. A line of text is placed by the top of its capitals. */
export class Font {
  readonly capHeight: number;
  readonly lineHeight: number;
  /** Has glyphs for other scripts, once the fonts that hold them have been loaded. */
  lender: ((character: string) => Glyph | undefined) | undefined;

  constructor(private readonly baked: BakedFont) {
    this.capHeight = baked.capHeight;
    this.lineHeight = baked.capHeight + baked.descent + Math.ceil(baked.capHeight / 7);
  }

  has(character: string): boolean {
    return character in this.baked.glyphs || this.lender?.(character) !== undefined;
  }

  /** Without the clear column after the last glyph. */
  widthOf(text: string): number {
    let width = 0;
    for (const character of text) width += this.glyphOf(character).advance;
    return Math.max(0, width - 1);
  }

  draw(surface: Surface, text: string, x: number, y: number, colour: Colour): void {
    let pen = x;
    for (const character of text) {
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
  shortened(text: string, width: number): string {
    if (this.widthOf(text) <= width) return text;
    const [start = ''] = this.breakWord(text, width - this.widthOf(DOTS) - 1);
    return start.trimEnd() + DOTS;
  }

  /** Breaks text into lines at spaces, and inside a word only if it is longer than a line. */
  wrap(text: string, width: number): string[] {
    const lines: string[] = [];
    for (const word of text.split(/\s+/).flatMap((whole) => this.breakWord(whole, width))) {
      const joined = `${lines.at(-1)} ${word}`;
      if (lines.length > 0 && this.widthOf(joined) <= width) lines[lines.length - 1] = joined;
      else lines.push(word);
    }
    return lines;
  }

  private breakWord(word: string, width: number): string[] {
    const pieces: string[] = [];
    let piece = '';
    for (const character of word) {
      if (piece && this.widthOf(piece + character) > width) {
        pieces.push(piece);
        piece = '';
      }
      piece += character;
    }
    return piece ? [...pieces, piece] : pieces;
  }

  private glyphOf(character: string): Glyph {
    return this.baked.glyphs[character] ?? this.lender?.(character) ?? this.baked.glyphs['?'];
  }
}

/** Named for their weight and the height of their capitals. */
export const FONTS = {
  plain5: new Font(plain5),
  plain7: new Font(plain7),
  bold7: new Font(bold7),
  plain9: new Font(plain9),
  bold10: new Font(bold10),
  bold15: new Font(bold15),
  bold20: new Font(bold20),
};

/** The first of the fonts in which the text fits the width, or else the smallest that there is. */
export function fittingFont(text: string, width: number, fonts: readonly Font[]): Font {
  return fonts.find((font) => font.widthOf(text) <= width) ?? FONTS.plain5;
}
