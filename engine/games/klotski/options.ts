import type { OptionTable } from '../../kit/options';
import { LEVELS, puzzleOf } from './rules/levels';
import { layoutIcon } from './view/icons';

export type KlotskiOptions = { layout: string };

export const OPTIONS: OptionTable<KlotskiOptions> = {
  layout: {
    label: 'Level',
    initial: '1',
    choices: LEVELS.map(({ name, grid, par }, index) => ({
      value: String(index + 1),
      label: `${index + 1}. ${name}`,
      detail: `Par ${par}`,
      icon: layoutIcon(grid),
    })),
    checkOther: puzzleOf,
  },
};
