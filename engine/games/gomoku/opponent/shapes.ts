// What a stone would make along one line, given the four squares on each side of it.
import { WINNING_LENGTH } from '../rules/grid';

/**
 * One more stone takes a shape two steps up. An open four can be made five in two places, and so
 * cannot be stopped; an open three can be made an open four; and so on down.
 */
const NOTHING = 0;
const OPEN_THREE = 5;
const FOUR = 6;
const OPEN_FOUR = 7;
const FIVE = 8;

export const REACH = WINNING_LENGTH - 1;
const NEIGHBOURS = 2 * REACH;

/**
 * A line is a number with a bit for each neighbour that is the player's own, and above those a bit
 * for each that is closed to them. This is the bit of the one `offset` squares along.
 */
export function bitOf(offset: number, isOwn: boolean): number {
  return 1 << (offset + (offset < 0 ? REACH : REACH - 1) + (isOwn ? 0 : NEIGHBOURS));
}

const UNKNOWN = -1;
const known = new Int8Array(1 << (2 * NEIGHBOURS)).fill(UNKNOWN);

/** Four neighbours together, which with the stone itself are five in a row. */
const FIVES = Array.from({ length: WINNING_LENGTH }, (_, first) => ((1 << REACH) - 1) << first);

function classify(line: number): number {
  if (FIVES.some((five) => (line & five) === five)) return FIVE;
  const taken = line | (line >> NEIGHBOURS);
  let best = NOTHING;
  for (let bit = 1; bit < 1 << NEIGHBOURS; bit <<= 1) {
    const next = taken & bit ? NOTHING : shapeOf(line | bit);
    if (next === FIVE && best === FIVE) return OPEN_FOUR;
    best = Math.max(best, next);
  }
  return Math.max(NOTHING, best - 2);
}

export function shapeOf(line: number): number {
  const shape = known[line] ?? UNKNOWN;
  return shape === UNKNOWN ? (known[line] = classify(line)) : shape;
}

const OFFSETS = [-4, -3, -2, -1, 1, 2, 3, 4];

/** How far along a line each square is that would turn its four into five. */
export function gapsToFive(line: number): number[] {
  if (shapeOf(line) < FOUR) return [];
  const isOpen = (offset: number) => (line & bitOf(offset, false)) === 0;
  return OFFSETS.filter((offset) => isOpen(offset) && shapeOf(line | bitOf(offset, true)) === FIVE);
}

/**
 * A square's threat is the sum of this over its four lines: a count of each shape, the best in the
 * highest digits, so that threats compare as plain numbers.
 */
export function threatOf(shape: number): number {
  return 1 << (3 * shape);
}

export const THREATS = {
  five: threatOf(FIVE),
  /** Two fours or an open one. */
  unstoppable: 2 * threatOf(FOUR),
  fourAndThree: threatOf(FOUR) + threatOf(OPEN_THREE),
  four: threatOf(FOUR),
  twoThrees: 2 * threatOf(OPEN_THREE),
};

/** How much it is worth to be able to make each shape. */
export const WORTHS: readonly number[] = [0, 1, 3, 10, 10, 30, 28, 120, 500];
