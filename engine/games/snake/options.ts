import { phrase } from '../../../common/language/words';
import type { OptionTable } from '../../kit/options';
import type { Layout } from './rules/grid';
import { STEP_MS } from './rules/state';

export type SnakeOptions = { speed: string; edges: 'wrap' | 'walls'; layout: Layout };

export const OPTIONS: OptionTable<SnakeOptions> = {
  speed: {
    label: phrase('Speed'),
    initial: '4',
    choices: STEP_MS.map((_, index) => ({ value: String(index + 1), label: String(index + 1) })),
  },
  edges: {
    label: phrase('snake|Edges'),
    initial: 'wrap',
    choices: [
      { value: 'wrap', label: phrase('snake|Wrap round') },
      { value: 'walls', label: phrase('snake|Walls') },
    ],
  },
  layout: {
    label: phrase('snake|Layout'),
    initial: 'open',
    choices: [
      { value: 'open', label: phrase('snake|Open') },
      { value: 'posts', label: phrase('snake|Posts') },
      { value: 'tunnel', label: phrase('snake|Tunnel') },
      { value: 'mill', label: phrase('snake|Mill') },
    ],
  },
};
