// The faces that MIDlets write in. What a small original lacks is shrunk from a larger one.
import { TextDecoder } from '@exodus/bytes/encoding.js';
import { deflateSync } from 'fflate';
import { isLetter, UNKNOWN, VARIANT } from '../../engine/java/midp/graphics/text/glyph';
import {
  FUSION_8,
  FUSION_10,
  FUSION_12,
  isFusion,
  readGlyph,
  TINY,
  UNIFONT,
  type Original,
} from './originals';
import { embolden, hollow, masksOf, type Bitmap } from './rasterise';
import { shrink, widthOf } from './shrink';

interface Face {
  space: number;
  /** The least height of a gap that bold keeps open. */
  counterRows: number;
  /** The first sets the size. A character comes from the first that has it. Unifont is last. */
  originals: [Original, ...Original[]];
}

/** Named for the size of their ideographs: the licence reserves some of the original names. */
export const JAVA_FACES: Record<`java${8 | 10 | 12 | 16}`, Face> = {
  java8: { space: 2, counterRows: 1, originals: [TINY, FUSION_8, FUSION_12, UNIFONT] },
  java10: { space: 3, counterRows: 3, originals: [FUSION_10, FUSION_12, UNIFONT] },
  java12: { space: 4, counterRows: 3, originals: [FUSION_12, UNIFONT] },
  java16: { space: 4, counterRows: 2, originals: [UNIFONT] },
};

/** An `M` needs five columns, and one after it. */
const NARROWEST_CELL = 6;

/** Latin, Greek and Cyrillic. */
const EMS = 'M\u039c\u041c';

const range = (first: number, last: number) =>
  Array.from({ length: last - first + 1 }, (_, index) => first + index);

function charactersOf(encoding: string, sequences: number[][]): number[] {
  const decoder = new TextDecoder(encoding);
  return sequences.map((bytes) => decoder.decode(Uint8Array.from(bytes)).charCodeAt(0));
}

const isPrintable = (code: number) => !/\p{C}/u.test(String.fromCharCode(code));
const UPPER_HALF = range(0x80, 0xff).map((byte) => [byte]);
const GB2312 = range(0xa1, 0xf7).flatMap((row) => range(0xa1, 0xfe).map((cell) => [row, cell]));

const CODES = [
  ...new Set([
    ...range(0x20, 0x17f),
    ...range(0x218, 0x21b),
    ...range(0x386, 0x3ce),
    ...range(0x400, 0x45f),
    ...charactersOf('windows-1251', UPPER_HALF),
    ...charactersOf('windows-1252', UPPER_HALF),
    ...charactersOf('gbk', GB2312),
    // GB2312's own dot and dash, which GBK replaced.
    0x30fb,
    0x2015,
  ]),
]
  .filter((code) => isPrintable(code) && code !== UNKNOWN)
  .sort((a, b) => a - b);

/** Keeps the baseline, and the heights of small letters and capitals. */
function fitLetter(bitmap: Bitmap, from: Original, to: Original): Bitmap {
  const levelOf = (level: number) => {
    if (level <= 0) return level;
    if (level <= from.small) return Math.round((level * to.small) / from.small);
    return to.capital + Math.max(0, level - from.capital - 1);
  };
  const top = levelOf(bitmap.top);
  const width = Math.round((widthOf(bitmap) * to.capital) / from.capital);
  return { ...shrink(bitmap, width, top - levelOf(bitmap.top - bitmap.rows.length)), top };
}

function fitIdeograph(bitmap: Bitmap, from: Original, to: Original): Bitmap {
  const scaled = (length: number) => Math.round((length * (to.em - 1)) / (from.em - 1));
  return {
    ...shrink(bitmap, scaled(widthOf(bitmap)), scaled(bitmap.rows.length)),
    advance: Math.round((bitmap.advance * to.em) / from.em),
    left: scaled(bitmap.left),
    top: Math.min(scaled(bitmap.top), to.em - 2),
  };
}

function setTight(bitmap: Bitmap, space: number): Bitmap {
  return { ...bitmap, left: 0, advance: widthOf(bitmap) > 0 ? widthOf(bitmap) + 1 : space };
}

function setInCell(bitmap: Bitmap, advance: number): Bitmap {
  const narrow = shrink(bitmap, advance - 1);
  return { ...narrow, advance, left: (advance - 1 - widthOf(narrow)) >> 1 };
}

function box({ capital, small }: Original): Bitmap {
  const rows = range(1, capital).map(() => range(1, small).map(() => true));
  return hollow({ advance: 0, left: 0, top: capital, rows });
}

/** As `text/face.ts` reads it. */
function recordOf(variant: number, code: number, bitmap: Bitmap): number[] {
  const { advance, left, top } = bitmap;
  const masks = masksOf(bitmap);
  return [variant, code, advance, left, top, masks.length, ...masks];
}

function packed(records: number[]): string {
  const bytes = new Uint8Array(Int16Array.from(records).buffer);
  return Buffer.from(deflateSync(bytes, { level: 9 })).toString('base64');
}

/** From the first of `choices` that has it, at the size of `main`. */
function fitted(code: number, main: Original, choices: readonly Original[]): Bitmap | undefined {
  for (const original of choices) {
    const bitmap = readGlyph(original, code);
    if (!bitmap) continue;
    if (original.em === main.em) return bitmap;
    return (isLetter(code) ? fitLetter : fitIdeograph)(bitmap, original, main);
  }
  return undefined;
}

export function ideographOf(code: number, { originals }: Face): Bitmap | undefined {
  return fitted(code, originals[0], originals);
}

export function bakeJavaFace({ space, counterRows, originals }: Face) {
  const [main] = originals;
  const bitmapOf = (code: number, choices: readonly Original[]): Bitmap =>
    fitted(code, main, code === UNKNOWN ? [] : choices) ?? box(main);
  const letterOf = (
    character: string,
    variant: number,
    choices: readonly Original[] = originals,
  ): Bitmap => {
    const bitmap = bitmapOf(character.charCodeAt(0), choices);
    const plain = character === '0' && isFusion(main) ? hollow(bitmap) : bitmap;
    return setTight(variant & VARIANT.bold ? embolden(plain, counterRows) : plain, space);
  };

  const letters = range(0, VARIANT.bold | VARIANT.monospace).flatMap((variant) => {
    const cell = Math.max(NARROWEST_CELL, letterOf('H', variant).advance);
    // Digits share one width, so that a score does not jiggle.
    const digit = Math.max(...range(0, 9).map((value) => letterOf(`${value}`, variant).advance));
    return [...CODES.filter(isLetter), UNKNOWN].flatMap((code) => {
      const character = String.fromCharCode(code);
      const letter = letterOf(character, variant);
      if (variant & VARIANT.monospace) {
        // Squeezed, Fusion Pixel's M looks like a W. Unifont's was drawn for a cell.
        const fitting =
          letter.advance > cell && EMS.includes(character)
            ? letterOf(character, variant, originals.slice(-1))
            : letter;
        return recordOf(variant, code, setInCell(fitting, cell));
      }
      return recordOf(variant, code, /\d/.test(character) ? setInCell(letter, digit) : letter);
    });
  });
  const ideographs = CODES.filter((code) => !isLetter(code)).flatMap((code) =>
    recordOf(VARIANT.plain, code, bitmapOf(code, originals)),
  );
  return { letters: packed(letters), ideographs: packed(ideographs) };
}
