import type { OptionTable } from '../../kit/options';
import { ANIMALS, CAST, type Animal } from './rules/cast';
import { OPPONENTS, type OpponentName } from './rules/state';
import { OPPONENT_ICONS } from './view/icons';

export type CatRabbitOptions = { animal: Animal; opponent: OpponentName };

const OPPONENT_WORDS = {
  easy: { label: 'Easy', detail: 'Forgets to block' },
  classic: { label: 'Classic', detail: 'Wins, blocks or guesses' },
  perfect: { label: 'Perfect', detail: 'Never loses' },
  human: { label: 'Two players', detail: 'Take turns at the keys' },
};

export const OPTIONS: OptionTable<CatRabbitOptions> = {
  animal: {
    label: 'Animal',
    initial: 'cat',
    choices: ANIMALS.map((value) => ({ value, label: CAST[value].name })),
  },
  opponent: {
    label: 'Opponent',
    initial: 'classic',
    choices: OPPONENTS.map((value) => ({
      value,
      ...OPPONENT_WORDS[value],
      icon: OPPONENT_ICONS[value],
    })),
  },
};
