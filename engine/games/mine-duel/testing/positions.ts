import { seedRandom } from '../../../base/random';
import { placeOfSquare } from '../../../kit/squares';
import { FIELD, layMines } from '../rules/grid';
import { sightOf } from '../rules/sight';
import type { Position } from '../opponent/strategy';

/** Counts in a lattice, each sharing squares with eight others: as hard to count as a board gets. */
export function tangledPosition(seed: number): Position {
  const cells = layMines(seedRandom(seed)).map(({ mine }, square) => {
    const { x, y } = placeOfSquare(square, FIELD);
    return { mine, open: !mine && x % 2 === 1 && y % 2 === 1 };
  });
  return { sight: sightOf(cells), score: 0, rivalScore: 0, canBomb: false };
}
