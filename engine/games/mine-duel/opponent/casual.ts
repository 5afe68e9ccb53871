// Easy and Normal, who read one number at a time and never think of what a miss gives away.
import { SQUARES } from '../rules/grid';
import { bestOf, type Luck } from './luck';
import { hiddenIn, minesLeftIn, readClues, type Sight } from '../rules/sight';

/** The share of its digs in which Easy sees only that a square is beside a number. */
const EASY_LAPSES = 0.6;

/** For each square, the odds by the one clue that makes them highest. */
export function roughOdds(sight: Sight): number[] {
  const { clues, cleared } = readClues(sight);
  const density = minesLeftIn(sight) / (hiddenIn(sight).length - cleared.size);
  const byClue = new Map<number, number>();
  for (const { squares, mines } of clues) {
    for (const at of squares) byClue.set(at, Math.max(byClue.get(at) ?? 0, mines / squares.length));
  }
  return SQUARES.map((at) =>
    sight[at] !== 'hidden' || cleared.has(at) ? 0 : (byClue.get(at) ?? density),
  );
}

export function normalDig(sight: Sight, luck: Luck): number {
  const odds = roughOdds(sight);
  return bestOf(hiddenIn(sight), (square) => odds[square] ?? 0, luck);
}

export function easyDig(sight: Sight, luck: Luck): number {
  if (luck() >= EASY_LAPSES) return normalDig(sight, luck);
  const clued = new Set(readClues(sight).clues.flatMap(({ squares }) => squares));
  return bestOf(hiddenIn(sight), (square) => Number(clued.has(square)), luck);
}
