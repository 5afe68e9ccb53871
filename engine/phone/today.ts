import { Phrase, phrase, t } from '../../common/language/words';
import { FULL_SPEED } from '../../common/settings';
import { challengeOf, isChallengeOf } from '../session/challenge';
import type { Stage } from '../stage/stage';
import { askIfRunWaits } from '../session/waiting-run';
import { List } from '../ui/list';
import { dayOf, formatDayOfMonth, msUntilTomorrow } from './calendar';
import { dayScoreOf, formatStreak, streakOf, triesByDay } from './days';
import { PHONE_ICONS } from './icons';
import type { InstalledGame } from './installed-games';
import { PastDays } from './past-days';
import type { PhoneContext } from './phone-context';

/** What choosing a game's challenge would do now. */
type Offer = 'ranked' | 'practice' | 'retried' | 'continued';

function isOffSpeed({ settings }: PhoneContext, { game }: InstalledGame): boolean {
  return game.rules.isRealTime && settings.speed !== FULL_SPEED;
}

function offerOf(phone: PhoneContext, installed: InstalledGame): Offer {
  const { run, daysTried } = installed.save.value;
  const day = dayOf(phone.now());
  const isTried = daysTried.includes(day);
  const isPractice = isOffSpeed(phone, installed);
  if (!isTried && !isPractice) return 'ranked';
  if (run && isChallengeOf(installed.game, day, run)) return 'continued';
  return isTried ? 'retried' : 'practice';
}

function detailOf(phone: PhoneContext, installed: InstalledGame): string {
  return {
    ranked: t('First try counts'),
    practice: t('Practice, at {speed}%', { speed: phone.settings.speed }),
    retried: dayScoreOf(installed, dayOf(phone.now()))
      ? t('Done. Again for fun')
      : t('Tried: now for fun'),
    continued: isOffSpeed(phone, installed) ? t('Continue as practice') : t('Continue your try'),
  }[offerOf(phone, installed)];
}

function begin(phone: PhoneContext, installed: InstalledGame): void {
  const { game, save } = installed;
  const offer = offerOf(phone, installed);
  if (offer === 'continued') return phone.open(installed).resumeOrPlay();
  const day = dayOf(phone.now());
  const { options, seed } = challengeOf(game, day);
  phone.open(installed).play(options, seed, offer);
  if (offer !== 'ranked') return;
  save.update({ daysTried: [...save.value.daysTried, day] });
}

/** One challenge for each game. It follows the date, even while it is open. */
export function todayList(phone: PhoneContext, onBack: () => void): Stage {
  const choose = (installed: InstalledGame) => {
    const replace = () => begin(phone, installed);
    if (offerOf(phone, installed) === 'continued') return replace();
    const keep = () => phone.enter(list);
    askIfRunWaits(phone, installed.game, installed.save.value, { replace, keep });
  };
  const items = phone.games.map((installed) => ({
    label: installed.game.title,
    icon: installed.game.icon,
    get detail() {
      return detailOf(phone, installed);
    },
    get record() {
      return dayScoreOf(installed, dayOf(phone.now()));
    },
    choose: () => choose(installed),
  }));
  const streak = () => streakOf(triesByDay(phone.games), dayOf(phone.now()));
  const pastWeeks = {
    label: phrase('Past weeks'),
    icon: PHONE_ICONS.today,
    get detail() {
      return formatStreak(streak());
    },
    choose: () => phone.enter(new PastDays(phone, () => phone.enter(list))),
  };
  const title = new Phrase(() =>
    streak() > 1
      ? formatStreak(streak())
      : t('Today, {day}', { day: formatDayOfMonth(phone.now()) }),
  );
  const list: Stage = new List(phone, { title, items: [...items, pastWeeks], onBack });
  list.msUntilRedraw = () => msUntilTomorrow(phone.now());
  return list;
}
