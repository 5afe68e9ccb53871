import { EMPTY, rivalOf, squaresWith, winningSquares, type Grid, type Player } from '../rules/grid';
import type { OpponentName } from '../options';
import { perfectSquares, type Thinking } from './solver';

/** The squares that an opponent likes equally well, in a round that is not over. */
export function* favouredSquares(
  opponent: OpponentName,
  grid: Grid,
  mover: Player,
): Thinking<number[]> {
  const wins = winningSquares(grid, mover);
  if (wins.length > 0) return wins;
  if (opponent === 'perfect') return yield* perfectSquares(grid, mover);
  const blocks = opponent === 'classic' ? winningSquares(grid, rivalOf(mover)) : [];
  return blocks.length > 0 ? blocks : squaresWith(grid, EMPTY);
}
