import { noise } from '../../../base/noise';

/** Each call gives a number from 0 up to 1. It is cheap enough for a million calls in one move. */
export type Luck = () => number;

export function luckFrom(seed: number): Luck {
  let calls = 0;
  return () => noise(seed, calls++);
}

/** Worths this close are equal but for rounding. */
const TIE = 1e-9;

/** The square of most worth. Equals have equal chances. */
export function bestOf(
  squares: readonly number[],
  worthOf: (square: number) => number,
  luck: Luck,
): number {
  const worths = squares.map(worthOf);
  const most = Math.max(...worths);
  const best = squares.filter((_, index) => (worths[index] ?? 0) >= most - TIE);
  const square = best[Math.floor(luck() * best.length)];
  if (square === undefined) throw new Error('There is no square to choose.');
  return square;
}
