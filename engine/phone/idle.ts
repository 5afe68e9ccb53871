import { isDirectionKey } from '../../common/keys';
import { sentences, stated, t } from '../../common/language/words';
import { profileOf } from '../../common/profiles';
import type { Screen } from '../gfx/screen';
import { CUES } from '../sound/cues';
import type { KeyEvent, Stage } from '../stage/stage';
import { isSelectKey } from '../ui/navigation';
import { formatDay, formatTimeOfDay } from './calendar';
import { characterOf } from './dialler';
import { drawIdle, type IdleFace } from './idle-view';
import type { PhoneContext } from './phone-context';

const MINUTE_MS = 60_000;

interface IdleActions {
  openMenu(): void;
  openGames(): void;
  dial(typed: string): void;
}

/** The phone at rest. */
export class IdleStage implements Stage {
  readonly place = 'idle';
  readonly usesDigits = true;
  readonly isForDialling = true;

  constructor(
    private readonly phone: PhoneContext,
    private readonly actions: IdleActions,
  ) {}

  key({ key, action }: KeyEvent): void {
    if (action !== 'press') return;
    const character = characterOf(key);
    if (character) {
      this.phone.playTone(key);
      return this.actions.dial(character);
    }
    this.phone.play(CUES.choose);
    if (key === 'softRight') this.actions.openGames();
    else if (isSelectKey(key) || isDirectionKey(key)) this.actions.openMenu();
    else this.actions.dial('');
  }

  msUntilRedraw(): number {
    return MINUTE_MS - (this.phone.now().getTime() % MINUTE_MS);
  }

  draw(screen: Screen): void {
    screen.offer(screen.bounds, { key: 'fire' });
    drawIdle(screen, this.face());
  }

  describe(): string {
    const { time, day, profile, battery } = this.face();
    return sentences(
      t('Candybar. {time}, {day}.', { time, day }),
      battery && t('Battery {percent}%.', { percent: Math.round(100 * battery.level) }),
      profile.id !== 'general' && stated(profile.name),
      t('Fire opens the menu, and digits dial.'),
    );
  }

  private face(): IdleFace {
    const { battery, settings } = this.phone;
    const now = this.phone.now();
    return {
      time: formatTimeOfDay(now),
      day: formatDay(now),
      profile: profileOf(settings),
      battery,
    };
  }
}
