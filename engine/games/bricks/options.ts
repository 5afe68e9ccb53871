import { phrase } from '../../../common/language/words';
import type { OptionTable } from '../../kit/options';
import { HIGHEST_FIRST_LEVEL, MODES, type Mode } from './rules/modes';
import { MODE_LABELS } from './view/words';

export type BricksOptions = { mode: Mode; speed: string; delay: string; repeat: string };

const milliseconds = (...times: number[]) =>
  times.map((ms) => ({ value: String(ms), label: phrase('{ms} ms', { ms }) }));

export const OPTIONS: OptionTable<BricksOptions> = {
  mode: {
    label: phrase('Mode'),
    initial: 'classic',
    choices: MODES.map((value) => ({ value, label: MODE_LABELS[value] })),
  },
  speed: {
    label: phrase('Starting speed'),
    initial: '1',
    choices: Array.from({ length: HIGHEST_FIRST_LEVEL }, (_, index) => ({
      value: String(index + 1),
      label: String(index + 1),
    })),
  },
  delay: {
    label: phrase('Sideways delay'),
    initial: '167',
    choices: milliseconds(83, 100, 117, 133, 167, 200, 267),
  },
  repeat: {
    label: phrase('Sideways repeat'),
    initial: '33',
    choices: milliseconds(8, 17, 33, 50, 83),
  },
};
