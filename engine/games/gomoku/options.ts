import { phrase } from '../../../common/language/words';
import type { OptionTable } from '../../kit/options';
import { STARTER_OPTION, type Starter } from '../../kit/starter';
import { LEVEL_ICONS } from '../../ui/icons';
import { OPPONENTS, type OpponentName } from './rules/state';
import { BOTH_STONES_ICON } from './view/icons';

export type GomokuOptions = { opponent: OpponentName; starter: Starter };

export const OPPONENT_CHOICES = {
  easy: { label: phrase('Easy'), detail: phrase('Often forgets to block'), icon: LEVEL_ICONS[0] },
  normal: { label: phrase('Normal'), detail: phrase('Beat it with a fork'), icon: LEVEL_ICONS[1] },
  expert: { label: phrase('Expert'), detail: phrase('Reads far ahead'), icon: LEVEL_ICONS[2] },
  human: {
    label: phrase('A friend'),
    detail: phrase('Take turns at the keys'),
    icon: BOTH_STONES_ICON,
  },
};

export const OPTIONS: OptionTable<GomokuOptions> = {
  opponent: {
    label: phrase('Play against'),
    initial: 'normal',
    choices: OPPONENTS.map((value) => ({ value, ...OPPONENT_CHOICES[value] })),
  },
  starter: STARTER_OPTION,
};
