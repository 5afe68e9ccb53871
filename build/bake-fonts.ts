// Bakes the LCD's bitmap fonts into assets/fonts from their outline originals: `npm run fonts`.
import { readFileSync, writeFileSync } from 'node:fs';
import { create } from 'fontkit';
import { bakeJavaFace, JAVA_FACES } from './fonts/java-faces';
import { embolden, hollow, rasterise, type Bitmap } from './fonts/rasterise';
import { star, STAR } from './fonts/star';

interface Source {
  family: string;
  /** Font units to the pixel. */
  unit: number;
  space: number;
  bold?: boolean;
}

const FUSION_10 = 'fusion-pixel-10px-proportional-sc';

/** Named for the height of their capitals: the licence reserves some of the original names. */
const SOURCES: Record<string, Source> = {
  plain5: { family: 'tiny5', unit: 128, space: 2 },
  plain7: { family: FUSION_10, unit: 100, space: 3 },
  bold7: { family: FUSION_10, unit: 100, space: 3, bold: true },
  plain9: { family: 'fusion-pixel-12px-proportional-sc', unit: 100, space: 4 },
  bold10: { family: 'jersey-10', unit: 75, space: 4 },
  bold15: { family: 'jersey-15', unit: 50, space: 6 },
  bold20: { family: 'jersey-20', unit: 38, space: 8 },
};

/** From the font itself, where its package's licence leaves that out. */
const NOTICES: Record<string, string> = {
  unifont:
    'Copyright © 1998-2021 Roman Czyborra, Paul Hardy, Qianqian Fang, Andrew Miller,\n' +
    'Johnnie Weaver, David Corbett, Nils Moskopp, Rebecca Bettencourt, et al.\n\n',
};

const PRINTABLE_ASCII = Array.from({ length: 95 }, (_, index) => String.fromCharCode(32 + index));
const CHARACTERS = [...PRINTABLE_ASCII, '×', '·', STAR];
const DIGITS = CHARACTERS.filter((character) => /\d/.test(character));

function packageFile(family: string, file: string): Buffer {
  return readFileSync(`node_modules/@fontsource/${family}/${file}`);
}

/** One clear column after the ink, whatever width a face made for CJK text gives the glyph. */
function setTight(bitmap: Bitmap): Bitmap {
  return { ...bitmap, left: 0, advance: (bitmap.rows[0]?.length ?? 0) + 1 };
}

function bake({ family, unit, space, bold }: Source) {
  const font = create(packageFile(family, `files/${family}-latin-400-normal.woff`));
  if (!('glyphForCodePoint' in font)) throw new Error(`${family} is a collection, not a font.`);

  const bitmapOf = (character: string): Bitmap => {
    if (character === STAR) return star(bitmapOf('H').top);
    const plain = rasterise(font.glyphForCodePoint(character.charCodeAt(0)), unit);
    if (character === ' ') return { ...plain, advance: space };
    if (!family.startsWith('fusion')) return plain;
    const clear = character === '0' ? hollow(plain) : plain;
    return setTight(bold ? embolden(clear) : clear);
  };

  // Digits share one width, so that a running clock does not jiggle.
  const digitAdvance = Math.max(...DIGITS.map((digit) => bitmapOf(digit).advance));
  const glyphs = CHARACTERS.map((character) => {
    const { advance, left, top, rows } = bitmapOf(character);
    const padding = DIGITS.includes(character) ? digitAdvance - advance : 0;
    const masks = rows.map((row) =>
      row.reduce((mask, isInk, x) => (isInk ? mask | (1 << x) : mask), 0),
    );
    const glyph = { advance: advance + padding, left: left + (padding >> 1), top, rows: masks };
    return [character, glyph] as const;
  });

  const descender = bitmapOf('g');
  return {
    capHeight: bitmapOf('H').top,
    descent: descender.rows.length - descender.top,
    glyphs: Object.fromEntries(glyphs),
  };
}

for (const [name, source] of Object.entries(SOURCES)) {
  writeFileSync(`assets/fonts/${name}.json`, JSON.stringify(bake(source)) + '\n');
}

for (const [name, face] of Object.entries(JAVA_FACES)) {
  writeFileSync(`assets/fonts/${name}.json`, JSON.stringify(bakeJavaFace(face)) + '\n');
}

const uses = [
  ...Object.entries(SOURCES).map(([name, { family }]) => ({ name, family })),
  ...Object.entries(JAVA_FACES).flatMap(([name, { originals }]) =>
    originals.map(({ family }) => ({ name, family })),
  ),
];
const licences = [...new Set(uses.map(({ family }) => family))].map((family) => {
  const names = uses.filter((use) => use.family === family).map(({ name }) => name);
  const licence = (NOTICES[family] ?? '') + packageFile(family, 'LICENSE').toString();
  return `${names.join(', ')}: baked from ${family}\n\n${licence}`;
});
writeFileSync('assets/fonts/LICENSES.txt', licences.join(`\n${'='.repeat(72)}\n\n`));
