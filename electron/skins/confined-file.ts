import { constants, lstat, open } from 'node:fs/promises';
import path from 'node:path';
import { codeOf } from '../../common/errors';
import { phrase } from '../../common/language/words';
import { missingFile, requireSize } from '../../common/skins/files';
import { WordedError } from '../../common/worded-error';
import { isMissing } from '../file-errors';

export const IS_LINK = phrase('It is a link, and a skin may read nothing outside its folder.');

/** In case the file is swapped after it is looked at. Windows has neither flag, and so gets 0. */
const READ_IN_PLACE = constants.O_RDONLY | constants.O_NOFOLLOW | constants.O_NONBLOCK;

/** A system error as what is wrong with a file. Any other is already worded so. */
export function inSkinWords(error: unknown): unknown {
  const code = codeOf(error);
  if (!code) return error;
  if (isMissing(error)) return missingFile(error);
  return new WordedError(phrase('It cannot be read ({code}).', { code }), { cause: error });
}

async function readInPlace(folder: string, name: string, maxBytes: number): Promise<Buffer> {
  const file = path.join(folder, name);
  const [folderStats, stats] = await Promise.all([lstat(folder), lstat(file)]);
  if (folderStats.isSymbolicLink() || stats.isSymbolicLink()) throw new WordedError(IS_LINK);
  if (!stats.isFile()) throw new WordedError(phrase('It is not a file.'));
  requireSize(stats.size, maxBytes);

  const handle = await open(file, READ_IN_PLACE);
  try {
    const { buffer, bytesRead } = await handle.read(Buffer.alloc(stats.size));
    return buffer.subarray(0, bytesRead);
  } finally {
    await handle.close();
  }
}

/** Reads an ordinary file of a skin's own folder. Throws what is wrong with it. */
export async function readConfined(folder: string, name: string, maxBytes: number) {
  try {
    return new Uint8Array(await readInPlace(folder, name, maxBytes));
  } catch (error) {
    throw inSkinWords(error);
  }
}
