import { phrase, type Phrase } from '../../../common/language/words';
import type { Game, RecordEntry, Result } from '../../kit/game';
import { formatTime, msIn, timePhrase } from '../../base/time';
import { heading, paragraph } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp, keyHelp } from '../../ui/key-help';
import { cover } from './view/cover';
import { BRICKS_ICON, MODE_ICONS, TROPHY_ICON } from './view/icons';
import { hasFinishedSprint, levelOf, MODES, SPRINT_LINES, type Mode } from './rules/modes';
import { OPTIONS, type BricksOptions } from './options';
import { rules } from './rules';
import type { BricksState } from './rules/state';
import { view } from './view';
import { MODE_LABELS } from './view/words';

const MODE_DETAILS: Record<Mode, Phrase> = {
  classic: phrase('As it was in 2004'),
  marathon: phrase('Faster every 10 lines'),
  sprint: phrase('{lines, plural, one {# line} other {# lines}}, on the clock', {
    lines: SPRINT_LINES,
  }),
};

function result(state: BricksState): Result<BricksOptions> {
  const score = [phrase('Score'), String(state.score)] as const;
  const time = [phrase('Time'), timePhrase(state.ticks)] as const;
  const next = { label: phrase('Again'), options: {} };
  if (hasFinishedSprint(state)) {
    return { headline: phrase('bricks|Finished!'), icon: TROPHY_ICON, facts: [time, score], next };
  }
  const { mode, lines } = state;
  const progress = {
    classic: [phrase('bricks|Lines'), String(lines)],
    marathon: [phrase('Lines / level'), `${lines} / ${levelOf(state)}`],
    sprint: [
      phrase('bricks|Lines'),
      phrase('bricks|{lines} of {all}', { lines, all: SPRINT_LINES }),
    ],
  } as const;
  return { headline: phrase('Game over'), icon: BRICKS_ICON, facts: [score, progress[mode]], next };
}

/** All finished Sprints have the same score here, which leaves their times to rank them. */
function recordEntry(state: BricksState): RecordEntry | null {
  const ms = msIn(state.ticks);
  if (state.mode === 'sprint') return hasFinishedSprint(state) ? { score: SPRINT_LINES, ms } : null;
  return state.score > 0 ? { score: state.score, ms } : null;
}

export const bricks: Game<BricksState, BricksOptions> = {
  id: 'bricks',
  title: phrase('Bricks'),
  tagline: phrase('Fill the lines'),
  icon: BRICKS_ICON,
  options: OPTIONS,
  rules,
  view,
  cover,
  result,
  hasProgress: ({ score }) => score > 0,
  // The menu hides the board, so that a pause is no time to plan.
  hasPauseMenu: true,
  menu: [
    ...MODES.map((mode) => ({
      label: MODE_LABELS[mode],
      detail: MODE_DETAILS[mode],
      icon: MODE_ICONS[mode],
      play: { mode },
    })),
    {
      label: phrase('Options'),
      detail: phrase('Speed and key repeat'),
      icon: ICONS.settings,
      configure: ['speed', 'delay', 'repeat'],
    },
  ],
  // The sideways delay and repeat are the player's own, and do not change which pieces come.
  dial: {
    prefix: 20,
    rulesVersion: 1,
    options: [
      ['mode', 6],
      ['speed', 15],
    ],
  },
  today: (day) => ({ mode: MODES[day % MODES.length] }),
  records: {
    splitBy: ['mode'],
    ranking: {
      entry: recordEntry,
      format: ({ score, ms }, { mode }) => (mode === 'sprint' ? formatTime(ms) : String(score)),
    },
  },
  help: [
    paragraph(phrase('Fill a line to clear it. Keep the stack low.')),
    heading(phrase('Keys')),
    arrowsHelp(phrase('Move. 4 6 8 too')),
    keyHelp('0', phrase('Turn right. Up too')),
    keyHelp('star', phrase('bricks|Turn left')),
    keyHelp('fire', phrase('Drop. 5 too')),
    keyHelp('hash', phrase('Hold a piece for later. Not in Classic')),
    heading(MODE_LABELS.classic),
    paragraph(phrase('A line scores 10. A piece needs room to turn, and any piece may come next.')),
    heading(MODE_LABELS.marathon),
    paragraph(phrase('One to four lines score 100, 300, 500 or 800, times the level.')),
    paragraph(
      phrase(
        'Turn a T into a tight spot for a T-spin. T-spins and fours score half as much again back to back. Clear with every piece for a combo.',
      ),
    ),
    heading(MODE_LABELS.sprint),
    paragraph(
      phrase('Clear {lines, plural, one {# line} other {# lines}} as fast as you can.', {
        lines: SPRINT_LINES,
      }),
    ),
  ],
};
