// The aids that make a run practice, and the warning before one is first used.
import { phrase, Phrase, t, type Words } from '../../common/language/words';
import type { Aid } from '../../common/settings';
import { CUES } from '../sound/cues';
import { notice } from '../ui/alert';
import { ICONS } from '../ui/icons';
import { TextPage } from '../ui/text-page';
import type { AidAnswers, Referee } from '../player/terms';
import type { Run } from './run';
import { MARKS } from './run-data';
import { formatEntry } from './score';
import type { Stage, StageContext } from '../stage/stage';

export const AID_KEYS = { rewind: 'call', speed: null, hint: 'hash' } as const;

function warningOf(aid: Aid, { game }: Run, { settings }: StageContext): Words {
  if (aid === 'speed') {
    return phrase(
      'A speed of {speed}% makes this run practice, which sets no record. Speed is in Settings.',
      { speed: settings.speed },
    );
  }
  if (aid === 'hint') return phrase('A hint makes this run practice, which sets no record.');
  return game.rules.isRealTime
    ? phrase('Rewinding makes this run practice, which sets no record. Hold Call again to rewind.')
    : phrase('Taking a turn back makes this run practice, which sets no record.');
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
    title: phrase('Practice?'),
    ...notice(ICONS.warning, warningOf(aid, run, context)),
    action: { label: phrase('OK'), choose: () => accept(false) },
    backLabel: phrase('Cancel'),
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
      return MARKS[run.data.standing];
    },
    goal:
      toBeat &&
      new Phrase(() => t('Beat {score}', { score: formatEntry(run.game, toBeat, options) })),
    asksForHint: ({ key, action }) =>
      key === AID_KEYS.hint && action === 'press' && !!run.game.rules.canHint?.(run.machine.state),
    allow(aid, answers) {
      if (needsWarning(aid, run, context)) return aidWarning(aid, run, context, answers);
      run.markPractice();
      return null;
    },
  };
}
