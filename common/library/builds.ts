import { t } from '../language/words';
import { optionsOf, type LibraryEntry } from './entry';
import { labelOfSize } from './game-options';

type Mark = (entry: LibraryEntry) => string;

/** What may tell builds apart, the most telling first. The last always does. */
const MARKS: readonly Mark[] = [
  (entry) => labelOfSize(optionsOf(entry).screen),
  ({ fileName }) => fileName.replace(/\.[^.]*$/, ''),
  (entry) =>
    t('{size}, version {version}', {
      size: labelOfSize(optionsOf(entry).screen),
      version: entry.version,
    }),
  ({ id }) => t('Build {hash}', { hash: id.slice(0, 6) }),
];

function markOf(builds: readonly LibraryEntry[]): Mark | undefined {
  if (builds.length === 1) return undefined;
  return MARKS.find((mark) => new Set(builds.map(mark)).size === builds.length) ?? MARKS.at(-1);
}

/** By id, a few words in the language in use for each game that has the same title as another. */
export function buildLabelsOf(entries: Iterable<LibraryEntry>): Map<string, string> {
  const byTitle = new Map<string, LibraryEntry[]>();
  for (const entry of entries) {
    const builds = byTitle.get(entry.title);
    if (builds) builds.push(entry);
    else byTitle.set(entry.title, [entry]);
  }
  return new Map(
    [...byTitle.values()].flatMap((builds) => {
      const mark = markOf(builds);
      return mark ? builds.map((entry) => [entry.id, mark(entry)] as const) : [];
    }),
  );
}
