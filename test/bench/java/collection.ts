// Other people's games are no part of the project, so the parts that need some are given a folder.
import { readdirSync } from 'node:fs';
import path from 'node:path';
import { readGame } from '../../../cli/sim/java-files';
import { guessOptions } from '../../../engine/java/fit';
import type { JavaGame } from '../../../engine/java/game';
import { Skipped } from '../parts';

export interface Collected extends JavaGame {
  file: string;
}

let collected: Collected[] | undefined;

function open(file: string): Collected[] {
  try {
    const game = readGame(file);
    return [{ ...game, file, options: guessOptions(game) }];
  } catch {
    // A file that the phone refuses has no speed.
    return [];
  }
}

/** Each with its guessed options. */
export function collection(): Collected[] {
  const folder = process.env.CANDYBAR_JARS;
  if (!folder) throw new Skipped('`CANDYBAR_JARS` must name a folder of games');
  return (collected ??= readdirSync(folder, { recursive: true, encoding: 'utf8' })
    .filter((file) => /\.jar$/i.test(file))
    .sort()
    .flatMap((file) => open(path.join(folder, file))));
}

/** One build of each. */
export function titles(): Collected[] {
  return [...new Map(collection().map((game) => [game.suite.name, game])).values()];
}
