import { phrase } from '../../../common/language/words';
import type { OptionTable } from '../../kit/options';
import { ANIMALS, type Animal } from './rules/cast';
import { OPPONENTS, type OpponentName } from './rules/state';
import { OPPONENT_ICONS } from './view/icons';
import { NAMES } from './view/script';

export type CatRabbitOptions = { animal: Animal; opponent: OpponentName };

const OPPONENT_WORDS = {
  easy: { label: phrase('Easy'), detail: phrase('Forgets to block') },
  classic: { label: phrase('opponent|Classic'), detail: phrase('Wins, blocks or guesses') },
  perfect: { label: phrase('opponent|Perfect'), detail: phrase('Never loses') },
  human: { label: phrase('Two players'), detail: phrase('Take turns at the keys') },
};

export const OPTIONS: OptionTable<CatRabbitOptions> = {
  animal: {
    label: phrase('Animal'),
    initial: 'cat',
    choices: ANIMALS.map((value) => ({ value, label: NAMES[value] })),
  },
  opponent: {
    label: phrase('Opponent'),
    initial: 'classic',
    choices: OPPONENTS.map((value) => ({
      value,
      ...OPPONENT_WORDS[value],
      icon: OPPONENT_ICONS[value],
    })),
  },
};
