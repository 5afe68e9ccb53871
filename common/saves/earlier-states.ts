// The backups that are kept of what each import replaced.
import { dateOfBackup } from '../backup';
import { portable, type Copy } from './copies';
import { readCopy, type Shelf } from './shelf';

export interface EarlierState {
  fileName: string;
  /** In milliseconds since 1970. A browser cannot date what 1.0.0 kept. */
  keptAt: number | null;
  backup: Copy;
}

/** Numbered, not dated, so that a clock that is put back cannot reorder or overwrite them. */
export const keptName = (number: number) => `before-import.${number}.json`;

/** The newest first. */
export async function keptNumbers(shelf: Shelf): Promise<number[]> {
  const files = await shelf.list();
  const numbers = files.flatMap(
    (file) => /^before-import\.([1-9]\d{0,8})\.json$/.exec(file)?.[1] ?? [],
  );
  return numbers.map(Number).toSorted((a, b) => b - a);
}

export async function nextKeptName(shelf: Shelf): Promise<string> {
  const [last = 0] = await keptNumbers(shelf);
  return keptName(last + 1);
}

async function readState(shelf: Shelf, fileName: string): Promise<EarlierState> {
  const backup = portable(await readCopy(shelf, fileName));
  const stated = backup.kind === 'text' ? dateOfBackup(backup.text) : undefined;
  const keptAt = stated ?? (await shelf.dateOf?.(fileName).catch(() => null)) ?? null;
  return { fileName, keptAt, backup };
}

/** The newest first. */
export async function earlierStates(shelf: Shelf): Promise<EarlierState[]> {
  const numbers = await keptNumbers(shelf);
  return Promise.all(numbers.map((number) => readState(shelf, keptName(number))));
}
