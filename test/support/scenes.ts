// The screens that the contact sheets show and the shared tests check.
import type { PhoneKey } from '../../common/keys';
import { LANGUAGES } from '../../common/language/languages';
import { phrase, t, type Words } from '../../common/language/words';
import type { Settings } from '../../common/settings';
import { snake } from '../../engine/games/snake';
import { dayOf } from '../../engine/phone/calendar';
import { requireGame } from '../../engine/phone/installed-games';
import { numberOf } from '../../engine/session/dial-code';
import type { Scene, Simulator } from '../../engine/simulator';
import type { Game } from '../../engine/kit/game';
import { announcement } from '../../engine/ui/alert';

const OWN_SCENES = import.meta.glob<Record<string, Scene>>(
  '../../engine/games/*/testing/scenes.ts',
  {
    eager: true,
    import: 'SCENES',
  },
);

/** The scenes that a game keeps with its tests: its own kinds of play, and its results. */
export function ownScenesOf({ id }: Game): Record<string, Scene> {
  return OWN_SCENES[`../../engine/games/${id}/testing/scenes.ts`] ?? {};
}

/** More than any menu has. */
const MOST_ITEMS = 50;

const MENU_ITEMS = {
  Games: phrase('Games'),
  Today: phrase('phone menu|Today'),
  Records: phrase('Records'),
  Settings: phrase('Settings'),
  About: phrase('phone menu|About'),
};

function moveTo(simulator: Simulator, label: Words, key: PhoneKey = 'down'): void {
  for (let moves = 0; moves < MOST_ITEMS; moves++) {
    if (String(simulator.phone.activeStage.chosen) === String(label)) return;
    simulator.tap(key);
  }
  throw new Error(`There is no "${String(label)}" here: ${simulator.report().text}`);
}

function choose(simulator: Simulator, label: Words): void {
  moveTo(simulator, label);
  simulator.tap('fire');
}

const idle: Scene = (simulator) => simulator.tap('end');

/** From anywhere, to the phone's menu and into one of its items. */
export function openMenuItem(simulator: Simulator, item?: keyof typeof MENU_ITEMS): void {
  simulator.tap('end', 'fire');
  if (item === undefined) return;
  moveTo(simulator, MENU_ITEMS[item], 'right');
  simulator.tap('fire');
}

function openRecords(simulator: Simulator, { title }: Game): void {
  openMenuItem(simulator, 'Records');
  choose(simulator, title);
}

/** What follows from the first of a game's own scenes that ends in a result. */
function afterResult(game: Game, then: Scene): Scene {
  return (simulator) => {
    for (const scene of Object.values(ownScenesOf(game))) {
      scene(simulator);
      if (simulator.report().stage === 'end') break;
    }
    simulator.wait(1500);
    then(simulator);
  };
}

export function scenesOf(game: Game): Record<string, Scene> {
  const start: Scene = (simulator) => simulator.start(game.id, {}, 1);
  const after =
    (first: Scene, then: Scene): Scene =>
    (simulator) => {
      first(simulator);
      then(simulator);
    };
  const menu = after(start, (simulator) => simulator.tap('softRight'));
  const help = after(menu, (simulator) => choose(simulator, t('Help')));
  return {
    cover(simulator) {
      simulator.phone.openGame(game.id).showCover();
      simulator.wait(1200);
    },
    menu,
    help,
    'help, scrolled': after(help, (simulator) => simulator.tap('down', 'down', 'down')),
    start,
    paused: after(start, (simulator) => simulator.tap('softLeft')),
    ...ownScenesOf(game),
    replay: afterResult(game, (simulator) => simulator.tap('0', 'right')),
    'saving a GIF': afterResult(game, (simulator) => {
      simulator.tap('0', 'hash');
      simulator.phone.hearOfGif({ stage: 'encoding', share: 0.6 });
    }),
    'going back': afterResult(game, (simulator) => {
      simulator.phone.key('call', true);
      simulator.wait(700);
    }),
    'its records': afterResult(game, (simulator) => openRecords(simulator, game)),
    'a top ten': afterResult(game, (simulator) => {
      openRecords(simulator, game);
      simulator.tap(...game.records.splitBy.map(() => 'fire' as const));
    }),
  };
}

const snakeNumber = (seed: number) =>
  numberOf(snake, { seed, options: { speed: '4', edges: 'walls', layout: 'open' } });
const SNAKE_CHALLENGE = `${snakeNumber(1)}x204x0`;

function afterWeeksOfTries(...keys: PhoneKey[]): Scene {
  return (simulator) => {
    const today = dayOf(simulator.phone.now());
    const daysTried = [26, 25, 21, 20, 19, 16, ...Array(12).keys()].map((ago) => today - ago);
    for (const { game, save } of simulator.phone.games) {
      const entry = game.records.ranking ? { score: 25, ms: 83_400 } : null;
      save.update({ daysTried, dayScores: [{ day: today, result: 'won', entry }] });
    }
    openMenuItem(simulator, 'Today');
    simulator.tap(...keys);
  };
}

