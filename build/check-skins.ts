// A bundler takes any JSON and any picture, and the page would then fail as it loads.
import { readdir } from 'node:fs/promises';
import path from 'node:path';
import { DEFAULT_SETTINGS } from '../common/settings';
import { describeProblem } from '../common/skins/read-skin';
import { readSkin } from '../electron/skins/read-skin';

async function faultsOf(skinsFolder: string, name: string): Promise<string[]> {
  const { problems } = await readSkin(skinsFolder, name);
  return problems.map((problem) =>
    describeProblem({ ...problem, file: path.join(skinsFolder, problem.file) }),
  );
}

/** Holds our skins to the rules of a player's own. Resolves to a line for each fault. */
export async function skinFaultsIn(skinsFolder: string): Promise<string[]> {
  const entries = await readdir(skinsFolder, { withFileTypes: true });
  const found = entries.filter((entry) => !entry.isFile() && !entry.name.startsWith('.'));
  const names = new Set([DEFAULT_SETTINGS.handset, ...found.map(({ name }) => name)]);
  return (await Promise.all([...names].map((name) => faultsOf(skinsFolder, name)))).flat();
}
