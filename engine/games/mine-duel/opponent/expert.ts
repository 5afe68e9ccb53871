// Expert digs where it expects to gain most: the streak that a mine would begin, less the streak
// that each number the square might show would hand to the rival. Worths are in mines.
import { neighboursOf, SQUARES, squaresAround } from '../rules/grid';
import { isSure, oddsOf, type Layouts } from './layouts';
import { bestOf, type Luck } from './luck';
import { ALL, drawSamples, sizeOf, splitByCount, without, type MinedIn } from './samples';
import { flagsIn, hiddenIn, type Sight } from '../rules/sight';
import { streakIn } from './streak';

/** What opening an empty area gives away, when so many squares near it are hidden or more. */
const OPENING_COST = 6;
const OPENING_SQUARES = 16;
/** The share that it counts on of the streak after a mine. */
const OWN_STREAK_SHARE = 0.9;
/** A streak is sought near the dig, and among this many of the likeliest squares anywhere. */
const FAVOURITES = 4;
/** Squares that no clue touches are much alike, so only this many of the safest are weighed. */
const BLIND_DIGS = 8;
const DIGS_PER_SLICE = 20;

const NEARBY = SQUARES.map((square) => squaresAround(square, 2));

interface Knowledge {
  sight: Sight;
  oddsAt: (square: number) => number;
  minedIn: MinedIn;
  /** The hidden squares that no clue touches. */
  blind: ReadonlySet<number>;
  favourites: number[];
}

function canBeEmpty(sight: Sight, square: number): boolean {
  return flagsIn(sight, neighboursOf(square)) === 0;
}

function openingCost(sight: Sight, square: number): number {
  return OPENING_COST * Math.min(1, hiddenIn(sight, NEARBY[square]).length / OPENING_SQUARES);
}

/** Least likely to be empty first, and then those whose number would be spread most thinly. */
function safestBlindDigs({ sight, oddsAt, blind }: Knowledge, luck: Luck): number[] {
  const digs = [...blind].map((square) => {
    const beside = hiddenIn(sight, neighboursOf(square));
    const allClear = beside.reduce((odds, at) => odds * (1 - oddsAt(at)), 1);
    const risk = canBeEmpty(sight, square) ? allClear : 0;
    return { square, risk, spread: beside.length, lot: luck() };
  });
  digs.sort((a, b) => a.risk - b.risk || b.spread - a.spread || a.lot - b.lot);
  return digs.slice(0, BLIND_DIGS).map(({ square }) => square);
}

function worthOf({ sight, oddsAt, minedIn, blind, favourites }: Knowledge, square: number): number {
  const mayBeMined = (at: number) => at !== square && oddsAt(at) > 0;
  const beside = neighboursOf(square).filter(mayBeMined);
  const clued = (NEARBY[square] ?? []).filter((at) => !blind.has(at));
  const watched = [...new Set([...beside, ...clued, ...favourites])]
    .filter(mayBeMined)
    .map(minedIn);

  const misses = without(ALL, minedIn(square));
  const missCount = Math.max(1, sizeOf(misses));
  let loss = 0;
  splitByCount(misses, beside.map(minedIn)).forEach((samples, count) => {
    const isEmpty = count === 0 && canBeEmpty(sight, square);
    const given = isEmpty ? openingCost(sight, square) : streakIn(samples, watched);
    loss += (given * sizeOf(samples)) / missCount;
  });
  const gain = 1 + OWN_STREAK_SHARE * streakIn(minedIn(square), watched);
  return oddsAt(square) * gain - (1 - oddsAt(square)) * loss;
}

export function* expertDig(sight: Sight, layouts: Layouts, luck: Luck): Generator<void, number> {
  const odds = oddsOf(layouts);
  const sureMine = odds.findIndex(isSure);
  if (sureMine >= 0) return sureMine;

  const oddsAt = (square: number) => odds[square] ?? 0;
  const blind = new Set(layouts.layers.at(-1)?.squares);
  const clued = hiddenIn(sight).filter((square) => !blind.has(square));
  const favourites = clued.toSorted((a, b) => oddsAt(b) - oddsAt(a)).slice(0, FAVOURITES);
  const minedIn = yield* drawSamples(layouts, luck);
  const knowledge = { sight, oddsAt, minedIn, blind, favourites };

  const worths = new Map<number, number>();
  for (const square of [...clued, ...safestBlindDigs(knowledge, luck)]) {
    if (worths.size % DIGS_PER_SLICE === 0) yield;
    worths.set(square, worthOf(knowledge, square));
  }
  return bestOf([...worths.keys()], (square) => worths.get(square) ?? 0, luck);
}
