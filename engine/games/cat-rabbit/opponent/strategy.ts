import { rivalOf, type Player } from '../../../kit/players';
import type { Thinking } from '../../../kit/thinking';
import { EMPTY, squaresWith, winningSquares, type Grid } from '../rules/grid';
import type { OpponentName } from '../rules/state';
import { perfectSquares } from './solver';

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
