// What a player can see. The phone's players are handed this and never the field itself.
import { minesBeside, MINES, neighboursOf, SQUARES, type Cell } from './grid';

/** An open square that is no mine shows its count. */
export type Face = 'hidden' | 'flag' | number;

export type Sight = readonly Face[];

/** So many of these hidden squares are mines. */
export interface Clue {
  squares: number[];
  mines: number;
}

export function faceOf(cells: readonly Cell[], square: number): Face {
  const cell = cells[square];
  if (!cell?.open) return 'hidden';
  return cell.mine ? 'flag' : minesBeside(cells, square);
}

export function sightOf(cells: readonly Cell[]): Sight {
  return SQUARES.map((square) => faceOf(cells, square));
}

export function hiddenIn(sight: Sight, squares: readonly number[] = SQUARES): number[] {
  return squares.filter((square) => sight[square] === 'hidden');
}

export function flagsIn(sight: Sight, squares: readonly number[] = SQUARES): number {
  return squares.filter((square) => sight[square] === 'flag').length;
}

export function minesLeftIn(sight: Sight): number {
  return MINES - flagsIn(sight);
}

/** A count whose mines are all flagged clears its other neighbours, and the clues leave those out. */
export function readClues(sight: Sight): { clues: Clue[]; cleared: Set<number> } {
  const counts: Clue[] = [];
  sight.forEach((face, square) => {
    if (typeof face !== 'number') return;
    const beside = neighboursOf(square);
    counts.push({ squares: hiddenIn(sight, beside), mines: face - flagsIn(sight, beside) });
  });
  const cleared = new Set<number>();
  for (const { squares, mines } of counts) {
    if (mines === 0) for (const square of squares) cleared.add(square);
  }
  const clues = counts
    .filter(({ mines }) => mines > 0)
    .map(({ squares, mines }) => ({ squares: squares.filter((at) => !cleared.has(at)), mines }));
  return { clues, cleared };
}
