// The aids that make a run practice, and the warning before one is first used.
import type { Aid } from '../../common/settings';
import { CUES } from '../sound/cues';
import { notice } from '../ui/alert';
import { ICONS } from '../ui/icons';
import { TextPage } from '../ui/text-page';
import type { AidAnswers, Referee } from '../player/terms';
import type { Run } from './run';
import { STANDING_LABELS } from './run-data';
import { formatEntry } from './score';
import type { Stage, StageContext } from '../stage/stage';

export const AID_KEYS = { rewind: 'call', speed: null, hint: 'hash' } as const;

const NO_RECORD = 'makes this run practice, which sets no record.';

function warningOf(aid: Aid, { game }: Run, { settings }: StageContext): string {
  if (aid === 'speed') return `A speed of ${settings.speed}% ${NO_RECORD} Speed is in Settings.`;
  if (aid === 'hint') return `A hint ${NO_RECORD}`;
  return game.rules.isRealTime
    ? `Rewinding ${NO_RECORD} Hold Call again to rewind.`
    : `Taking a turn back ${NO_RECORD}`;
}

/** A run that has ended has had its record. */
function needsWarning(aid: Aid, run: Run, { settings }: StageContext): boolean {
  return run.data.standing === 'ranked' && !run.outcome && !settings.acceptedAids.includes(aid);
}

/** The aid's own key, pressed again, uses it. So does OK, unless the aid is one to hold in play. */
function aidWarning(aid: Aid, run: Run, context: StageContext, answers: AidAnswers): Stage {
  const accept = (isByOwnKey: boolean) => {
    context.changeSettings({ acceptedAids: [...new Set([...context.settings.acceptedAids, aid])] });
    if (isByOwnKey || !run.game.rules.isRealTime) answers.useAid();
    else answers.resume();
  };
  context.play(CUES.alert);
  const page = new TextPage(context, {
    title: 'Practice?',
    ...notice(ICONS.warning, warningOf(aid, run, context)),
    action: { label: 'OK', choose: () => accept(false) },
    backLabel: 'Cancel',
    onBack: () => answers.decline(),
  });
  return {
    key: (event) =>
      event.key === AID_KEYS[aid] && event.action === 'press' ? accept(true) : page.key(event),
    draw: (screen) => page.draw(screen),
    scroll: (steps) => page.scroll(steps),
    describe: () => page.describe(),
  };
}

export function refereeOf(run: Run, context: StageContext): Referee {
  const { toBeat, options } = run.data;
  return {
    get mark() {
      return STANDING_LABELS[run.data.standing];
    },
    goal: toBeat && `Beat ${formatEntry(run.game, toBeat, options)}`,
    asksForHint: ({ key, action }) =>
      key === AID_KEYS.hint && action === 'press' && !!run.game.rules.canHint?.(run.machine.state),
    allow(aid, answers) {
      if (needsWarning(aid, run, context)) return aidWarning(aid, run, context, answers);
      run.markPractice();
      return null;
    },
  };
}
