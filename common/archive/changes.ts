// What an import does to the player's files, and how that is noted in `imports/`.
import * as z from 'zod/mini';
import { parseJson } from '../json';
import { t } from '../language/words';
import { ENTRY_CODEC } from '../library/codecs';
import { PATHS } from '../library/paths';
import { ownersOf, playerFileAt, playerFilesAt, type PlayerFile } from './file-paths';
import type { Vault } from './vault';

export const INCOMING = 'imports/incoming';
/** While it is there, an import is under way. */
export const JOURNAL = `${INCOMING}/changes.json`;
export const PREVIOUS = '.previous';

export const keptFolder = (state: number) => `imports/${state}`;
export const changesPath = (state: number) => `${keptFolder(state)}/changes.json`;

const paths = z.array(z.string().check(z.refine((path) => playerFileAt(path) !== undefined)));
const changesSchema = z.object({
  format: z.literal(1),
  /** The N of its `before-import.N.json`. */
  state: z.int().check(z.positive()),
  written: paths,
  removed: paths,
  /** Saves that a game which was there did not have. A restore removes them. */
  absent: paths,
});

export type Changes = z.infer<typeof changesSchema>;

export async function readChanges(vault: Vault, path: string): Promise<Changes | null> {
  const bytes = await vault.read(path);
  try {
    return bytes && changesSchema.parse(parseJson(new TextDecoder().decode(bytes)));
  } catch (cause) {
    throw new Error(t('{file} is damaged.', { file: path }), { cause });
  }
}

export function isSame(a: Uint8Array | null, b: Uint8Array | null): boolean {
  if (!a || a.length !== b?.length) return false;
  for (let at = 0; at < a.length; at++) if (a[at] !== b[at]) return false;
  return true;
}

/** A previous copy stands for its file, as it does when a game is opened. */
export async function listGameFiles(vault: Vault): Promise<PlayerFile[]> {
  const found = await vault.list('games');
  return playerFilesAt(new Set(found.map((path) => path.replace(/\.previous$/, ''))));
}

/** The hashes of the games in the library, and of their suites. */
async function ownersAmong(files: PlayerFile[], vault: Vault): Promise<Set<string>> {
  const owners = ownersOf(files, 'entry');
  for (const { path } of files.filter(({ kind }) => kind === 'entry')) {
    const bytes = await vault.read(path);
    const entry = bytes && (await ENTRY_CODEC.read(bytes).catch(() => null));
    if (entry) owners.add(entry.suite);
  }
  return owners;
}

/** A moment that is left waiting would bring its own record stores back over those imported. */
export function momentsOutdatedBy(staged: readonly PlayerFile[]): string[] {
  const waiting = ownersOf(staged, 'waiting');
  const idle = [...ownersOf(staged, 'entry')].filter((id) => !waiting.has(id));
  return idle.map((id) => `games/${PATHS.waiting(id)}`);
}

/** Leaves out whatever would change nothing. */
export async function planChanges(
  vault: Vault,
  state: number,
  staged: readonly PlayerFile[],
  unwanted: readonly string[],
): Promise<Changes> {
  const files = await listGameFiles(vault);
  const present = new Set(files.map(({ path }) => path));
  const owners = await ownersAmong(files, vault);
  const removed = unwanted.filter((path) => present.has(path));
  const absent = playerFilesAt(unwanted)
    .filter(({ path, owner }) => owners.has(owner) && !present.has(path))
    .map(({ path }) => path);
  const changes: Changes = { format: 1, state, written: [], removed, absent };
  for (const { path, kind, owner } of staged) {
    const old = kind === 'jar' ? null : await vault.read(path);
    if (old && isSame(old, await vault.read(`${INCOMING}/${path}`))) continue;
    changes.written.push(path);
    const isSave = kind !== 'jar' && kind !== 'skin';
    if (isSave && owners.has(owner) && !present.has(path)) changes.absent.push(path);
  }
  return changes;
}

/** Only moves files. Can be cut off at any step and be called again. */
export async function applyChanges(vault: Vault, changes: Changes): Promise<void> {
  const waiting = new Set(await vault.list(INCOMING));
  async function keep(path: string): Promise<void> {
    const kept = `${keptFolder(changes.state)}/${path}`;
    await vault.move(path + PREVIOUS, kept);
    await vault.move(path, kept);
  }
  for (const path of changes.removed) await keep(path);
  for (const { path, kind } of playerFilesAt(changes.written)) {
    if (!waiting.has(`${INCOMING}/${path}`)) continue;
    // A JAR is named by its hash, so one that differs is only damage.
    if (kind !== 'jar') await keep(path);
    await vault.move(`${INCOMING}/${path}`, path);
  }
  await vault.move(JOURNAL, changesPath(changes.state));
}

/**
 * For each file that these imports changed, where its copy from before the first of them lies,
 * or null if there was no such file. A game that has been removed since stays removed.
 */
export async function filesBefore(vault: Vault, states: readonly number[]) {
  const sources = new Map<string, string | null>();
  for (const state of states.toSorted((a, b) => b - a)) {
    const folder = keptFolder(state);
    const changes = await readChanges(vault, changesPath(state));
    // What a game that came with this import was given later is not from before it.
    for (const path of changes?.written ?? []) sources.delete(path);
    for (const path of changes?.absent ?? []) sources.set(path, null);
    for (const kept of await vault.list(folder)) sources.set(kept.slice(folder.length + 1), kept);
  }
  const jars = ownersOf(await listGameFiles(vault), 'jar');
  return playerFilesAt(sources.keys())
    .filter(({ kind, owner }) => kind !== 'entry' || jars.has(owner))
    .map((file) => ({ ...file, source: sources.get(file.path) ?? null }));
}
