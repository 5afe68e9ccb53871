// How the phone chooses its move, from nothing but what a player can see.
import { easyDig, normalDig, roughOdds } from './casual';
import { expertDig } from './expert';
import { BOMB_REACH, SQUARES, squaresAround, WINNING_SCORE } from '../rules/grid';
import { isSure, layoutsOf, oddsOf } from './layouts';
import { bestOf, type Luck } from './luck';
import type { Sight } from '../rules/sight';
import type { OpponentName } from '../rules/state';

export type Level = Exclude<OpponentName, 'human'>;

export interface Position {
  sight: Sight;
  score: number;
  rivalScore: number;
  canBomb: boolean;
}

export interface Move {
  square: number;
  isBomb: boolean;
}

/** A rival this near to winning may not leave another turn in which to use the bomb. */
const LAST_CHANCE_SCORE = WINNING_SCORE - 7;
const BOMB_BLOCKS = SQUARES.map((square) => squaresAround(square, BOMB_REACH));

/** A bomb ends the turn and lays much bare, so it waits for the end and for want of a sure mine. */
function bombTarget(position: Position, odds: readonly number[], luck: Luck): number | null {
  const { canBomb, score, rivalScore } = position;
  if (!canBomb) return null;
  const haulAt = (square: number) =>
    (BOMB_BLOCKS[square] ?? []).reduce((haul, at) => haul + (odds[at] ?? 0), 0);
  const target = bestOf(SQUARES, haulAt, luck);
  const isTime = rivalScore >= LAST_CHANCE_SCORE || score + haulAt(target) >= WINNING_SCORE;
  return isTime && !odds.some(isSure) ? target : null;
}

export function* chooseMove(level: Level, position: Position, luck: Luck): Generator<void, Move> {
  const { sight } = position;
  const layouts = level === 'expert' ? yield* layoutsOf(sight) : null;
  const odds = layouts ? oddsOf(layouts) : roughOdds(sight);
  const target = bombTarget(position, odds, luck);
  if (target !== null) return { square: target, isBomb: true };
  if (layouts) return { square: yield* expertDig(sight, layouts, luck), isBomb: false };
  return { square: (level === 'easy' ? easyDig : normalDig)(sight, luck), isBomb: false };
}
