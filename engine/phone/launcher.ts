import { phrase } from '../../common/language/words';
import { clamp } from '../base/geometry';
import { CUES } from '../sound/cues';
import type { KeyEvent } from '../stage/stage';
import { ICONS } from '../ui/icons';
import { List, type ListItem } from '../ui/list';
import type { App } from './app';
import type { PhoneContext } from './phone-context';

/** Left and right cross a list of any length in so many presses, or fewer. */
const LEAPS = 20;
const SHORTEST_LEAP = 5;

function itemOf(app: App): ListItem {
  return {
    label: app.title,
    icon: app.icon,
    mayBeCut: app.mayBeCut,
    get detail() {
      return app.detail;
    },
    choose: () => app.open(),
  };
}

function addGamesApp(phone: PhoneContext, onBack: () => void): App {
  const title = phrase('launcher|Add games');
  const items = [
    {
      label: phrase('launcher|Choose files'),
      detail: phrase('Or drop them here'),
      icon: ICONS.newGame,
      choose: () => phone.askFor('chooseGames'),
    },
    {
      label: phrase('launcher|Sample game'),
      detail: phrase('One of our own'),
      icon: ICONS.resume,
      choose: () => phone.askFor('addSample'),
    },
  ];
  return {
    id: 'add',
    title,
    icon: ICONS.newGame,
    detail: phrase('Your own Java games'),
    open: () => phone.enter(new List(phone, { title, items, onBack })),
  };
}

/** The list of games, as they were when it was made. */
export class Launcher extends List {
  private readonly ids: readonly string[];

  constructor(phone: PhoneContext, onBack: () => void, showAgain: () => void, id?: string) {
    const apps = [...phone.apps, addGamesApp(phone, showAgain)];
    const ids = apps.map((app) => app.id);
    const cursor = Math.max(0, ids.indexOf(id ?? ''));
    super(phone, { title: phrase('Games'), items: apps.map(itemOf), onBack, cursor });
    this.ids = ids;
  }

  get chosenId(): string | undefined {
    return this.ids[this.cursor];
  }

  override key(event: KeyEvent): void {
    const { key, action } = event;
    if (action === 'release' || (key !== 'left' && key !== 'right')) return super.key(event);
    const leap = Math.max(SHORTEST_LEAP, Math.ceil(this.ids.length / LEAPS));
    this.cursor = clamp(this.cursor + (key === 'left' ? -leap : leap), 0, this.ids.length - 1);
    this.context.play(CUES.move);
  }
}
