// Finds the JAD of each JAR.
import type { Source } from '../../../common/library/adding';
import { folderOf, stemOf } from '../../../common/library/file-names';
import { passesForGame } from './kinds';

export interface Jad {
  path: string;
  blob: Blob;
  /** Of the JAR that it names. */
  jarStem: string | null;
}

export interface Match {
  jad: Jad;
  /** They lie side by side, and one has the other's name. */
  isSure: boolean;
}

interface Rule {
  ofJar(jar: Source): string | null;
  ofJad(jad: Jad): string | null;
  isSure: boolean;
}

const inPlace = ({ path }: { path: string }) => folderOf(path) + stemOf(path);
const anywhere = ({ path }: { path: string }) => stemOf(path);
const namedInPlace = ({ path, jarStem }: Jad) => jarStem && folderOf(path) + jarStem;

/** The best first. */
const RULES: readonly Rule[] = [
  { ofJar: inPlace, ofJad: inPlace, isSure: true },
  { ofJar: inPlace, ofJad: namedInPlace, isSure: true },
  { ofJar: anywhere, ofJad: anywhere, isSure: false },
  { ofJar: anywhere, ofJad: ({ jarStem }) => jarStem, isSure: false },
  {
    ofJar: ({ path }) => (passesForGame(path) ? folderOf(path) : null),
    ofJad: ({ path }) => folderOf(path),
    isSure: false,
  },
];

function grouped<Item>(items: Iterable<Item>, keyOf: (item: Item) => string | null) {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (key === null) continue;
    const group = groups.get(key);
    if (group) group.push(item);
    else groups.set(key, [item]);
  }
  return groups;
}

/** `game.jar` before `game.sav`. */
function likeliest(files: Source[]): Source[] {
  const likely = files.filter(({ path }) => passesForGame(path));
  return likely.length > 0 ? likely : files;
}

/** `orphans` are the JADs whose JAR is not there. A JAR may have several, and takes the first. */
export function pairUp(jars: readonly Source[], jads: readonly Jad[]) {
  const matches = new Map<Source, Match>();
  const orphans = new Set(jads);
  for (const rule of RULES) {
    const { isSure } = rule;
    const open = isSure ? jars : jars.filter((jar) => !matches.has(jar));
    const jarsByKey = grouped(open, (jar) => rule.ofJar(jar));
    for (const [key, group] of grouped(orphans, (jad) => rule.ofJad(jad))) {
      const [jad] = group;
      const found = likeliest(jarsByKey.get(key) ?? []);
      const isPlain = isSure ? found.length > 0 : found.length === 1 && group.length === 1;
      if (!jad || !isPlain) continue;
      for (const jar of found) if (!matches.has(jar)) matches.set(jar, { jad, isSure });
      for (const used of group) orphans.delete(used);
    }
  }
  return { matches, orphans };
}
