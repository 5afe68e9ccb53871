// Perfect play, by searching every position that can follow.
import { rivalOf, type Player } from '../../../kit/players';
import type { Thinking } from '../../../kit/thinking';
import { EMPTY, hasWon, squaresWith, type Grid } from '../rules/grid';

/** Well under a millisecond's worth. */
const POSITIONS_PER_SLICE = 100;

/** The values found so far in one search, in which the grid alone tells whose move it was. */
type Known = Map<number, number>;

function keyOf(grid: Grid): number {
  return grid.reduce<number>((key, mark) => 3 * key + mark, 0);
}

/** To the player who has just moved: above 0 for a win, the higher the sooner, and 0 for a draw. */
function* valueOf(grid: Grid, mover: Player, known: Known): Thinking<number> {
  const key = keyOf(grid);
  let value = known.get(key);
  if (value !== undefined) return value;

  if (hasWon(grid, mover)) value = 1 + squaresWith(grid, EMPTY).length;
  else if (!grid.includes(EMPTY)) value = 0;
  else value = -Math.max(...(yield* valuesOfMoves(grid, rivalOf(mover), known)).values());

  known.set(key, value);
  if (known.size % POSITIONS_PER_SLICE === 0) yield;
  return value;
}

function* valuesOfMoves(grid: Grid, mover: Player, known: Known): Thinking<Map<number, number>> {
  const values = new Map<number, number>();
  for (const square of squaresWith(grid, EMPTY)) {
    values.set(square, yield* valueOf(grid.with(square, mover), mover, known));
  }
  return values;
}

function highest(scores: Map<number, number>): number[] {
  const best = Math.max(...scores.values());
  return [...scores.keys()].filter((square) => scores.get(square) === best);
}

/**
 * The moves with the best result, and of those, the ones that leave the most losing replies. It is
 * for positions with no win at once.
 */
export function* perfectSquares(grid: Grid, mover: Player): Thinking<number[]> {
  const known: Known = new Map();
  const soundSquares = highest(yield* valuesOfMoves(grid, mover, known));
  const traps = new Map<number, number>();
  for (const square of soundSquares) {
    const replies = yield* valuesOfMoves(grid.with(square, mover), rivalOf(mover), known);
    traps.set(square, [...replies.values()].filter((value) => value < 0).length);
  }
  return highest(traps);
}