function inMenuItem(item: keyof typeof MENU_ITEMS, ...keys: PhoneKey[]): Scene {
  return (simulator) => {
    openMenuItem(simulator, item);
    simulator.tap(...keys);
  };
}

function inLanguageField(language: string): Scene {
  return (simulator) => {
    simulator.phone.applySettings({ language });
    inMenuItem('Settings', 'up')(simulator);
  };
}

const HOURS_PLAYED_MS = (112 * 60 + 45) * 60_000;

function inSnakeRecords(...keys: PhoneKey[]): Scene {
  return (simulator) => {
    simulator.start('snake', { edges: 'walls' }, 1);
    simulator.wait(60_000);
    const { save } = requireGame(simulator.phone.games, snake.id);
    const boards = Object.entries(save.value.records).map(
      ([name, board]) =>
        [name, { ...board, played: 1234, won: 2, playedMs: HOURS_PLAYED_MS }] as const,
    );
    save.update({ records: Object.fromEntries(boards) });
    openRecords(simulator, snake);
    simulator.tap(...keys);
  };
}

function todayAfterATry(speed: Settings['speed']): Scene {
  return (simulator) => {
    inMenuItem('Today', 'fire')(simulator);
    simulator.tap('right', 'down');
    simulator.wait(1000);
    simulator.phone.applySettings({ speed });
    openMenuItem(simulator, 'Today');
  };
}

/** The phone's clock starts in 1970. Few dates take more letters than this one. */
function onALongDate(scene: Scene): Scene {
  return (simulator) => {
    simulator.wait(Date.UTC(1970, 8, 30, 12));
    scene(simulator);
  };
}

export const PHONE_SCENES: Record<string, Scene> = {
  boot: (simulator) => simulator.wait(1000),
  idle,
  'idle, silent and charging'(simulator) {
    idle(simulator);
    simulator.phone.applySettings({ muted: true, vibration: false });
    simulator.phone.battery = { level: 0.4, isCharging: true };
  },
  dialling: (simulator) => simulator.phone.paste('8888 8888 888 888 8'),
  'wrong number'(simulator) {
    simulator.phone.paste('123');
    simulator.tap('call');
  },
  'giving a run up'(simulator) {
    simulator.start('submarine', {}, 1);
    simulator.wait(10_000);
    simulator.tap('softRight', 'down', 'fire', 'fire');
  },
  menu: (simulator) => openMenuItem(simulator),
  games: (simulator) => openMenuItem(simulator, 'Games'),
  today: (simulator) => openMenuItem(simulator, 'Today'),
  'today, with results': afterWeeksOfTries(),
  'past weeks': afterWeeksOfTries('up', 'fire', 'left'),
  "a day's results": afterWeeksOfTries('up', 'fire', 'fire'),
  'speed, in a pause'(simulator) {
    simulator.start('snake', {}, 1);
    simulator.tap('softLeft', 'star');
  },
  'a score to beat': (simulator) => simulator.phone.paste(SNAKE_CHALLENGE),
  'a score not beaten'(simulator) {
    simulator.phone.paste(SNAKE_CHALLENGE);
    simulator.wait(60_000);
  },
  'today, on a long date': onALongDate(inMenuItem('Today')),
  'past weeks, on a long date': onALongDate(inMenuItem('Today', 'up', 'fire')),
  'a day with no tries': inMenuItem('Today', 'up', 'fire', 'fire'),
  'today, with a try waiting': todayAfterATry(100),
  'today, slowed': todayAfterATry(50),
  'the last of the games': inMenuItem('Games', 'up'),
  'adding games': inMenuItem('Games', 'up', 'fire'),
  'no records': inMenuItem('Records', 'fire'),
  totals: inSnakeRecords('up', 'up', 'fire'),
  'clearing records': inSnakeRecords('up', 'fire'),
  'a few digits': (simulator) => simulator.tap('end', '6', '0', '1'),
  'several numbers': ({ phone }) => phone.paste(`${snakeNumber(1)} or ${snakeNumber(2)}`),
  'no number': ({ phone }) => phone.paste('Hello'),
  records: (simulator) => openMenuItem(simulator, 'Records'),
  settings: (simulator) => openMenuItem(simulator, 'Settings'),
  speed: inMenuItem('Settings', 'down', 'down', 'down', 'right'),
  'sound only': inMenuItem('Settings', 'down', 'down', 'right', 'right', 'right'),
  language: inMenuItem('Settings', 'up'),
  ...Object.fromEntries(LANGUAGES.map(({ tag }) => [`language, ${tag}`, inLanguageField(tag)])),
  about: (simulator) => openMenuItem(simulator, 'About'),
  news: ({ phone }) =>
    phone.enter(announcement(phone, phrase('The backup is imported.'), () => phone.showIdle())),
  alert({ phone }) {
    phone.scheduler.guard(() => {
      throw new Error('A fault to look at.');
    });
  },
};
