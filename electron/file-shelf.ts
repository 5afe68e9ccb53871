import { mkdirSync } from 'node:fs';
import { readdir, readFile, stat } from 'node:fs/promises';
import path from 'node:path';
import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { phrase } from '../common/language/words';
import { MAX_DOCUMENT_BYTES } from '../common/saves/copies';
import { UnfitFile, type Shelf, type ShelfChange } from '../common/saves/shelf';
import { applyBatch, clearTemporaryFiles, undoBatch } from './file-batch';
import { inPlainWords, unlessMissing } from './file-errors';
import { renamePatiently, replaceFile, replaceFileSync } from './replace-file';

async function readText(file: string): Promise<string> {
  const stats = await stat(file);
  if (!stats.isFile()) throw new UnfitFile(phrase('It is not a file.'));
  if (stats.size > MAX_DOCUMENT_BYTES) throw new UnfitFile(phrase('file|It is too large.'));
  // As a browser reads a file: UTF-8, or what its byte-order mark says, such as Notepad's UTF-16.
  return legacyHookDecode(await readFile(file));
}

/** Runs `work`, and puts its failure into words for the player. */
async function explained<Result>(work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof UnfitFile ? error : inPlainWords(error);
  }
}

/** A folder of saves. It is made by the first write. */
export class FileShelf implements Shelf {
  /** What was written while a batch is half made would be lost when that is undone. */
  private isHalfMade = false;

  constructor(private readonly folder: string) {}

  async recover(): Promise<boolean> {
    const isUndone = await explained(() => undoBatch(this.folder));
    this.isHalfMade = false;
    await clearTemporaryFiles(this.folder);
    return isUndone;
  }

  async list(): Promise<string[]> {
    return (await explained(() => unlessMissing(readdir(this.folder)))) ?? [];
  }

  async dateOf(fileName: string): Promise<number> {
    return (await explained(() => stat(this.pathOf(fileName)))).mtimeMs;
  }

  read(fileName: string): Promise<string | undefined> {
    return explained(() => unlessMissing(readText(this.pathOf(fileName))));
  }

  write(fileName: string, text: string): Promise<void> {
    return this.change(() => replaceFile(this.pathOf(fileName), text));
  }

  writeAll(changes: readonly ShelfChange[]): Promise<void> {
    return this.change(async () => {
      this.isHalfMade = true;
      try {
        await applyBatch(this.folder, changes);
      } finally {
        // An undoing that fails keeps its copies, and is tried again before the next change.
        await this.recover().catch(() => undefined);
      }
    });
  }

  /** For when the process is about to be ended. */
  writeSync(fileName: string, text: string): void {
    if (this.isHalfMade) throw new Error('an import is under way');
    mkdirSync(this.folder, { recursive: true });
    replaceFileSync(this.pathOf(fileName), text);
  }

  move(from: string, to: string): Promise<void> {
    return this.change(() => unlessMissing(renamePatiently(this.pathOf(from), this.pathOf(to))));
  }

  private change(work: () => Promise<void>): Promise<void> {
    return explained(async () => {
      if (this.isHalfMade) await this.recover();
      mkdirSync(this.folder, { recursive: true });
      await work();
    });
  }

  private pathOf(fileName: string): string {
    return path.join(this.folder, fileName);
  }
}
