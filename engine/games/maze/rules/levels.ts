export const LEVEL_NAMES = ['easy', 'normal', 'impossible'] as const;
export type LevelName = (typeof LEVEL_NAMES)[number];

interface Level {
  firstSize: number;
  /** The robot reaches the goal after this long, plus so much for each step of the shortest path. */
  robotMs: { flat: number; perStep: number };
}

export const LEVELS: Record<LevelName, Level> = {
  easy: { firstSize: 5, robotMs: { flat: 6000, perStep: 950 } },
  normal: { firstSize: 11, robotMs: { flat: 2000, perStep: 400 } },
  impossible: { firstSize: 25, robotMs: { flat: 500, perStep: 180 } },
};

export const GROWTH = 2;
export const MAX_SIZE = 99;
export const LAST_ROUND = (MAX_SIZE - LEVELS.easy.firstSize) / GROWTH + 1;

export function sizeOf(level: LevelName, round: number): number {
  return Math.min(MAX_SIZE, LEVELS[level].firstSize + GROWTH * (round - 1));
}

export function formatSize(size: number): string {
  return `${size}×${size}`;
}
