import { inflateSync, strToU8 } from 'fflate';
import java8 from '../../../../../assets/fonts/java8.json';
import java10 from '../../../../../assets/fonts/java10.json';
import java12 from '../../../../../assets/fonts/java12.json';
import java16 from '../../../../../assets/fonts/java16.json';
import { isLetter, UNKNOWN, VARIANT, type Glyph } from './glyph';

/** The 16-bit words before a glyph's rows. */
const RECORD = { variant: 0, code: 1, advance: 2, left: 3, top: 4, height: 5, rows: 6 };
const NOTHING: Glyph = { advance: 0, left: 0, top: 0, rows: new Uint16Array(0) };
const INVISIBLE = /[\p{Cc}\p{Cf}]/u;
const TAB = 0x09;
const SPACE = 0x20;

type Script = 'letters' | 'ideographs';

const keyOf = (code: number, variant: number) => (variant << 16) | code;

/** Thickens each stroke that has room beside it, and stays as wide. */
function smeared(glyph: Glyph): Glyph {
  const room = 2 ** (glyph.advance - glyph.left - 1) - 1;
  return { ...glyph, rows: glyph.rows.map((row) => row | ((row << 1) & ~(row >> 1) & room)) };
}

function unpack(baked: string): Map<number, Glyph> {
  const words = new Uint16Array(inflateSync(strToU8(atob(baked), true)).slice().buffer);
  const glyphs = new Map<number, Glyph>();
  for (let at = 0; at < words.length;) {
    const read = (field: number) => words[at + field] ?? 0;
    const readSigned = (field: number) => (read(field) << 16) >> 16;
    const end = at + RECORD.rows + read(RECORD.height);
    glyphs.set(keyOf(read(RECORD.code), read(RECORD.variant)), {
      advance: read(RECORD.advance),
      left: readSigned(RECORD.left),
      top: readSigned(RECORD.top),
      rows: words.subarray(at + RECORD.rows, end),
    });
    at = end;
  }
  return glyphs;
}

/** The glyphs of one size. Letters and ideographs are each unpacked at first use. */
class Face {
  private readonly baked: Partial<Record<Script, ReadonlyMap<number, Glyph>>> = {};
  private readonly used = new Map<number, Glyph>();

  constructor(private readonly packed: Record<Script, string>) {}

  has(code: number): boolean {
    return this.bakedGlyph(code, VARIANT.plain) !== undefined;
  }

  glyphOf(code: number, variant: number): Glyph {
    const key = keyOf(code, variant);
    const known = this.used.get(key);
    if (known) return known;
    const glyph = this.bakedGlyph(code, variant) ?? this.standIn(code, variant);
    this.used.set(key, glyph);
    return glyph;
  }

  private bakedGlyph(code: number, variant: number): Glyph | undefined {
    const script = isLetter(code) ? 'letters' : 'ideographs';
    return (this.baked[script] ??= unpack(this.packed[script])).get(keyOf(code, variant));
  }

  private standIn(code: number, variant: number): Glyph {
    const plain = this.bakedGlyph(code, VARIANT.plain);
    if (plain) return variant & VARIANT.bold ? smeared(plain) : plain;
    if (code === TAB) return this.glyphOf(SPACE, variant);
    return INVISIBLE.test(String.fromCharCode(code)) ? NOTHING : this.glyphOf(UNKNOWN, variant);
  }
}

/** By the advance of their ideographs. */
export const FACES = {
  8: new Face(java8),
  10: new Face(java10),
  12: new Face(java12),
  16: new Face(java16),
};
