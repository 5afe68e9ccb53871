// The phone's three strengths. A move depends only on the board and on `random`.
import { rivalOf, type Player } from '../../../kit/players';
import { placeOfSquare } from '../../../kit/squares';
import type { Thinking } from '../../../kit/thinking';
import { randomBelow, randomItem, type Random } from '../../../base/random';
import { CENTRE, EMPTY, GRID_SIZE, SQUARES, type Grid } from '../rules/grid';
import { expertsSquares } from './expert';
import { ranked } from './lookahead';
import { Position } from './position';
import { THREATS } from './shapes';

export type Level = 'easy' | 'normal' | 'expert';

/** Easy sees the rival's lines on one move in so many, and picks among its best few. */
const EASY = { heedsOneIn: 3, choices: 8 };
/** Normal misjudges each square by up to this much, which is a third of an open three. */
const NORMAL_BLUR = 10;
/** So many stones are put down by chance, each next to the first. */
const OPENING_STONES = 3;

interface Turn {
  position: Position;
  mover: Player;
  random: Random;
}

function bestBy(squares: readonly number[], worthOf: (square: number) => number): number[] {
  const judged = squares.map((square) => ({ square, worth: worthOf(square) }));
  return judged.toSorted((a, b) => b.worth - a.worth).map(({ square }) => square);
}

function openingSquares(grid: Grid, position: Position): number[] {
  const first = grid.findIndex((owner) => owner !== EMPTY);
  const anchor = placeOfSquare(position.stones === 0 ? CENTRE : first, GRID_SIZE);
  return position.emptySquares().filter((square) => {
    const { x, y } = placeOfSquare(square, GRID_SIZE);
    return Math.abs(x - anchor.x) <= 1 && Math.abs(y - anchor.y) <= 1;
  });
}

function easySquares({ position, mover, random }: Turn): number[] {
  const squares = position.emptySquares();
  if (randomBelow(random, EASY.heedsOneIn) === 0)
    return ranked(position, mover, squares).slice(0, 1);
  return bestBy(squares, (square) => position.worthAt(square, mover)).slice(0, EASY.choices);
}

/** It stops an open three, but looks no further than its next stone. */
function normalSquares({ position, mover, random }: Turn): number[] {
  const rival = rivalOf(mover);
  const wins = position.squaresMaking(THREATS.unstoppable, mover);
  if (wins.length > 0) return wins;
  const dangers = position.squaresMaking(THREATS.unstoppable, rival);
  const worthOf = (square: number) =>
    position.worthAt(square, mover) +
    position.worthAt(square, rival) +
    randomBelow(random, NORMAL_BLUR);
  return bestBy(dangers.length > 0 ? dangers : position.emptySquares(), worthOf).slice(0, 1);
}

function* favouredSquares(level: Level, grid: Grid, turn: Turn): Thinking<number[]> {
  const { position, mover, random } = turn;
  if (position.stones < OPENING_STONES) return openingSquares(grid, position);
  const wins = position.squaresMaking(THREATS.five, mover);
  if (wins.length > 0) return wins;
  if (level === 'easy') return easySquares(turn);
  const blocks = position.squaresMaking(THREATS.five, rivalOf(mover));
  if (blocks.length > 0) return blocks;
  if (level === 'normal') return normalSquares(turn);
  const shuffled = bestBy(position.emptySquares(), () => randomBelow(random, SQUARES.length));
  return yield* expertsSquares(position, mover, shuffled);
}

/** For a board that has room. */
export function* chooseMove(
  level: Level,
  grid: Grid,
  mover: Player,
  random: Random,
): Thinking<number> {
  const position = yield* Position.of(grid);
  return randomItem(random, yield* favouredSquares(level, grid, { position, mover, random }));
}
