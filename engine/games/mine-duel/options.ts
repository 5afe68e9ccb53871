import type { OptionTable } from '../../kit/options';
import { STARTER_OPTION, type Starter } from '../../kit/starter';
import { BOMB_ICON, FRIEND_ICON, LEVEL_ICONS, MINE_ICON } from './view/icons';
import type { OpponentName } from './rules/state';

export type DuelOptions = { opponent: OpponentName; bombs: 'off' | 'on'; starter: Starter };

export const OPTIONS: OptionTable<DuelOptions> = {
  opponent: {
    label: 'Play against',
    initial: 'normal',
    choices: [
      { value: 'human', label: 'A friend', detail: 'Take turns at the keys', icon: FRIEND_ICON },
      { value: 'easy', label: 'Easy', detail: 'The phone, half asleep', icon: LEVEL_ICONS.easy },
      {
        value: 'normal',
        label: 'Normal',
        detail: 'It reads the numbers',
        icon: LEVEL_ICONS.normal,
      },
      { value: 'expert', label: 'Expert', detail: 'It knows the odds', icon: LEVEL_ICONS.expert },
    ],
  },
  bombs: {
    label: 'Bombs',
    initial: 'off',
    choices: [
      { value: 'off', label: 'Off', detail: 'Digging only', icon: MINE_ICON },
      { value: 'on', label: 'On', detail: 'One each, while behind', icon: BOMB_ICON },
    ],
  },
  starter: STARTER_OPTION,
};
