// One file that holds the settings and every game's save, the same in both hosts.
import * as z from 'zod/mini';
import { parseJson } from './json';
import { sentences, t } from './language/words';
import { documentWriteSchema, MAX_DOCUMENT_BYTES } from './saves/copies';
import { GAME_SAVE_VERSION, jsonObjectSchema, readWhole } from './saves/document';
import { SETTINGS_FORMAT, type Settings } from './settings';
import { inBytes } from './skins/limits';
import { failure } from './worded-error';

/** A kept backup lies among the saves, so it has their limit. */
export const MAX_BACKUP_BYTES = MAX_DOCUMENT_BYTES;
export const MAX_BACKUP_GAMES = 100;

const FORMAT = 'candybar-backup';
const VERSION = 1;

const markSchema = z.looseObject({ format: z.literal(FORMAT) });
const datedSchema = z.object({ keptAt: z.iso.datetime() });
const gameIdSchema = documentWriteSchema.shape.name.check(
  z.refine((id) => id !== SETTINGS_FORMAT.name),
);
const unplayedSchema = z.optional(z.array(gameIdSchema).check(z.maxLength(MAX_BACKUP_GAMES)));

export interface Backup {
  settings: Settings | null;
  /** The text of each game's file, by its id. Only the engine can check what is inside. */
  saves: Record<string, string>;
  /** Games that are to have no save, as in an earlier state from before they were played. */
  unplayed?: string[];
}

function damaged(...causes: string[]): Error {
  return new Error(sentences(t('This backup is damaged.'), ...causes));
}

export function requireBackupSize(bytes: number): void {
  if (bytes <= MAX_BACKUP_BYTES) return;
  const size = inBytes(MAX_BACKUP_BYTES);
  throw new Error(t('A backup may be at most {size}. This is larger.', { size }));
}

function requireFit(text: string): void {
  // A huge text is refused before it is encoded.
  requireBackupSize(text.length);
  requireBackupSize(new Blob([text]).size);
}

function parse(text: string): unknown {
  try {
    return parseJson(text);
  } catch (error) {
    throw failure(t('This is not a whole Candybar backup.'), error);
  }
}

function requireObject(field: string, value: unknown): Record<string, unknown> {
  const result = jsonObjectSchema.safeParse(value);
  if (!result.success) throw damaged(t('"{field}" is missing or is not an object.', { field }));
  return result.data;
}

function requireVersion(field: string, version: unknown, known: number): void {
  if (typeof version === 'number' && version > known)
    throw new Error(t('This backup is from a newer Candybar. Update Candybar to import it.'));
  if (version !== known)
    throw damaged(t('"{field}" must be the number {known}.', { field, known }));
}

function readSettings(stored: unknown): Settings {
  const { version } = requireObject('settings', stored);
  requireVersion('settings.version', version, SETTINGS_FORMAT.version);
  const { value, problem } = readWhole(SETTINGS_FORMAT, JSON.stringify(stored));
  if (problem) throw damaged(t('Its settings cannot be used.'), problem);
  return value;
}

function readSave([id, stored]: [string, unknown]): [string, string] {
  if (!gameIdSchema.safeParse(id).success) {
    throw damaged(t('No game can be called "{name}".', { name: id.slice(0, 40) }));
  }
  const { version } = requireObject(`saves.${id}`, stored);
  requireVersion(`saves.${id}.version`, version, GAME_SAVE_VERSION);
  return [id, `${JSON.stringify(stored)}\n`];
}

/** Checks a backup's text whole. Throws a message for the player. */
export function readBackup(text: string): Backup {
  requireFit(text);
  const file = markSchema.safeParse(parse(text)).data;
  if (!file)
    throw new Error(
      t('This is not a Candybar backup: its "format" is not "{format}".', { format: FORMAT }),
    );
  requireVersion('version', file.version, VERSION);

  const saves = Object.entries(requireObject('saves', file.saves));
  if (saves.length > MAX_BACKUP_GAMES)
    throw damaged(t('It has over {most} games.', { most: MAX_BACKUP_GAMES }));
  const settings = file.settings ?? null;
  if (settings === null && saves.length === 0) throw new Error(t('This backup is empty.'));
  const unplayed = unplayedSchema.safeParse(file.unplayed);
  if (!unplayed.success) throw damaged(t('"unplayed" is not a list of games.'));
  return {
    settings: settings === null ? null : readSettings(settings),
    saves: Object.fromEntries(saves.map(readSave)),
    unplayed: unplayed.data,
  };
}

/** When a backup says that it was kept, in milliseconds since 1970. */
export function dateOfBackup(text: string): number | undefined {
  try {
    return Date.parse(datedSchema.parse(parseJson(text)).keptAt);
  } catch {
    return undefined;
  }
}

export function writeBackup({ settings, saves, unplayed }: Backup, keptAt?: Date): string {
  const file = {
    format: FORMAT,
    version: VERSION,
    keptAt,
    unplayed,
    settings: settings && { version: SETTINGS_FORMAT.version, ...settings },
    saves: Object.fromEntries(Object.entries(saves).map(([id, text]) => [id, parseJson(text)])),
  };
  const text = `${JSON.stringify(file)}\n`;
  requireFit(text);
  return text;
}
