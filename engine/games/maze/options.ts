import { phrase, type Phrase } from '../../../common/language/words';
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

export const LEVEL_LABELS: Record<LevelName, Phrase> = {
  easy: phrase('Easy'),
  normal: phrase('Normal'),
  impossible: phrase('maze|Impossible'),
};

/** Each size up to the one after the largest maze that was ever won. */
export function sizesReached({ level }: MazeOptions, largestWon: number): Choice[] {
  return OPTIONS.round.choices
    .map(({ value }) => ({ value, size: LEVELS[level].firstSize + GROWTH * (Number(value) - 1) }))
    .filter(({ size }, index) => index === 0 || size <= Math.min(MAX_SIZE, largestWon + GROWTH))
    .map(({ value, size }) => ({ value, label: formatSize(size), icon: MAZE_ICON }));
}

export const OPTIONS: OptionTable<MazeOptions> = {
  mode: {
    label: phrase('maze|Mode'),
    initial: 'solo',
    choices: [
      { value: 'solo', label: phrase('maze|Human') },
      { value: 'race', label: phrase('Human vs Robot') },
    ],
  },
  level: {
    label: phrase('maze|Level'),
    initial: 'easy',
    choices: LEVEL_NAMES.map((value, rank) => ({
      value,
      label: LEVEL_LABELS[value],
      detail: phrase('Starts at {size}', { size: formatSize(LEVELS[value].firstSize) }),
      icon: LEVEL_ICONS[rank],
    })),
  },
  round: {
    label: phrase('maze|Size'),
    initial: '1',
    choices: Array.from({ length: LAST_ROUND }, (_, index) => ({
      value: String(index + 1),
      label: String(index + 1),
    })),
  },
};
