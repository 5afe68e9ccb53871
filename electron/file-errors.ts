import { codeOf, messageOf } from '../common/errors';

const causesIn = (folder: string) =>
  new Map([
    ['ENOSPC', 'the disk is full'],
    ['EDQUOT', 'your share of the disk is full'],
    ['EROFS', 'the disk is read-only'],
    ['EACCES', `${folder} is read-only or off limits`],
    ['EPERM', `${folder} is read-only or in use`],
    ['EBUSY', 'another program is using it'],
    ['EIO', 'the disk reported a fault'],
    ['ENOENT', `${folder} is gone`],
    ['EISDIR', 'a folder is in its place'],
    ['ENOTDIR', `a file is in the place of ${folder}`],
    ['EEXIST', `a file is in the place of ${folder}`],
  ]);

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
 * A file system's error in words for a player. Node's own message is not used, because it names a
 * temporary file and so would be news at every retry.
 */
export function inPlainWords(error: unknown, folder = 'the saves folder'): Error {
  const code = codeOf(error);
  const cause = code
    ? (causesIn(folder).get(code) ?? `the system reported ${code}`)
    : messageOf(error);
  return new Error(cause, { cause: error });
}
