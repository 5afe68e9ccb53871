import { mkdir, readdir, readFile, rm } from 'node:fs/promises';
import path from 'node:path';
import { FOLDERS, type Folder, type Locker, type LockerPath } from '../common/library/locker';
import { clearTemporaryFiles } from './file-batch';
import { inPlainWords, unlessMissing } from './file-errors';
import { renamePatiently, replaceFile } from './replace-file';

async function explained<Result>(work: Promise<Result>): Promise<Result> {
  try {
    return await work;
  } catch (error) {
    throw inPlainWords(error, 'games');
  }
}

/** The folder of Java games. It is made by the first write. */
export class FileLocker implements Locker {
  constructor(private readonly root: string) {}

  async recover(): Promise<void> {
    await Promise.all(FOLDERS.map((folder) => clearTemporaryFiles(this.fileAt(folder))));
  }

  async list(folder: Folder): Promise<LockerPath[]> {
    const names = await explained(unlessMissing(readdir(this.fileAt(folder))));
    return names?.map((name): LockerPath => `${folder}/${name}`) ?? [];
  }

  async read(at: LockerPath): Promise<Uint8Array | null> {
    const file = await explained(unlessMissing(readFile(this.fileAt(at))));
    // A Buffer may be a view of a pool, all of which would be sent with it.
    return file ? new Uint8Array(file) : null;
  }

  async write(at: LockerPath, bytes: Uint8Array): Promise<void> {
    const file = this.fileAt(at);
    await explained(mkdir(path.dirname(file), { recursive: true }));
    await explained(replaceFile(file, bytes));
  }

  move(from: LockerPath, to: LockerPath): Promise<void> {
    return explained(unlessMissing(renamePatiently(this.fileAt(from), this.fileAt(to))));
  }

  remove(at: LockerPath): Promise<void> {
    return explained(rm(this.fileAt(at), { force: true }));
  }

  private fileAt(at: Folder | LockerPath): string {
    return path.join(this.root, at);
  }
}
