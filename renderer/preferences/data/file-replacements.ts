import { playerFilesAt, type FileKind } from '../../../common/archive/file-paths';
import { phrase, type Words } from '../../../common/language/words';

/** One thing that an import would replace, before and after. */
export interface Replacement {
  title: Words;
  now: Words;
  after: Words;
}

const ROWS: [FileKind, Words][] = [
  ['entry', phrase('Java games')],
  ['stores', phrase('Java games’ own saves')],
  ['waiting', phrase('Java games waiting')],
  ['slot', phrase('Save slots')],
  ['skin', phrase('Own handsets')],
];

/** A handset is one thing, however many files it has. */
function thingsOf(paths: string[], kind: FileKind): Set<string> {
  const files = playerFilesAt(paths).filter((file) => file.kind === kind);
  return new Set(files.map(({ path, owner }) => (kind === 'skin' ? owner : path)));
}

function fateOf(added: number, replaced: number): Words {
  if (replaced === 0) return phrase('files|{added} added', { added });
  if (added === 0) return phrase('files|{replaced} replaced', { replaced });
  return phrase('files|{added} added, {replaced} replaced', { added, replaced });
}

/** What becomes of the files that are `present`, kind by kind. */
export function fileReplacements(present: string[], incoming: string[], isRestore: boolean) {
  return ROWS.flatMap(([kind, title]): Replacement[] => {
    const [here, coming] = [thingsOf(present, kind), thingsOf(incoming, kind)];
    if (coming.size === 0) return [];
    const replaced = [...coming].filter((thing) => here.has(thing)).length;
    const after = isRestore
      ? phrase('{count} put back as before', { count: coming.size })
      : fateOf(coming.size - replaced, replaced);
    return [{ title, now: here.size === 0 ? phrase('files|None') : String(here.size), after }];
  });
}
