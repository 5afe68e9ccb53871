import { phrase } from '../../../common/language/words';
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
  title: phrase('Snake'),
  tagline: phrase('Eat, grow, survive'),
  icon: SNAKE_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  menu: [
    { label: phrase('New game'), detail: phrase('Feed the snake'), icon: ICONS.newGame, play: {} },
    {
      label: phrase('Options'),
      detail: phrase('Speed and walls'),
      icon: ICONS.settings,
      configure: ['speed', 'edges', 'layout'],
    },
  ],
  result: ({ result, score, body }) => ({
    headline: result === 'won' ? phrase('snake|Board filled!') : phrase('Game over'),
    icon: result === 'won' ? SNAKE : DAZED_SNAKE,
    facts: [
      [phrase('Score'), String(score)],
      [phrase('snake|Length'), String(body.length)],
    ],
    next: { label: phrase('Again'), options: {} },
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
    paragraph(phrase('Eat to grow. Keep clear of walls and of yourself. Fill the board to win.')),
    heading(phrase('Keys')),
    arrowsHelp(phrase('Turn. 2 4 6 8 too')),
    heading(phrase('Score')),
    paragraph(
      phrase(
        'Food scores your speed. Every fifth brings a bonus: the sooner you reach it, the more it pays.',
      ),
    ),
  ],
};
