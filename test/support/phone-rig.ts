// A simulated phone with its messages kept, and Maze as the game to try things on.
import { NO_COPIES, type Copies, type Copy } from '../../common/saves/copies';
import { solve } from '../../engine/games/maze/testing/pilot';
import { stateSchema } from '../../engine/games/maze/rules/state';
import { Simulator, type SimulatorSetup } from '../../engine/simulator';
import type { FromPhone } from '../../engine/phone/port';

export function phoneWith(setup: SimulatorSetup = {}) {
  const messages: FromPhone[] = [];
  const simulator = new Simulator({ ...setup, onMessage: (message) => messages.push(message) });
  return {
    simulator,
    phone: simulator.phone,
    text: () => simulator.report().text,
    sent: (type: FromPhone['type']) => messages.filter((message) => message.type === type),
    saved: (game = 'maze'): unknown => JSON.parse(simulator.files.get(game) ?? 'null'),
  };
}

/** Four steps and a second into a race. */
export function midRace(setup?: SimulatorSetup) {
  const rig = phoneWith(setup);
  rig.simulator.start('maze', { mode: 'race', level: 'normal' }, 3);
  const keys = solve(stateSchema.parse(rig.simulator.report().state));
  rig.simulator.tap(...keys.slice(0, 4));
  rig.simulator.wait(1000);
  return { ...rig, keysLeft: keys.slice(4) };
}

/** A phone switched on again, with all that another had saved. */
export function reloaded({ files }: Simulator, startup?: SimulatorSetup['startup']) {
  const games = Object.fromEntries(
    [...files].map(([id, text]): [string, Copies] => [
      id,
      { ...NO_COPIES, current: { kind: 'text', text } },
    ]),
  );
  return phoneWith({ startup: { games, ...startup } });
}

/** Opens a game's menu, moves to the first row that says `label`, and chooses it. */
export function chooseInMenu(simulator: Simulator, game: string, label: string): void {
  simulator.tap('end');
  simulator.phone.openGame(game).showCover();
  if (simulator.report().stage === 'initial') simulator.tap('fire');
  for (let rows = 0; rows < 10 && !simulator.report().text.includes(`. ${label}:`); rows++) {
    simulator.tap('down');
  }
  simulator.tap('fire');
}

export function restartedWith(current: object, previous?: object) {
  const copy = (save: object): Copy => ({ kind: 'text', text: JSON.stringify(save) });
  const copies = {
    ...NO_COPIES,
    current: copy(current),
    ...(previous && { previous: copy(previous) }),
  };
  return phoneWith({ startup: { games: { maze: copies } } });
}
