import { isSolved, type Piece } from './grid';
import { parseGrid } from './notation';
import { parOf } from '../opponent/solver';

/** Those with a par of 22, 32, 39, 60, 81 and 102 are traditional. A new one goes last. */
export const LEVELS = [
  { id: 'standAside', grid: 'VHHV/VHHV/VCCV/VCCV/.ss.', par: 3 },
  { id: 'doormen', grid: 'VVVV/VVVV/.CC./VCCV/VssV', par: 5 },
  { id: 'rollCall', grid: '.HH./VssV/VCCV/VCCV/VssV', par: 7 },
  { id: 'picketLine', grid: '.HH./HHHH/VCCV/VCCV/ssss', par: 10 },
  { id: 'courtyard', grid: 'sHHs/VCCV/VCCV/VssV/V..V', par: 13 },
  { id: 'pagoda', grid: '.VV./VVVV/VCCV/sCCs/sHHs', par: 18 },
  { id: 'logJam', grid: 'ssCC/HHCC/HHHH/HHHH/..ss', par: 22 },
  { id: 'bunkBeds', grid: 'HHHH/sCCs/sCCs/HHHH/.ss.', par: 26 },
  { id: 'well', grid: 'sCCs/VCCV/V..V/VssV/VHHV', par: 29 },
  { id: 'palisade', grid: 'sCCs/sCCs/.HH./VVVV/VVVV', par: 32 },
  { id: 'barricade', grid: 'sCCs/sCCs/sHHs/.HH./HHHH', par: 36 },
  { id: 'ambush', grid: 'VCCs/VCCs/VHHV/VsVV/.sV.', par: 39 },
  { id: 'ravine', grid: 'VCCs/VCCV/Vs.V/Vs.V/HHsV', par: 46 },
  { id: 'bamboo', grid: 'sCCs/sCCs/.VV./VVVV/VHHV', par: 54 },
  { id: 'frontRank', grid: 'VCCV/VCCV/ssss/VHHV/V..V', par: 60 },
  { id: 'lookouts', grid: '.ss./VCCV/VCCV/VHHV/VssV', par: 66 },
  { id: 'pillars', grid: 'VCCV/VCCV/.HH./sVVs/sVVs', par: 74 },
  { id: 'pass', grid: 'VCCV/VCCV/VHHV/VssV/s..s', par: 81 },
  { id: 'nightRaid', grid: 'VCCs/VCCV/VHHV/VsVs/.sV.', par: 88 },
  { id: 'cornered', grid: 'CCss/CCHH/.HHs/.VHH/sVHH', par: 95 },
  { id: 'threeBars', grid: 'VCCV/VCCV/sHHs/sHHs/.HH.', par: 102 },
  { id: 'landslide', grid: '.CC./sCCs/VHHs/VHHV/HHsV', par: 110 },
  { id: 'siege', grid: 'sCC./VCC./VHHs/HHsV/sHHV', par: 124 },
  { id: 'longRoad', grid: 'sssV/CCVV/CCVV/sHHV/..HH', par: 138 },
] as const;

export type Level = (typeof LEVELS)[number];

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
