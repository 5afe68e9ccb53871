export const MOST_STARS = 3;
export const STAR = '★';

/** Of par. */
const TWO_STAR_SHARE = 1.5;

export function twoStarLimit(par: number): number {
  return Math.ceil(par * TWO_STAR_SHARE);
}

export function starsFor({ moves, par }: { moves: number; par: number }): number {
  if (moves <= par) return MOST_STARS;
  return moves <= twoStarLimit(par) ? 2 : 1;
}
