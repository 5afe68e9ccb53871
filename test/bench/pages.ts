// Puts one run's figures in the manual, between `<!-- bench:NAME -->` and `<!-- /bench -->`.
import { readFile, writeFile } from 'node:fs/promises';
import { format, resolveConfig } from 'prettier';
import { GAMES } from '../../engine/games';
import type { Row } from './measure';
import type { Measured } from './parts';
import { gridOf, listOf } from './table';

export const PAGES = ['docs/performance.md', 'README.md'];

const MARKED = /(<!-- bench:(\w+) -->).*?(<!-- \/bench -->)/gs;
const GAME_PARTS = GAMES.map(({ id }) => id);

export interface BenchRun {
  machine: string;
  measured: readonly Measured[];
}

interface Table {
  parts: readonly string[];
  layOut: (rows: readonly Row[]) => string;
  keeps?: (row: Row) => boolean;
}

const isInGrid = ({ cell }: Row) => cell !== undefined;

const TABLES: Record<string, Table> = {
  headlines: {
    parts: ['window', 'load', 'still', 'play', 'bytecode'],
    layOut: listOf,
    keeps: ({ isHeadline = false }) => isHeadline,
  },
  window: { parts: ['window'], layOut: gridOf },
  keys: { parts: ['keys'], layOut: gridOf },
  app: { parts: ['load', 'swap', 'still', 'play', 'skins', 'refusals'], layOut: listOf },
  languages: { parts: ['languages'], layOut: gridOf },
  library: { parts: ['library', 'library-start'], layOut: listOf },
  bytecode: { parts: ['bytecode'], layOut: gridOf, keeps: isInGrid },
  drawing: { parts: ['drawing'], layOut: gridOf, keeps: isInGrid },
  java: {
    parts: [
      'bytecode',
      'drawing',
      'command',
      'titles',
      'java-open',
      'java-play',
      'java-rest',
      'heaps',
    ],
    layOut: listOf,
    keeps: (row) => !isInGrid(row),
  },
  extremes: { parts: ['extremes'], layOut: listOf },
  sizes: { parts: ['sizes'], layOut: listOf },
  history: { parts: ['history'], layOut: listOf },
  frames: { parts: GAME_PARTS, layOut: gridOf, keeps: isInGrid },
  games: {
    parts: GAME_PARTS,
    layOut: listOf,
    keeps: ({ cell, target }) => cell === undefined && target !== undefined,
  },
};

function blockOf(name: string, { machine, measured }: BenchRun): string {
  if (name === 'machine') return `Measured in one run on: ${machine}.`;
  const table = TABLES[name];
  if (!table) throw new Error(`The bench has no table "${name}".`);
  const own = measured.filter(({ part }) => table.parts.includes(part));
  const kept = own.flatMap(({ rows }) => rows ?? []).filter((row) => table.keeps?.(row) ?? true);
  const failed = own.filter(({ rows }) => rows === null).map(({ part }) => `\`${part}\``);
  return [
    kept.length > 0 ? table.layOut(kept) : '',
    failed.length > 0 ? `Not measured in this run: ${failed.join(', ')}.` : '',
    ...own.flatMap(({ part, skippedBecause }) =>
      skippedBecause ? `The part \`${part}\` was skipped: ${skippedBecause}.` : [],
    ),
  ].join('\n\n');
}

/** No figure of an earlier run is left, even where a part failed. */
export async function writePage(file: string, run: BenchRun): Promise<void> {
  const text = (await readFile(file, 'utf8')).replaceAll(
    MARKED,
    (_, start: string, name: string, end: string) => [start, blockOf(name, run), end].join('\n\n'),
  );
  await writeFile(file, await format(text, { ...(await resolveConfig(file)), filepath: file }));
}
