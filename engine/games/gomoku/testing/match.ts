// Whole games between players, with no phone round them.
import { randomItem, seedRandom, type Random } from '../../../base/random';
import { Search } from '../../../session/search';
import { rivalOf, type Player } from '../../../kit/players';
import { CENTRE, EMPTY, SQUARES, type Grid } from '../rules/grid';
import { chooseMove, type Level } from '../opponent/strategy';
import { gapsIn, hasFive } from './oracle';

export type Mover = (grid: Grid, player: Player, random: Random) => number;

export function phoneAt(level: Level): Mover {
  return (grid, player, random) => new Search(chooseMove(level, grid, player, random)).finish();
}

/** Adds to its own longest line, and notices the other's only once it is four long. */
export const beginner: Mover = (grid, player, random) => {
  const wishes = [
    gapsIn(grid, player, 4),
    gapsIn(grid, rivalOf(player), 4),
    ...[3, 2, 1].map((stones) => gapsIn(grid, player, stones)),
    grid[CENTRE] === EMPTY ? [CENTRE] : [],
    SQUARES.filter((square) => grid[square] === EMPTY),
  ];
  return randomItem(random, wishes.find((squares) => squares.length > 0) ?? []);
};

/** Player 1 starts on even seeds. Returns the winner, or null for a draw. */
export function winnerOfGame(first: Mover, second: Mover, seed: number): Player | null {
  const random = seedRandom(seed);
  let grid: Grid = SQUARES.map(() => EMPTY);
  for (let turn: Player = seed % 2 === 0 ? 1 : 2; grid.includes(EMPTY); turn = rivalOf(turn)) {
    const square = (turn === 1 ? first : second)(grid, turn, random);
    if (grid[square] !== EMPTY) throw new Error(`Square ${square} is not free.`);
    grid = grid.with(square, turn);
    if (hasFive(grid, turn)) return turn;
  }
  return null;
}

/** The share of games that the first player wins, with colours alternating. */
export function winShare(first: Mover, second: Mover, games: number): number {
  const winners = Array.from({ length: games }, (_, seed) => winnerOfGame(first, second, seed));
  return winners.filter((winner) => winner === 1).length / games;
}
