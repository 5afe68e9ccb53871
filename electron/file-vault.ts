import { lstat, mkdir, readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import type { Vault } from '../common/archive/vault';
import { t } from '../common/language/words';
import { inPlainWords, unlessMissing } from './file-errors';
import { renamePatiently, replaceFile } from './replace-file';

/** The app's folder. A link in a listed folder is never followed, as a skin's is not. */
export class FileVault implements Vault {
  constructor(private readonly root: string) {}

  async list(folder: string): Promise<string[]> {
    const entries = await this.at(folder, (place) =>
      unlessMissing(readdir(place, { withFileTypes: true })),
    );
    const found: string[][] = [];
    for (const entry of entries ?? []) {
      const inner = `${folder}/${entry.name}`;
      if (entry.isFile()) found.push([inner]);
      else if (entry.isDirectory() && !entry.name.startsWith('.'))
        found.push(await this.list(inner));
    }
    return found.flat();
  }

  read(file: string): Promise<Uint8Array | null> {
    return this.at(file, async (place) => {
      if (file.startsWith('skins/')) await requireNoLink(place);
      const bytes = await unlessMissing(readFile(place));
      // A Buffer may be a view of a pool, all of which would be sent with it.
      return bytes ? new Uint8Array(bytes) : null;
    });
  }

  write(file: string, bytes: Uint8Array): Promise<void> {
    return this.at(file, async (place) => {
      await mkdir(path.dirname(place), { recursive: true });
      await replaceFile(place, bytes);
    });
  }

  move(from: string, to: string): Promise<void> {
    return this.at(from, async (place) => {
      if (!(await unlessMissing(lstat(place)))) return;
      const target = path.join(this.root, to);
      await mkdir(path.dirname(target), { recursive: true });
      await renamePatiently(place, target);
    });
  }

  clear(folder: string): Promise<void> {
    return this.at(folder, (place) => rm(place, { recursive: true, force: true, maxRetries: 3 }));
  }

  private async at<Result>(file: string, work: (place: string) => Promise<Result>) {
    try {
      return await work(path.join(this.root, file));
    } catch (error) {
      throw inPlainWords(error, file.split('/')[0]);
    }
  }
}

async function requireNoLink(file: string): Promise<void> {
  for (const place of [path.dirname(file), file]) {
    const stats = await unlessMissing(lstat(place));
    if (stats?.isSymbolicLink())
      throw new Error(t('{file} in the skins folder is a link.', { file: path.basename(place) }));
  }
}
