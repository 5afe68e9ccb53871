// The cast on mono, where a square is 11 pixels with the line round it.
import type { Point } from '../../../base/geometry';
import { enlarged, pixelArt, type Sprite } from '../../../gfx/sprite';
import type { Kind } from '../rules/grid';
import type { Look, Mood } from './moods';

export const MONO_CELL = 11;

const FIGURES: Record<Kind, { art: string; face: Point }> = {
  soldier: {
    art: `#oooooooo# oooo##oooo oo######oo oooooooooo oooooooooo
          oooooooooo oooooooooo oooooooooo oooooooooo #oooooooo#`,
    face: { x: 1, y: 4 },
  },
  upright: {
    art: `#oooooooo# oooo##oooo ooo####ooo oo######oo o########o oooooooooo oooooooooo
          oooooooooo oooooooooo oooooooooo oooooooooo oooooooooo oo######oo o###oo###o
          o#o#oo#o#o o#o####o#o ooo####ooo ooo#oo#ooo ooo#oo#ooo oo##oo##oo #oooooooo#`,
    face: { x: 1, y: 6 },
  },
  lying: {
    art: `#ooooooooooooooooooo# ooo####oooooooooo#ooo oo######oo##########o ooooooooooooooooo#ooo
          ooooooooooooooooooooo ooooooooooo####oooo#o oooooooooo###o##ooo#o oooooooooo###o######o
          oooooooooo###o######o #ooooooooooooooooooo#`,
    face: { x: 1, y: 4 },
  },
  general: {
    art: `#ooooooooooooooooooo# oo#oooooo###oooooo#oo oo##ooo#######ooo##oo oo###o####o####o###oo
          ooo######ooo######ooo oooo######o######oooo oo#################oo ooooooooooooooooooooo
          ooooooooooooooooooooo ooooooooooooooooooooo ooooooooooooooooooooo ooooooooooooooooooooo
          o#ooooooooooooooooo#o o##ooo####o####ooo##o oo########o########oo ooooooooooooooooooooo
          ooooooooooooooooooooo ooooooooooooooooooooo ooooooooooooooooooooo ooooooooooooooooooooo
          #ooooooooooooooooooo#`,
    face: { x: 2, y: 8 },
  },
};

/** Two rows of eyes, and two of mouth. */
const FACES: Record<Mood, readonly [eyes: string, mouth: string]> = {
  asleep: ['........ .##..##.', '........ ........'],
  watching: ['..#..#.. ..#..#..', '...##... ........'],
  keen: ['..#..#.. ..#..#..', '.#....#. ..####..'],
  lifted: ['.##..##. .##..##.', '..####.. ...##...'],
  squeezed: ['.#....#. ..#..#..', '.#.##.#. ..#..#..'],
  cross: ['.#....#. .##..##.', '...##... ..#..#..'],
  aghast: ['.##..##. .##..##.', '...##... ...##...'],
  joyful: ['.#....#. #.#..#.#', '..####.. ...##...'],
};

/** From the eyes down to the mouth, for a guard and for the general, who has a moustache between. */
const MOUTH_DROP = { guard: 3, general: 8 };

export function monoFigure(kind: Kind, { mood, gaze }: Look): Sprite {
  const { art, face } = FIGURES[kind];
  const [eyes, mouth] = FACES[mood];
  const [zoom, drop] = kind === 'general' ? [2, MOUTH_DROP.general] : [1, MOUTH_DROP.guard];
  const sprite = pixelArt(art);
  sprite.blit(enlarged(pixelArt(eyes), zoom), face.x + (gaze?.[0] ?? 0), face.y);
  sprite.blit(enlarged(pixelArt(mouth), zoom), face.x, face.y + drop);
  return sprite;
}
