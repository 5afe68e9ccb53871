import { playerFilesAt, type FileKind } from '../../../common/archive/file-paths';

/** One thing that an import would replace, before and after. */
export interface Replacement {
  title: string;
  now: string;
  after: string;
}

const ROWS: [FileKind, string][] = [
  ['entry', 'Java games'],
  ['stores', 'Java games’ own saves'],
  ['waiting', 'Java games waiting'],
  ['slot', 'Save slots'],
  ['skin', 'Own handsets'],
];

/** A handset is one thing, however many files it has. */
function thingsOf(paths: string[], kind: FileKind): Set<string> {
  const files = playerFilesAt(paths).filter((file) => file.kind === kind);
  return new Set(files.map(({ path, owner }) => (kind === 'skin' ? owner : path)));
}

/** What becomes of the files that are `present`, kind by kind. */
export function fileReplacements(present: string[], incoming: string[], isRestore: boolean) {
  return ROWS.flatMap(([kind, title]): Replacement[] => {
    const [here, coming] = [thingsOf(present, kind), thingsOf(incoming, kind)];
    if (coming.size === 0) return [];
    const replaced = [...coming].filter((thing) => here.has(thing)).length;
    const counts = { added: coming.size - replaced, replaced };
    const parts = Object.entries(counts).flatMap(([fate, count]) =>
      count ? `${count} ${fate}` : [],
    );
    const after = isRestore ? `${coming.size} put back as before` : parts.join(', ');
    return [{ title, now: here.size === 0 ? 'None' : String(here.size), after }];
  });
}
