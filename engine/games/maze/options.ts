import type { OptionTable } from '../../kit/options';
import type { Choice } from '../../ui/choice';
import { LEVEL_ICONS } from '../../ui/icons';
import { MAZE_ICON } from './view/icons';
import {
  formatSize,
  GROWTH,
  LAST_ROUND,
  LEVEL_NAMES,
  LEVELS,
  MAX_SIZE,
  type LevelName,
} from './rules/levels';

export type MazeOptions = { mode: 'solo' | 'race'; level: LevelName; round: string };

/** Each size up to the one after the largest maze that was ever won. */
export function sizesReached({ level }: MazeOptions, largestWon: number): Choice[] {
  return OPTIONS.round.choices
    .map(({ value }) => ({ value, size: LEVELS[level].firstSize + GROWTH * (Number(value) - 1) }))
    .filter(({ size }, index) => index === 0 || size <= Math.min(MAX_SIZE, largestWon + GROWTH))
    .map(({ value, size }) => ({ value, label: formatSize(size), icon: MAZE_ICON }));
}

export const OPTIONS: OptionTable<MazeOptions> = {
  mode: {
    label: 'Mode',
    initial: 'solo',
    choices: [
      { value: 'solo', label: 'Human' },
      { value: 'race', label: 'Human vs Robot' },
    ],
  },
  level: {
    label: 'Level',
    initial: 'easy',
    choices: LEVEL_NAMES.map((value, rank) => ({
      value,
      label: LEVELS[value].label,
      detail: `Starts at ${formatSize(LEVELS[value].firstSize)}`,
      icon: LEVEL_ICONS[rank],
    })),
  },
  round: {
    label: 'Size',
    initial: '1',
    choices: Array.from({ length: LAST_ROUND }, (_, index) => ({
      value: String(index + 1),
      label: String(index + 1),
    })),
  },
};
