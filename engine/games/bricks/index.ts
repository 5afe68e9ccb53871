import type { Game, RecordEntry, Result } from '../../kit/game';
import { formatTime, msIn } from '../../base/time';
import { heading, paragraph } from '../../ui/blocks';
import { ICONS } from '../../ui/icons';
import { arrowsHelp, keyHelp } from '../../ui/key-help';
import { cover } from './view/cover';
import { BRICKS_ICON, MODE_ICONS, TROPHY_ICON } from './view/icons';
import {
  hasFinishedSprint,
  levelOf,
  MODE_LABELS,
  MODES,
  SPRINT_LINES,
  type Mode,
} from './rules/modes';
import { OPTIONS, type BricksOptions } from './options';
import { timeText } from './view/panels';
import { rules } from './rules';
import type { BricksState } from './rules/state';
import { view } from './view';

const MODE_DETAILS: Record<Mode, string> = {
  classic: 'As it was in 2004',
  marathon: 'Faster every 10 lines',
  sprint: `${SPRINT_LINES} lines, on the clock`,
};

function result(state: BricksState): Result<BricksOptions> {
  const score = ['Score', String(state.score)] as const;
  const time = ['Time', timeText(state)] as const;
  const next = { label: 'Again', options: {} };
  if (hasFinishedSprint(state)) {
    return { headline: 'Finished!', icon: TROPHY_ICON, facts: [time, score], next };
  }
  const { mode, lines } = state;
  const progress = {
    classic: ['Lines', String(lines)],
    marathon: ['Lines / level', `${lines} / ${levelOf(state)}`],
    sprint: ['Lines', `${lines} of ${SPRINT_LINES}`],
  } as const;
  return { headline: 'Game over', icon: BRICKS_ICON, facts: [score, progress[mode]], next };
}

/** All finished Sprints have the same score here, which leaves their times to rank them. */
function recordEntry(state: BricksState): RecordEntry | null {
  const ms = msIn(state.ticks);
  if (state.mode === 'sprint') return hasFinishedSprint(state) ? { score: SPRINT_LINES, ms } : null;
  return state.score > 0 ? { score: state.score, ms } : null;
}

export const bricks: Game<BricksState, BricksOptions> = {
  id: 'bricks',
  title: 'Bricks',
  tagline: 'Fill the lines',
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
      label: 'Options',
      detail: 'Speed and key repeat',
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
    paragraph('Fill a line to clear it. Keep the stack low.'),
    heading('Keys'),
    arrowsHelp('Move. 4 6 8 too'),
    keyHelp('0', 'Turn right. Up too'),
    keyHelp('star', 'Turn left'),
    keyHelp('fire', 'Drop. 5 too'),
    keyHelp('hash', 'Hold a piece for later. Not in Classic'),
    heading('Classic'),
    paragraph('A line scores 10. A piece needs room to turn, and any piece may come next.'),
    heading('Marathon'),
    paragraph('One to four lines score 100, 300, 500 or 800, times the level.'),
    paragraph(
      'Turn a T into a tight spot for a T-spin. T-spins and fours score half as much again back to back. Clear with every piece for a combo.',
    ),
    heading('Sprint'),
    paragraph(`Clear ${SPRINT_LINES} lines as fast as you can.`),
  ],
};
