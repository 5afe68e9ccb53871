import { existsSync } from 'node:fs';
import path from 'node:path';

/** The file of the first of these commands that is on `PATH`, or is a whole path. */
export function findOnPath(commands: readonly string[]): string | undefined {
  const folders = (process.env.PATH ?? '').split(path.delimiter);
  return commands
    .flatMap((command) => folders.map((folder) => path.resolve(folder, command)))
    .find((file) => existsSync(file));
}
