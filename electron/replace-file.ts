// Puts a file in another's place, so that it holds all of the old contents or all of the new.
// Not by `atomically`, which misses a short write, and whose signal listeners make a crash hang.
import { randomBytes } from 'node:crypto';
import { writeFileSync } from 'node:fs';
import { writeFile } from 'node:fs/promises';
import fs from 'stubborn-fs';

/** Outlasts a virus scanner's lock, yet a read-only folder is soon reported. */
const PATIENCE = { timeout: 500, interval: 100 };

/** On Windows a rename fails while another program, such as a virus scanner, has the file open. */
export function renamePatiently(from: string, to: string): Promise<void> {
  return fs.retry.rename(PATIENCE)(from, to);
}

/** A link is followed, and the file's permissions are kept. */
export function planFor(file: string) {
  const target = String(fs.attempt.realpathSync(file) ?? file);
  const mode = fs.attempt.statSync(target)?.mode;
  const temporary = `${target}.tmp-${randomBytes(4).toString('hex')}`;
  return {
    target,
    temporary,
    options: { flush: true, mode: mode === undefined ? mode : Number(mode) },
  };
}

export async function replaceFile(file: string, contents: string | Uint8Array): Promise<void> {
  const { target, temporary, options } = planFor(file);
  try {
    await writeFile(temporary, contents, options);
    await renamePatiently(temporary, target);
  } catch (error) {
    await fs.attempt.unlink(temporary);
    throw error;
  }
}

export function replaceFileSync(file: string, contents: string): void {
  const { target, temporary, options } = planFor(file);
  try {
    writeFileSync(temporary, contents, options);
    fs.retry.renameSync(PATIENCE)(temporary, target);
  } catch (error) {
    fs.attempt.unlinkSync(temporary);
    throw error;
  }
}
