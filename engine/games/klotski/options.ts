import { phrase } from '../../../common/language/words';
import type { OptionTable } from '../../kit/options';
import { LEVELS, puzzleOf } from './rules/levels';
import { layoutIcon } from './view/icons';
import { numberedName } from './view/names';
import { parText } from './view/words';

export type KlotskiOptions = { layout: string };

export const OPTIONS: OptionTable<KlotskiOptions> = {
  layout: {
    label: phrase('klotski|Level'),
    initial: '1',
    choices: LEVELS.map((level, index) => ({
      value: String(index + 1),
      label: numberedName(level, index + 1),
      detail: parText(level),
      icon: layoutIcon(level.grid),
    })),
    checkOther: puzzleOf,
  },
};
