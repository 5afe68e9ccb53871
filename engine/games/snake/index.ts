import type { Game } from '../../kit/game';
import { msIn } from '../../base/time';
import { heading, paragraph } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp } from '../../ui/key-help';
import { SNAKE_ICON } from './view/icons';
import { DAZED_SNAKE, SNAKE } from './view/art';
import { cover } from './view/cover';
import { LAYOUTS } from './rules/grid';
import { OPTIONS, type SnakeOptions } from './options';
import { rules } from './rules';
import type { SnakeState } from './rules/state';
import { view } from './view';

export const snake: Game<SnakeState, SnakeOptions> = {
  id: 'snake',
  title: 'Snake',
  tagline: 'Eat, grow, survive',
  icon: SNAKE_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  menu: [
    { label: 'New game', detail: 'Feed the snake', icon: ICONS.newGame, play: {} },
    {
      label: 'Options',
      detail: 'Speed and walls',
      icon: ICONS.settings,
      configure: ['speed', 'edges', 'layout'],
    },
  ],
  result: ({ result, score, body }) => ({
    headline: result === 'won' ? 'Board filled!' : 'Game over',
    icon: result === 'won' ? SNAKE : DAZED_SNAKE,
    facts: [
      ['Score', String(score)],
      ['Length', String(body.length)],
    ],
    next: { label: 'Again', options: {} },
  }),
  takesSwipes: true,
  hasProgress: ({ score }) => score > 0,
  records: {
    splitBy: ['edges', 'layout'],
    ranking: {
      entry: ({ score, ticks }) => (score > 0 ? { score, ms: msIn(ticks) } : null),
      format: ({ score }) => String(score),
    },
  },
  dial: {
    prefix: 60,
    rulesVersion: 1,
    options: [
      ['speed', 10],
      ['edges', 2],
      ['layout', 16],
    ],
  },
  today: (day) => ({ speed: '6', layout: LAYOUTS[day % LAYOUTS.length] }),
  help: [
    paragraph('Eat to grow. Keep clear of walls and of yourself. Fill the board to win.'),
    heading('Keys'),
    arrowsHelp('Turn. 2 4 6 8 too'),
    heading('Score'),
    paragraph(
      'Food scores your speed. Every fifth brings a bonus: the sooner you reach it, the more it pays.',
    ),
  ],
};
