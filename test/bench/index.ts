// `npm run bench`: prints each measurement beside its target, and writes the manual's tables.
// Name some parts to measure only those, and write nothing.
import { GAMES } from '../../engine/games';
import { BROWSER_PARTS } from './browser';
import { engineRows } from './engine';
import { historyRows } from './history';
import { JAVA_PARTS } from './java';
import { libraryStartRows } from './library-start';
import { describeMachine } from './machine';
import { ownSkinRows } from './own-skins';
import { PAGES, writePage } from './pages';
import { measurePart, type Measured, type Part } from './parts';
import { refusalRows } from './refusals';
import { sizeRows } from './sizes';
import { printoutOf } from './table';
import { windowRows } from './window';

const PARTS = new Map<string, Part>([
  ['window', windowRows],
  ...Object.entries(BROWSER_PARTS),
  ['skins', ownSkinRows],
  ['library-start', libraryStartRows],
  ['refusals', refusalRows],
  ['sizes', sizeRows],
  ['history', historyRows],
  ...Object.entries(JAVA_PARTS),
  ...GAMES.map((game): [string, Part] => [game.id, () => engineRows(game)]),
]);

function requirePart(name: string): [string, Part] {
  const part = PARTS.get(name);
  if (part) return [name, part];
  throw new Error(`No part "${name}". The parts are: ${[...PARTS.keys()].join(', ')}.`);
}

/** Prints each part as it ends, so that a run that is cut short still shows what it had. */
async function measureAll(parts: Iterable<[string, Part]>): Promise<Measured[]> {
  const measured: Measured[] = [];
  for (const [name, part] of parts) {
    console.error(`Measuring: ${name}`);
    const result = await measurePart(name, part);
    if (result.skippedBecause) console.log(`Skipped: ${result.skippedBecause}.`);
    else if (result.rows) console.log(await printoutOf(result.rows));
    measured.push(result);
  }
  const failed = measured.filter(({ rows }) => rows === null).map(({ part }) => part);
  if (failed.length > 0) {
    console.error(`Not measured: ${failed.join(', ')}.`);
    process.exitCode = 1;
  }
  return measured;
}

const named = process.argv.slice(2);
if (named.length > 0) {
  await measureAll(named.map(requirePart));
} else {
  const run = { machine: await describeMachine(), measured: await measureAll(PARTS) };
  for (const page of PAGES) await writePage(page, run);
  console.log(`Wrote ${PAGES.join(' and ')}.`);
}
