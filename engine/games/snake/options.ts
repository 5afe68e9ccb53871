import type { OptionTable } from '../../kit/options';
import type { Layout } from './rules/grid';
import { STEP_MS } from './rules/state';

export type SnakeOptions = { speed: string; edges: 'wrap' | 'walls'; layout: Layout };

export const OPTIONS: OptionTable<SnakeOptions> = {
  speed: {
    label: 'Speed',
    initial: '4',
    choices: STEP_MS.map((_, index) => ({ value: String(index + 1), label: String(index + 1) })),
  },
  edges: {
    label: 'Edges',
    initial: 'wrap',
    choices: [
      { value: 'wrap', label: 'Wrap round' },
      { value: 'walls', label: 'Walls' },
    ],
  },
  layout: {
    label: 'Layout',
    initial: 'open',
    choices: [
      { value: 'open', label: 'Open' },
      { value: 'posts', label: 'Posts' },
      { value: 'tunnel', label: 'Tunnel' },
      { value: 'mill', label: 'Mill' },
    ],
  },
};
