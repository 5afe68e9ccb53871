// What an export takes from a shelf, and how an import changes it.
import { writeBackup, type Backup } from '../backup';
import { sentences, t, type Words } from '../language/words';
import { SETTINGS_FORMAT } from '../settings';
import { COPY_NAMES, fileNameOf, NO_COPIES, type Copies, type CopyName } from './copies';
import { GAME_SAVE_VERSION, textOf, versionOf } from './document';
import { nextKeptName } from './earlier-states';
import type { DocumentShelf } from './shelf';

/** The text of each game's newest copy that this release could have written. */
export function savesOf(games: Record<string, Copies<Words>>): Backup['saves'] {
  const saves = Object.entries(games).flatMap(([id, { current, previous }]) => {
    const copy = versionOf(current) === undefined ? previous : current;
    const isOurs = copy.kind === 'text' && versionOf(copy) === GAME_SAVE_VERSION;
    return isOurs ? [[id, copy.text] as const] : [];
  });
  return Object.fromEntries(saves);
}

function requireRead(name: string, copies: Copies<Words>, copy: CopyName): void {
  const found = copies[copy];
  if (found.kind !== 'unread') return;
  const file = fileNameOf(name, copy);
  throw new Error(sentences(t('{file} could not be read.', { file }), found.cause));
}

/** Throws if a backup of these documents would lack something, unnoticed. */
export function requireAllRead(documents: Record<string, Copies<Words>>): void {
  for (const [name, copies] of Object.entries(documents)) {
    requireRead(name, copies, 'current');
    if (versionOf(copies.current) === undefined) requireRead(name, copies, 'previous');
  }
}

/** What a backup makes of each document that it names: its text, or null for none. */
export function documentsOf({
  settings,
  saves,
  unplayed = [],
}: Backup): Record<string, string | null> {
  const games = { ...Object.fromEntries(unplayed.map((id) => [id, null])), ...saves };
  if (!settings) return games;
  return { ...games, [SETTINGS_FORMAT.name]: textOf(SETTINGS_FORMAT, settings) };
}

/** The copies of a document that no backup can hold. Throws if one must not be touched. */
function damagedCopies(name: string, copies: Copies<Words>): CopyName[] {
  for (const copy of COPY_NAMES) requireRead(name, copies, copy);
  const known = name === SETTINGS_FORMAT.name ? SETTINGS_FORMAT.version : GAME_SAVE_VERSION;
  const newer = COPY_NAMES.find((copy) => (versionOf(copies[copy]) ?? known) > known);
  if (newer)
    throw new Error(t('{file} here is from a newer Candybar.', { file: fileNameOf(name, newer) }));
  return COPY_NAMES.filter(
    (copy) => copies[copy].kind !== 'missing' && versionOf(copies[copy]) !== known,
  );
}

/** Puts `texts` in place and keeps `before`, in one step. Resolves to the kept file's name. */
export async function replaceDocuments(
  documents: DocumentShelf,
  texts: Record<string, string | null>,
  before: Backup,
): Promise<string> {
  const found = new Map(Object.entries(documents.all()));
  const damage = Object.keys(texts).flatMap((name) =>
    damagedCopies(name, found.get(name) ?? NO_COPIES).map((copy) => ({ name, copy })),
  );
  const fileName = await nextKeptName(documents.shelf);
  const kept = { fileName, text: writeBackup(before, new Date()) };
  for (const { name, copy } of damage) await documents.setAside(name, copy);
  await documents.replaceAll(texts, kept);
  return fileName;
}
