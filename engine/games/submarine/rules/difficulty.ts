export const DIFFICULTY_NAMES = ['easy', 'normal', 'hard'] as const;
export type DifficultyName = (typeof DIFFICULTY_NAMES)[number];

interface Difficulty {
  /** Of a hull of 100, for each hit. */
  damage: number;
  /** How long every threat warns before it strikes. */
  warningMs: number;
  /** Multiplies the enemies' time to reload. */
  patience: number;
  torpedoSpeed: number;
}

export const DIFFICULTIES: Record<DifficultyName, Difficulty> = {
  easy: {
    damage: 10,
    warningMs: 950,
    patience: 1.35,
    torpedoSpeed: 80,
  },
  normal: {
    damage: 15,
    warningMs: 750,
    patience: 1,
    torpedoSpeed: 100,
  },
  hard: {
    damage: 20,
    warningMs: 600,
    patience: 0.7,
    torpedoSpeed: 120,
  },
};
