// The portraits for mono, put together from ears, a head, eyes and a mouth. Both face right.
import { pixelArt, type Sprite } from '../../../gfx/sprite';
import { Surface } from '../../../gfx/surface';
import type { Animal, Mood } from '../rules/cast';

const WIDTH = 25;
const HEIGHT = 24;

const EYES: Record<Mood, string> = {
  waiting: '............... ...##.....##... ..#o##...#o##.. ..####...####.. ...##.....##...',
  thinking: '..###.....###.. .#o###...#o###. .#o###...#o###. .#ooo#...#ooo#. ..###.....###..',
  smug: '............... ............... .#####...#####. ...###.....###. ...##......##..',
  worried: '..###.....###.. .#ooo#...#ooo#. .#o#o#...#o#o#. .#ooo#...#ooo#. ..###.....###..',
  delighted: '............... ..###.....###.. .##.##...##.##. .#...#...#...#. ...............',
  glum: '.....#...#..... ...##.....##... .##.........##. ...##.....##... ...##.....##...',
};

const SWEAT = '..#.. .#o#. #ooo# #ooo# .###.';

interface Parts {
  perkedEars: string;
  droopingEars: string;
  head: string;
  mouths: Record<Mood, string>;
  eyesTop: number;
  mouthTop: number;
}

const CAT: Parts = {
  perkedEars: `
    .........................
    ..##.................##..
    ..####.............##o#..
    ..#o####.........##ooo#..
    ..#oo####.......#o#ooo#..
    ..#ooo###########oo#oo#..
    ..#o########ooo#o#o#o##..
    ..#########ooooo#o#o#o#..`,
  droopingEars: `
    .........................
    .........................
    .........................
    .........................
    .........................
    ######..#########..######
    #oo#########ooo#o##oooo##
    .#oo#######ooooo#o#o#oo#.`,
  head: `
    .########oooooooo#o#o#o#.
    .####ooooooooooooooo#o##.
    .###oooooooooooooooooo##.
    .##oooooooooooooooooooo#.
    .#ooooooooooooooooooooo#.
    .#ooooooooooooooooooooo#.
    .#ooooooooooooooooooooo#.
    #####ooooooooooooooo#####
    .#ooooooooo###ooooooooo#.
    #####ooooooo#ooooooo#####
    ..#ooooooooooooooooooo#..
    ..#ooooooooooooooooooo#..
    ...#ooooooooooooooooo#...
    ....##ooooooooooooo##....
    ......#############......
    .........................`,
  mouths: {
    waiting: '.#...#...#. ..###.###..',
    thinking: '........... .....###...',
    smug: '.........#. ..#######.. .......#...',
    worried: '........... ..#.#.#.#.. .#.#.#.#.#.',
    delighted: '.#########. ..##ooo##.. ...#####...',
    glum: '........... ....###.... ...#...#...',
  },
  eyesTop: 10,
  mouthTop: 18,
};

const RABBIT: Parts = {
  perkedEars: `
    ...............###.......
    ...######.....#ooo#......
    ..#oooooo#....#o#o#......
    .#ooo##ooo#...#o#o#......
    .#oo#.#o#o#...#o#o#......
    ..##..#o#o#...#o#o#......
    ......#o#o#.#.#o#o#......
    ......#ooo#####ooo#......`,
  droopingEars: `
    .........................
    .........................
    .........................
    .........................
    ...#####.........#####...
    ..#ooooo##.....##ooooo#..
    .#oo##oooo#.#.#oooo##oo#.
    #oo#o##ooo#####ooo##o#oo#
    #o#o##.............##o#o#
    #ooo#...............#ooo#
    #oo#.................#oo#
    .##...................##.`,
  head: `
    .....#ooooooooooooo#.....
    ....#ooooooooooooooo#....
    ....#ooooooooooooooo#....
    ...#ooooooooooooooooo#...
    ...#ooooooooooooooooo#...
    ...#ooooooooooooooooo#...
    ..#ooooooooooooooooooo#..
    ..#oooooooo###oooooooo#..
    ..#ooooooooo#ooooooooo#..
    ..#ooooooooooooooooooo#..
    ..#ooooooooooooooooooo#..
    ...#ooooooooooooooooo#...
    ....##ooooooooooooo##....
    ......##ooooooooo##......
    ........#########........
    .........................`,
  mouths: {
    waiting: '.#...#...#. ..#######.. ...#o#o#... ...#####...',
    thinking: '.....#..... ...######.. ...#o#o#... ...#####...',
    smug: '.....#...## ..#######.. ...#o#o#... ...#####...',
    worried: '.....#..... .#.#####.#. #.##o#o##.# ...#####...',
    delighted: '########### .###o#o###. ..#######.. ...#####...',
    glum: '.....#..... ...#####... ..##o#o##.. .#.#####.#.',
  },
  eyesTop: 9,
  mouthTop: 17,
};

const PARTS: Record<Animal, Parts> = { cat: CAT, rabbit: RABBIT };
const HEAD_TOP = 8;

export function monoPortrait(animal: Animal, mood: Mood): Sprite {
  const { perkedEars, droopingEars, head, mouths, eyesTop, mouthTop } = PARTS[animal];
  const sprite = new Surface(WIDTH, HEIGHT);
  const addCentred = (art: string, top: number) => {
    const part = pixelArt(art);
    sprite.blit(part, (WIDTH - part.width) >> 1, top);
  };
  addCentred(mood === 'glum' ? droopingEars : perkedEars, 0);
  addCentred(head, HEAD_TOP);
  addCentred(EYES[mood], eyesTop);
  addCentred(mouths[mood], mouthTop);
  if (mood === 'worried') sprite.blit(pixelArt(SWEAT), WIDTH - 5, HEAD_TOP - 2);
  return sprite;
}
