import path from 'node:path';
import { fileURLToPath } from 'node:url';

function locationOf(argument: string, folder: string): string[] {
  try {
    // A Linux desktop passes addresses.
    return [
      /^file:\/\//i.test(argument) ? fileURLToPath(argument) : path.resolve(folder, argument),
    ];
  } catch {
    return [];
  }
}

/** The files that a command line names. Unless the app is packaged, its own folder comes first. */
export function pathsIn(argv: readonly string[], isPackaged: boolean, folder: string): string[] {
  const plain = argv.slice(1).filter((argument) => argument !== '' && !argument.startsWith('-'));
  return plain.slice(isPackaged ? 0 : 1).flatMap((argument) => locationOf(argument, folder));
}
