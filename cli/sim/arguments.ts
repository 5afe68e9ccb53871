import { requireHandset } from '../../common/handsets';
import { parseSeed, randomSeed } from '../../common/seed';
import { DEFAULT_SETTINGS } from '../../common/settings';
import { GAMES } from '../../engine/games';
import { requireGame } from '../../engine/phone/installed-games';
import type { Game } from '../../engine/kit/game';
import { refusalOf, requireOption, type OptionValues } from '../../engine/kit/options';
import { parseOptions, SEE_HELP } from '../options';

type Setting = [name: string, value: string];

interface Setup {
  seed: number;
  handset: string;
}

export interface GameSetup extends Setup {
  game: Game;
  options: OptionValues;
}

export interface JavaSetup extends Setup {
  file: string;
  settings: Setting[];
}

function parseSetting(setting: string): Setting {
  const [, name, value] = /^(.*?)=(.*)$/.exec(setting) ?? [];
  if (name === undefined || value === undefined) {
    throw new Error(`--set takes OPTION=VALUE, not "${setting}".`);
  }
  return [name, value];
}

function checkSetting(game: Game, [name, value]: Setting): Setting {
  const refusal = refusalOf(requireOption(game.options, name), value);
  if (refusal === null) return [name, value];
  throw new Error(`The option ${name} cannot be "${value}". ${refusal}`);
}

export function parseSimArguments(args: string[]): GameSetup | JavaSetup {
  const { values, positionals } = parseOptions({
    args,
    allowPositionals: true,
    options: {
      seed: { type: 'string' },
      skin: { type: 'string', default: DEFAULT_SETTINGS.handset },
      set: { type: 'string', multiple: true, default: [] },
    },
  });
  const [id] = positionals;
  if (id === undefined || positionals.length > 1) throw new Error(`Name one game. ${SEE_HELP}`);

  const settings = values.set.map(parseSetting);
  const seed = values.seed === undefined ? randomSeed() : parseSeed(values.seed);
  const handset = requireHandset(values.skin).id;
  if (/\.ja[rd]$/i.test(id)) return { file: id, settings, seed, handset };
  if (id.includes('.')) throw new Error(`${id}: A Java game's file ends in .jar or .jad.`);

  const { game } = requireGame(
    GAMES.map((candidate) => ({ game: candidate })),
    id,
  );
  const options = Object.fromEntries(settings.map((setting) => checkSetting(game, setting)));
  return { game, options, seed, handset };
}
