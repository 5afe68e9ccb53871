// Who moves first in a game for two. It is an option, so that a round's number carries it.
import { phrase } from '../../common/language/words';
import { ICONS } from '../ui/icons';
import type { MenuEntry } from './game';
import type { OptionSpec } from './options';
import type { Player } from './players';

export type Starter = 'you' | 'opponent';

export const STARTER_OPTION: OptionSpec<Starter> = {
  label: phrase('Who starts'),
  initial: 'you',
  choices: [
    { value: 'you', label: phrase('You'), detail: phrase('In the first round') },
    { value: 'opponent', label: phrase('Opponent'), detail: phrase('In the first round') },
  ],
};

export const STARTER_ENTRY: MenuEntry<{ starter: Starter }> = {
  label: STARTER_OPTION.label,
  detail: phrase('You or your opponent'),
  icon: ICONS.settings,
  configure: ['starter'],
};

export function playerWhoStarts(starter: Starter): Player {
  return starter === 'opponent' ? 2 : 1;
}

/** Who starts the round after one that this player started. */
export function starterAfter(player: Player): Starter {
  return player === 1 ? 'opponent' : 'you';
}
