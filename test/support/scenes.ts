// The screens that the contact sheets show and the shared tests check.
import type { PhoneKey } from '../../common/keys';
import { snake } from '../../engine/games/snake';
import { dayOf } from '../../engine/phone/calendar';
import { numberOf } from '../../engine/session/dial-code';
import type { Scene, Simulator } from '../../engine/simulator';
import type { Game } from '../../engine/kit/game';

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

function choose(simulator: Simulator, label: string): void {
  while (!simulator.report().text.includes(`. ${label}:`)) simulator.tap('down');
  simulator.tap('fire');
}

const idle: Scene = (simulator) => simulator.tap('end');

/** From anywhere, to the phone's menu and into one of its items. */
export function openMenuItem(simulator: Simulator, label?: string): void {
  simulator.tap('end', 'fire');
  if (label === undefined) return;
  while (!simulator.report().text.includes(`. ${label}.`)) simulator.tap('right');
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
  const help = after(menu, (simulator) => choose(simulator, 'Help'));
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

const SNAKE_CHALLENGE = `${numberOf(snake, { seed: 1, options: { speed: '4', edges: 'walls', layout: 'open' } })}x204x0`;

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
  records: (simulator) => openMenuItem(simulator, 'Records'),
  settings: (simulator) => openMenuItem(simulator, 'Settings'),
  speed(simulator) {
    openMenuItem(simulator, 'Settings');
    simulator.tap('down', 'down', 'down', 'right');
  },
  about: (simulator) => openMenuItem(simulator, 'About'),
  alert({ phone }) {
    phone.scheduler.guard(() => {
      throw new Error('A fault to look at.');
    });
  },
};
