import { isSolved, type Piece } from './grid';
import { parseGrid } from './notation';
import { parOf } from '../opponent/solver';

interface Level {
  name: string;
  grid: string;
  par: number;
}

/** Those with a par of 22, 32, 39, 60, 81 and 102 are traditional. A new one goes last. */
export const LEVELS: readonly Level[] = [
  { name: 'Stand Aside', grid: 'VHHV/VHHV/VCCV/VCCV/.ss.', par: 3 },
  { name: 'Doormen', grid: 'VVVV/VVVV/.CC./VCCV/VssV', par: 5 },
  { name: 'Roll Call', grid: '.HH./VssV/VCCV/VCCV/VssV', par: 7 },
  { name: 'Picket Line', grid: '.HH./HHHH/VCCV/VCCV/ssss', par: 10 },
  { name: 'Courtyard', grid: 'sHHs/VCCV/VCCV/VssV/V..V', par: 13 },
  { name: 'Pagoda', grid: '.VV./VVVV/VCCV/sCCs/sHHs', par: 18 },
  { name: 'Log Jam', grid: 'ssCC/HHCC/HHHH/HHHH/..ss', par: 22 },
  { name: 'Bunk Beds', grid: 'HHHH/sCCs/sCCs/HHHH/.ss.', par: 26 },
  { name: 'The Well', grid: 'sCCs/VCCV/V..V/VssV/VHHV', par: 29 },
  { name: 'Palisade', grid: 'sCCs/sCCs/.HH./VVVV/VVVV', par: 32 },
  { name: 'Barricade', grid: 'sCCs/sCCs/sHHs/.HH./HHHH', par: 36 },
  { name: 'Ambush', grid: 'VCCs/VCCs/VHHV/VsVV/.sV.', par: 39 },
  { name: 'Ravine', grid: 'VCCs/VCCV/Vs.V/Vs.V/HHsV', par: 46 },
  { name: 'Bamboo', grid: 'sCCs/sCCs/.VV./VVVV/VHHV', par: 54 },
  { name: 'Front Rank', grid: 'VCCV/VCCV/ssss/VHHV/V..V', par: 60 },
  { name: 'Lookouts', grid: '.ss./VCCV/VCCV/VHHV/VssV', par: 66 },
  { name: 'Pillars', grid: 'VCCV/VCCV/.HH./sVVs/sVVs', par: 74 },
  { name: 'The Pass', grid: 'VCCV/VCCV/VHHV/VssV/s..s', par: 81 },
  { name: 'Night Raid', grid: 'VCCs/VCCV/VHHV/VsVs/.sV.', par: 88 },
  { name: 'Cornered', grid: 'CCss/CCHH/.HHs/.VHH/sVHH', par: 95 },
  { name: 'Three Bars', grid: 'VCCV/VCCV/sHHs/sHHs/.HH.', par: 102 },
  { name: 'Landslide', grid: '.CC./sCCs/VHHs/VHHV/HHsV', par: 110 },
  { name: 'The Siege', grid: 'sCC./VCC./VHHs/HHsV/sHHV', par: 124 },
  { name: 'Long Road', grid: 'sssV/CCVV/CCVV/sHHV/..HH', par: 138 },
];

/** Levels are numbered from 1. */
export function levelOf(layout: string): Level | undefined {
  return LEVELS.find((_, index) => String(index + 1) === layout);
}

/** From a level's number or a grid. Throws a message for the user if it cannot be played. */
export function puzzleOf(layout: string): { pieces: Piece[]; par: number } {
  const level = levelOf(layout);
  if (level) return { pieces: parseGrid(level.grid), par: level.par };
  if (!layout.includes('/')) {
    throw new Error(
      `It can be a level from 1 to ${LEVELS.length}, or a grid such as VCCV/VCCV/VHHV/VssV/s..s.`,
    );
  }
  const pieces = parseGrid(layout);
  if (isSolved(pieces)) throw new Error('It is solved already: the general is at the gate.');
  const par = parOf(pieces);
  if (par === null) throw new Error('It is unsolvable: no moves bring the general to the gate.');
  return { pieces, par };
}
