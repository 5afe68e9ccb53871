import { phrase } from '../../../common/language/words';
import type { Game, Result } from '../../kit/game';
import { formatTime, msIn, timePhrase } from '../../base/time';
import { heading, paragraph } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp, keyHelp } from '../../ui/key-help';
import { cover } from './view/cover';
import { HUMAN_ICON, MAZE_ICON, ROBOT_ICON } from './view/icons';
import { formatSize, MAX_SIZE, sizeOf } from './rules/levels';
import { OPTIONS, sizesReached, type MazeOptions } from './options';
import { rules } from './rules';
import type { MazeState } from './rules/state';
import { view } from './view';

const TODAY_ROUNDS = 4;
const ASK_SIZE = { ask: 'round', choices: sizesReached };
/** Fewer are walked again in a moment. */
const STEPS_WORTH_KEEPING = 20;

const hasWon = (state: MazeState) => rules.outcome(state)?.result === 'won';

function result(state: MazeState, options: MazeOptions): Result<MazeOptions> {
  const facts = [
    [phrase('Time'), timePhrase(state.ticks)],
    [phrase('Steps / shortest'), `${state.playerWalk.steps} / ${state.shortest}`],
  ] as const;
  const again = { label: phrase('Again'), options: {} };
  if (!hasWon(state))
    return { headline: phrase('Robot wins'), icon: ROBOT_ICON, facts, next: again };

  const round = Number(options.round) + 1;
  const larger = {
    label: phrase('maze|Next {size}', { size: formatSize(sizeOf(state.level, round)) }),
    options: { round: String(round) },
  };
  return {
    headline: phrase('maze|You win!'),
    icon: HUMAN_ICON,
    facts,
    next: state.size < MAX_SIZE ? larger : again,
  };
}

export const maze: Game<MazeState, MazeOptions> = {
  id: 'maze',
  title: phrase('Maze'),
  tagline: phrase('Race the robot'),
  icon: MAZE_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  result,
  menu: [
    {
      label: phrase('maze|Human'),
      detail: phrase('You and the clock'),
      icon: HUMAN_ICON,
      play: { mode: 'solo' },
      ...ASK_SIZE,
    },
    {
      label: phrase('Human vs Robot'),
      detail: phrase('First to the flag'),
      icon: ROBOT_ICON,
      play: { mode: 'race' },
      ...ASK_SIZE,
    },
    {
      label: phrase('maze|Config'),
      detail: phrase('maze|Choose a level'),
      icon: ICONS.settings,
      configure: ['level'],
    },
  ],
  dial: {
    prefix: 10,
    rulesVersion: 1,
    options: [
      ['mode', 3],
      ['level', 4],
      ['round', 50],
    ],
  },
  today: (day) => ({ mode: 'race', level: 'normal', round: String(1 + (day % TODAY_ROUNDS)) }),
  takesSwipes: true,
  hasProgress: ({ playerWalk }) => playerWalk.steps >= STEPS_WORTH_KEEPING,
  records: {
    splitBy: ['mode', 'level'],
    ranking: {
      entry: (state) => (hasWon(state) ? { score: state.size, ms: msIn(state.ticks) } : null),
      format: ({ score, ms }) => `${formatSize(score)}  ${formatTime(ms)}`,
    },
  },
  help: [
    paragraph(phrase('Find your way from the top left to the flag. Each win opens a larger maze.')),
    heading(phrase('Keys')),
    arrowsHelp(phrase('Tap to step, hold to run. 2 4 6 8 too')),
    keyHelp('0', phrase('Hold to see all of a large maze')),
    heading(phrase('The robot')),
    paragraph(
      phrase(
        'It sets off when you do. It has no map, so it tries every turning, and it never tires.',
      ),
    ),
    heading(phrase('maze|Tip')),
    paragraph(phrase('While running, press a turn early: you take it at the next opening.')),
  ],
};
