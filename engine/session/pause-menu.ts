import { phrase } from '../../common/language/words';
import { ICONS } from '../ui/icons';
import { List } from '../ui/list';
import { TextPage } from '../ui/text-page';
import type { Game } from '../kit/game';
import { HELP_ITEM } from './menu-stage';
import { speedPage } from './speed';
import type { Stage, StageContext } from '../stage/stage';

interface PauseActions {
  resume(): void;
  restart(): void;
  quit(): void;
}

/** The menu of a paused run. It opens on Resume, so the left soft key still pauses and resumes. */
export function pauseMenu(context: StageContext, game: Game, actions: PauseActions): Stage {
  const showHelp = () => {
    page = new TextPage(context, {
      title: HELP_ITEM.label,
      blocks: game.help,
      onBack: () => (page = list),
    });
  };
  const speed = {
    label: phrase('Speed'),
    icon: ICONS.settings,
    get value() {
      return `${context.settings.speed}%`;
    },
    choose: () => (page = speedPage(context, () => (page = list))),
  };
  const list: Stage = new List(context, {
    title: phrase('Paused'),
    isPaused: true,
    onBack: () => actions.quit(),
    backLabel: phrase('Menu'),
    items: [
      {
        label: phrase('Resume'),
        detail: phrase('Back to the game'),
        icon: ICONS.resume,
        choose: () => actions.resume(),
      },
      {
        label: phrase('New game'),
        detail: phrase('Give this one up'),
        icon: ICONS.newGame,
        choose: () => actions.restart(),
      },
      { ...HELP_ITEM, choose: showHelp },
      ...(game.rules.isRealTime ? [speed] : []),
    ],
  });
  let page: Stage = list;
  return {
    get isPaused() {
      return page === list;
    },
    get chosen() {
      return page.chosen;
    },
    key: (event) => page.key(event),
    point: (index) => page.point?.(index),
    scroll: (steps) => page.scroll?.(steps),
    repeatOf: (key) => page.repeatOf?.(key) ?? null,
    draw: (screen, ambientMs) => page.draw(screen, ambientMs),
    describe: () => page.describe(),
  };
}
