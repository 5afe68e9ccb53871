import { requireHandset } from '../../common/handsets';
import { parseSeed, randomSeed } from '../../common/seed';
import { DEFAULT_SETTINGS } from '../../common/settings';
import { GAMES } from '../../engine/games';
import { requireGame } from '../../engine/phone/installed-games';
import type { Game } from '../../engine/kit/game';
import { refusalOf, requireOption, type OptionValues } from '../../engine/kit/options';
import { parseOptions, SEE_HELP } from '../options';

export interface SimSetup {
  game: Game;
  options: OptionValues;
  seed: number;
  handset: string;
}

function parseSetting(game: Game, setting: string): [name: string, value: string] {
  const [, name, value] = /^(.*?)=(.*)$/.exec(setting) ?? [];
  if (name === undefined || value === undefined) {
    throw new Error(`--set takes OPTION=VALUE, not "${setting}".`);
  }
  const refusal = refusalOf(requireOption(game.options, name), value);
  if (refusal === null) return [name, value];
  throw new Error(`The option ${name} cannot be "${value}". ${refusal}`);
}

export function parseSimArguments(args: string[]): SimSetup {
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

  const { game } = requireGame(
    GAMES.map((candidate) => ({ game: candidate })),
    id,
  );
  return {
    game,
    options: Object.fromEntries(values.set.map((setting) => parseSetting(game, setting))),
    seed: values.seed === undefined ? randomSeed() : parseSeed(values.seed),
    handset: requireHandset(values.skin).id,
  };
}
