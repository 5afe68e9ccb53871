// The letters of the title, in each language, as built of bricks.
import type { Size } from '../../../base/geometry';
import { CLEAR, WHITE } from '../../../gfx/colour';
import { FONTS } from '../../../gfx/font';
import { Surface } from '../../../gfx/surface';
import { bricksSpelled } from '../rules/pieces';

/** Each is drawn in the kinds of piece whose colours it takes. */
const DRAWINGS: Record<string, string | undefined> = {
  B: 'ZZZ./Z..Z/ZZZ./Z..Z/ZZZ.',
  R: 'LLL./L..L/LLL./L..L/L..L',
  I: 'O/O/O/O/O',
  C: '.SS/S../S../S../.SS',
  K: 'I..I/I.I./II../I.I./I..I',
  S: '.TT/T../TTT/..T/TT.',
  L: 'L../L../L../L../LLL',
  O: 'OOO/O.O/O.O/O.O/OOO',
  Q: '.SS./S..S/S..S/S.S./.S.S',
  U: 'I.I/I.I/I.I/I.I/III',
  E: 'JJJ/J../JJ./J../JJJ',

  Б: 'ZZZZ/Z.../ZZZ./Z..Z/ZZZ.',
  Л: '.LLL/.L.L/.L.L/.L.L/L..L',
  О: '.OO./O..O/O..O/O..O/.OO.',
  К: 'S.S/S.S/SS./S.S/S.S',
  И: 'I...I/I..II/I.I.I/II..I/I...I',

  方: '....Z..../LLLLLLLLL/...O...../...OZZZZ./...O...Z./..OO...Z./..O....Z./.OO....Z./OO...ZZZ.',
  块: '.S....T.../.S..IIIII./SSS...T.I./.S....T.I./.S..IIIIII/.S....T.../.SS..TTT../SS..TT.TT./...TT...TT',
};

const GAP = 1;

interface Letter {
  /** The column at which it starts. */
  left: number;
  rows: number[][];
}

const KINDS = 'ZLOSIT';

/** For a letter that has no drawing: a brick for each pixel of the smallest font. */
function traced(character: string, index: number): string {
  const font = FONTS.plain5;
  const { above, below } = font.overhangOf(character);
  const sheet = new Surface(font.widthOf(character), above + font.capHeight + below);
  font.draw(sheet, character, 0, above, WHITE);
  const kind = KINDS.charAt(index % KINDS.length);
  const rowAt = (y: number) =>
    Array.from({ length: sheet.width }, (_, x) => (sheet.pixelAt(x, y) === CLEAR ? '.' : kind));
  return Array.from({ length: sheet.height }, (_, y) => rowAt(y).join('')).join('/');
}

/** Its size is in bricks. */
export function spelledInBricks(title: string): Size & { letters: Letter[] } {
  const letters: Letter[] = [];
  let left = 0;
  for (const character of title) {
    const drawing = DRAWINGS[character] ?? traced(character, letters.length);
    const rows = drawing.split('/').map(bricksSpelled);
    letters.push({ left, rows });
    left += Math.max(...rows.map((row) => row.length)) + GAP;
  }
  return {
    letters,
    width: left - GAP,
    height: Math.max(...letters.map(({ rows }) => rows.length)),
  };
}
