// What the Latin faces need to write Russian.
import type { Bitmap } from './rasterise';

const [CYRILLIC_TWINS, LATIN_TWINS] = ['АВЕЁЗКМНОРСТХаеёорсух', 'ABEË3KMHOPCTXaeëopcyx'];

/** The Latin letter or digit of the same shape, if there is one. */
export function latinTwinOf(character: string): string | undefined {
  return LATIN_TWINS[CYRILLIC_TWINS.indexOf(character)];
}

/** Letters that stand on the baseline, as rows from the top. */
function drawn(drawings: Record<string, string>): Record<string, Bitmap | undefined> {
  const bitmaps = Object.entries(drawings).map(([character, art]) => {
    const rows = art.split(' ').map((row) => Array.from(row, (pixel) => pixel === '#'));
    return [character, { advance: 0, left: 0, top: rows.length, rows }] as const;
  });
  return Object.fromEntries(bitmaps);
}

/** For a pen to trace. Fusion Pixel's are so narrow that a thick one fills them in. */
export const ROOMY_LETTERS = drawn({
  Э: '.###.. #...#. .....# .##### .....# #...#. .###..',
  э: '####. ....# .#### ....# ####.',
  б: '.#### #.... ####. #...# #...# #...# .###.',
  в: '####. #...# ####. #...# ####.',
  з: '####. ....# ..##. ....# ####.',
  и: '#....# #...## #..#.# #.#..# ##...#',
  й: '.####. ...... #....# #...## #..#.# #.#..# ##...#',
  м: '#.....# ##...## #.#.#.# #..#..# #.....#',
  ъ: '##.... .#.... .####. .#...# .####.',
  ы: '#.....# #.....# ####..# #...#.# ####..#',
  ь: '#.... #.... ####. #...# ####.',
  я: '.#### #...# .#### .#..# #...#',
});

/** In the small bold font. Thickened by rule, they would look like н or З. */
export const BOLD_LETTERS = drawn({
  И: '##...## ##...## ##..### ##.#.## ###..## ##...## ##...##',
  Й: '..###.. ....... ##...## ##...## ##..### ##.#.## ###..## ##...## ##...##',
  Э: '.####.. ##..##. .....## ..##### .....## ##..##. .####..',
  и: '##..## ##.### ###### ###.## ##..##',
  й: '.####. ...... ##..## ##.### ###### ###.## ##..##',
  м: '##...## ###.### ####### ##.#.## ##...##',
});
