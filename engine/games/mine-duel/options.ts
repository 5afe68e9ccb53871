import { phrase } from '../../../common/language/words';
import type { OptionTable } from '../../kit/options';
import { STARTER_OPTION, type Starter } from '../../kit/starter';
import { BOMB_ICON, FRIEND_ICON, LEVEL_ICONS, MINE_ICON } from './view/icons';
import type { OpponentName } from './rules/state';

export type DuelOptions = { opponent: OpponentName; bombs: 'off' | 'on'; starter: Starter };

export const OPTIONS: OptionTable<DuelOptions> = {
  opponent: {
    label: phrase('Play against'),
    initial: 'normal',
    choices: [
      {
        value: 'human',
        label: phrase('A friend'),
        detail: phrase('Take turns at the keys'),
        icon: FRIEND_ICON,
      },
      {
        value: 'easy',
        label: phrase('Easy'),
        detail: phrase('The phone, half asleep'),
        icon: LEVEL_ICONS.easy,
      },
      {
        value: 'normal',
        label: phrase('Normal'),
        detail: phrase('It reads the numbers'),
        icon: LEVEL_ICONS.normal,
      },
      {
        value: 'expert',
        label: phrase('Expert'),
        detail: phrase('It knows the odds'),
        icon: LEVEL_ICONS.expert,
      },
    ],
  },
  bombs: {
    label: phrase('Bombs'),
    initial: 'off',
    choices: [
      { value: 'off', label: phrase('Off'), detail: phrase('Digging only'), icon: MINE_ICON },
      {
        value: 'on',
        label: phrase('On'),
        detail: phrase('One each, while behind'),
        icon: BOMB_ICON,
      },
    ],
  },
  starter: STARTER_OPTION,
};
