import { readWhole } from '../../common/saves/document';
import type { Game } from '../../engine/kit/game';
import { gameSaveFormat, type GameSave } from '../../engine/session/game-save';
import { strictSimulator } from './mashing';
import { ownScenesOf } from './scenes';

/** A game's file at each of its own scenes that is in mid-run, with the records of all of them. */
export function playedSavesOf(game: Game): (GameSave & { version: number })[] {
  const format = gameSaveFormat(game);
  const saves = Object.values(ownScenesOf(game)).map((scene) => {
    const simulator = strictSimulator();
    scene(simulator);
    simulator.phone.scheduler.suspend();
    return readWhole(format, simulator.files.get(game.id) ?? '').value;
  });
  const records = Object.fromEntries(saves.flatMap((save) => Object.entries(save.records)));
  const beaten = [...new Set(saves.flatMap((save) => save.beaten))];
  return saves
    .filter(({ run }) => run)
    .map((save) => ({ version: format.version, ...save, records, beaten }));
}
