import { codeOf } from '../common/errors';
import { phrase, type Words } from '../common/language/words';
import { WordedError, wordsOf } from '../common/worded-error';

function causeOf(code: string, folder: string | null): Words {
  switch (code) {
    case 'ENOSPC':
      return phrase('The disk is full.');
    case 'EDQUOT':
      return phrase('Your share of the disk is full.');
    case 'EROFS':
      return phrase('The disk is read-only.');
    case 'EBUSY':
      return phrase('Another program is using it.');
    case 'EIO':
      return phrase('The disk reported a fault.');
    case 'EISDIR':
      return phrase('A folder is in its place.');
    case 'EACCES':
      return folder
        ? phrase('The {folder} folder is read-only or off limits.', { folder })
        : phrase('That folder is read-only or off limits.');
    case 'EPERM':
      return folder
        ? phrase('The {folder} folder is read-only or in use.', { folder })
        : phrase('That folder is read-only or in use.');
    case 'ENOENT':
      return folder
        ? phrase('The {folder} folder is gone.', { folder })
        : phrase('That folder is gone.');
    case 'ENOTDIR':
    case 'EEXIST':
      return folder
        ? phrase('A file is in the place of the {folder} folder.', { folder })
        : phrase('A file is in the place of that folder.');
    default:
      return phrase('The system reported {code}.', { code });
  }
}

export function isMissing(error: unknown): boolean {
  return codeOf(error) === 'ENOENT';
}

export async function unlessMissing<Result>(work: Promise<Result>): Promise<Result | undefined> {
  try {
    return await work;
  } catch (error) {
    if (isMissing(error)) return undefined;
    throw error;
  }
}

/**
 * A file system's error as a sentence for a player. Node's own message is not used, because it names a
 * temporary file and so would be news at every retry. `folder` is the name of one of the app's
 * own, or null for one that the player chose.
 */
export function inPlainWords(error: unknown, folder: string | null = 'saves'): WordedError {
  const code = codeOf(error);
  return new WordedError(code ? causeOf(code, folder) : wordsOf(error), { cause: error });
}
