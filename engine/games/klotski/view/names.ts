// What the levels and the pieces are called. In Chinese, the traditional ones have their own names.
import { phrase, t, type Phrase } from '../../../../common/language/words';
import type { Kind, Piece } from '../rules/grid';
import type { Level } from '../rules/levels';

const LEVEL_NAMES: Record<Level['id'], Phrase> = {
  standAside: phrase('klotski|Stand Aside'),
  doormen: phrase('klotski|Doormen'),
  rollCall: phrase('klotski|Roll Call'),
  picketLine: phrase('klotski|Picket Line'),
  courtyard: phrase('klotski|Courtyard'),
  pagoda: phrase('klotski|Pagoda'),
  logJam: phrase('klotski|Log Jam'),
  bunkBeds: phrase('klotski|Bunk Beds'),
  well: phrase('klotski|The Well'),
  palisade: phrase('klotski|Palisade'),
  barricade: phrase('klotski|Barricade'),
  ambush: phrase('klotski|Ambush'),
  ravine: phrase('klotski|Ravine'),
  bamboo: phrase('klotski|Bamboo'),
  frontRank: phrase('klotski|Front Rank'),
  lookouts: phrase('klotski|Lookouts'),
  pillars: phrase('klotski|Pillars'),
  pass: phrase('klotski|The Pass'),
  nightRaid: phrase('klotski|Night Raid'),
  cornered: phrase('klotski|Cornered'),
  threeBars: phrase('klotski|Three Bars'),
  landslide: phrase('klotski|Landslide'),
  siege: phrase('klotski|The Siege'),
  longRoad: phrase('klotski|Long Road'),
};

const KIND_NAMES: Record<Kind, Phrase> = {
  general: phrase('klotski|general'),
  upright: phrase('klotski|upright guard'),
  lying: phrase('klotski|lying guard'),
  soldier: phrase('klotski|soldier'),
};

/** The five guards of the traditional set. */
const TIGER_GENERALS: Partial<Record<Kind, readonly Phrase[]>> = {
  lying: [phrase('Guan Yu|lying guard')],
  upright: [
    phrase('Zhang Fei|upright guard'),
    phrase('Zhao Yun|upright guard'),
    phrase('Ma Chao|upright guard'),
    phrase('Huang Zhong|upright guard'),
  ],
};

/** What stands for each kind when the board is spelt out. In English it is as scripts write it. */
export const boardLetters = (): Record<Kind, string> => ({
  general: t('klotski general|C'),
  upright: t('klotski upright guard|V'),
  lying: t('klotski lying guard|H'),
  soldier: t('klotski soldier|s'),
});

/** Levels are numbered from 1. */
export function numberedName({ id }: Level, number: number): Phrase {
  return phrase('klotski|{number}. {name}', { number, name: LEVEL_NAMES[id] });
}

/** A guard has a name of his own if there are enough for all of his kind. */
export function nameOfPiece(pieces: readonly Piece[], piece: Piece): Phrase {
  const alike = pieces.filter(({ kind }) => kind === piece.kind);
  const names = TIGER_GENERALS[piece.kind] ?? [];
  const own = alike.length <= names.length ? names[alike.indexOf(piece)] : undefined;
  return own ?? KIND_NAMES[piece.kind];
}
