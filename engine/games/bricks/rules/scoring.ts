import { levelOf } from './modes';
import { MOST_LINES_AT_ONCE, type Award, type BricksState } from './state';
import type { Spin } from './turning';

const CLASSIC_POINTS_PER_LINE = 10;

/** At level 1, by the number of lines cleared. */
const POINTS: Record<Spin, number[]> = {
  none: [0, 100, 300, 500, 800],
  mini: [100, 200, 400],
  full: [400, 800, 1200, 1600],
};
const BACK_TO_BACK_FACTOR = 1.5;
const COMBO_POINTS = 50;
const DROP_POINTS_PER_ROW = { soft: 1, hard: 2 };

export function scoreDrop(state: BricksState, drop: 'soft' | 'hard', rows: number): void {
  if (state.mode !== 'classic') state.score += DROP_POINTS_PER_ROW[drop] * rows;
}

type Earnings = Pick<Award, 'points' | 'combo' | 'isBackToBack'>;

function isDifficult(lines: number, spin: Spin): boolean {
  return lines === MOST_LINES_AT_ONCE || (lines > 0 && spin !== 'none');
}

function earningsOf(state: BricksState, lines: number, spin: Spin): Earnings {
  if (state.mode === 'classic') {
    return { points: CLASSIC_POINTS_PER_LINE * lines, combo: 0, isBackToBack: false };
  }
  const isBackToBack = state.wasDifficult && isDifficult(lines, spin);
  const combo = lines > 0 ? state.streak : 0;
  const forClear = (POINTS[spin][lines] ?? 0) * (isBackToBack ? BACK_TO_BACK_FACTOR : 1);
  return { points: (forClear + COMBO_POINTS * combo) * levelOf(state), combo, isBackToBack };
}

/** Counts in a piece that has locked, at the level before its lines. Null if it earns nothing. */
export function scoreLock(state: BricksState, lines: number): Award | null {
  const { spin } = state.fall;
  const level = levelOf(state);
  const earnings = earningsOf(state, lines, spin);
  state.score += earnings.points;
  state.lines += lines;
  state.streak = lines > 0 ? state.streak + 1 : 0;
  if (lines > 0) state.wasDifficult = isDifficult(lines, spin);
  if (earnings.points === 0) return null;
  return { at: state.ticks, ...earnings, lines, spin, isLevelUp: levelOf(state) > level };
}
