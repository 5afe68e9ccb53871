// How the phone's own screens lead to one another.
import { phrase } from '../../common/language/words';
import { numbersIn } from '../session/dial-code';
import { toBeatIn } from '../session/score';
import type { Stage } from '../stage/stage';
import { alert } from '../ui/alert';
import { IconMenu } from '../ui/icon-menu';
import { ICONS } from '../ui/icons';
import { aboutPage } from './about';
import { ring } from './calling';
import { Dialler } from './dialler';
import { PHONE_ICONS } from './icons';
import { IdleStage } from './idle';
import { Launcher } from './launcher';
import type { PhoneContext } from './phone-context';
import { recordsList } from './records-pages';
import { settingsForm } from './settings-form';
import { todayList } from './today';

/** Far more than a message with a number in it. */
const LONGEST_PASTE = 10_000;

export class PhoneScreens {
  readonly idle: Stage;
  private readonly menu: Stage;
  private gamesList: Launcher | null = null;

  constructor(private readonly phone: PhoneContext) {
    const showMenu = () => phone.enter(this.menu);
    const opening = (page: (phone: PhoneContext, onBack: () => void) => Stage) => () =>
      phone.enter(page(phone, showMenu));

    this.menu = new IconMenu(phone, {
      title: phrase('Menu'),
      onBack: () => this.enterIdle(),
      items: [
        { label: phrase('Games'), icon: PHONE_ICONS.games, choose: opening(() => this.games()) },
        { label: phrase('phone menu|Today'), icon: PHONE_ICONS.today, choose: opening(todayList) },
        { label: phrase('Records'), icon: PHONE_ICONS.records, choose: opening(recordsList) },
        { label: phrase('Settings'), icon: ICONS.settings, choose: opening(settingsForm) },
        { label: phrase('phone menu|About'), icon: ICONS.about, choose: opening(aboutPage) },
      ],
    });
    this.idle = new IdleStage(phone, {
      openMenu: showMenu,
      openGames: () => phone.enter(this.games()),
      dial: (typed) => phone.enter(new Dialler(phone, typed, () => this.enterIdle())),
    });
  }

  /** Closes nothing, so a Java game that is being read still opens. */
  enterIdle(): void {
    this.phone.enter(this.idle);
  }

  /** The list of games as it is now. It keeps its place, unless it is given a game. */
  games(id = this.gamesList?.chosenId): Stage {
    const { phone } = this;
    const showAgain = () => phone.enter(this.games());
    return (this.gamesList = new Launcher(phone, () => phone.enter(this.menu), showAgain, id));
  }

  isGamesList(stage: Stage): boolean {
    return stage === this.gamesList;
  }

  /**
   * Puts a pasted number on the dialling screen, or says what is wrong with the text. One that comes with a score
   * is rung at once, if `mayRing`.
   */
  takeMessage(text: string, mayRing: boolean, onBack: () => void): void {
    const { phone } = this;
    const games = phone.games.map(({ game }) => game);
    const [digits, another] = text.length > LONGEST_PASTE ? [] : numbersIn(games, text);
    if (!digits || another) return phone.enter(this.refusalOf(Boolean(another), onBack));
    const toBeat = toBeatIn(text);
    if (toBeat && mayRing) ring(phone, digits, toBeat, onBack);
    else phone.enter(new Dialler(phone, digits, onBack, { digits, toBeat }));
  }

  private refusalOf(hasSeveral: boolean, onBack: () => void): Stage {
    const { phone } = this;
    if (hasSeveral) {
      return alert(
        phone,
        phrase('Which number?'),
        phrase('What was pasted has several. Copy just one.'),
        onBack,
      );
    }
    return alert(
      phone,
      phrase('Not a number'),
      phrase('What was pasted has no number of 14 digits in it.'),
      onBack,
    );
  }
}
