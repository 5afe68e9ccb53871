import { constants, lstat, open } from 'node:fs/promises';
import path from 'node:path';
import { codeOf } from '../../common/errors';
import { isMissing } from '../file-errors';
import { inBytes } from '../../common/skins/limits';

export const IS_LINK = 'is a link, and a skin may read nothing outside its folder';

/** In case the file is swapped after it is looked at. Windows has neither flag, and so gets 0. */
const READ_IN_PLACE = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** A system error as the rest of "The file …". Any other is already worded so. */
export function inSkinWords(error: unknown): unknown {
  const code = codeOf(error);
  if (!code) return error;
  return new Error(isMissing(error) ? 'is missing' : `cannot be read (${code})`, { cause: error });
}

async function readInPlace(folder: string, name: string, maxBytes: number): Promise<Buffer> {
  const file = path.join(folder, name);
  const [folderStats, stats] = await Promise.all([lstat(folder), lstat(file)]);
  if (folderStats.isSymbolicLink() || stats.isSymbolicLink()) throw new Error(IS_LINK);
  if (!stats.isFile()) throw new Error('is not a file');
  if (stats.size > maxBytes) throw new Error(`is larger than ${inBytes(maxBytes)}`);

  const handle = await open(file, READ_IN_PLACE);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(stats.size));
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** Reads an ordinary file of a skin's own folder. Throws the rest of "The file …". */
export async function readConfined(folder: string, name: string, maxBytes: number) {
  try {
    return new Uint8Array(await readInPlace(folder, name, maxBytes));
  } catch (error) {
    throw inSkinWords(error);
  }
}
