import { rmSync } from 'node:fs';
import { open, rm, type FileHandle } from 'node:fs/promises';
import path from 'node:path';
import type { BrowserWindow } from 'electron';
import type { ExportTarget } from '../common/archive/backups';
import { t } from '../common/language/words';
import { log } from './log';
import type { Memory } from './memory';
import { planFor, renamePatiently } from './replace-file';
import { askWhereToSave, saving } from './system';

interface Unfinished {
  target: string;
  temporary: string;
  handle: FileHandle;
  stopWatching(): void;
}

/** Writes an export beside its place, and renames it once it is whole. */
export class FileExport implements ExportTarget {
  private unfinished: Unfinished | undefined;

  constructor(
    private readonly windowOf: () => BrowserWindow,
    private readonly memory: Memory,
  ) {}

  async beginExport(name: string): Promise<boolean> {
    await this.endExport('discard');
    const window = this.windowOf();
    const file = await askWhereToSave(window, this.memory, name);
    if (file === null) return false;
    const { target, temporary, options } = planFor(file);
    const handle = await saving(file, open(temporary, 'wx', options.mode));
    const abandon = () => {
      this.endExport('discard').catch((error) => log.warn('An export was left behind:', error));
      // The app may be quitting, and will then wait for nothing.
      try {
        rmSync(temporary, { force: true });
      } catch {
        // `endExport` tries again once the file is closed.
      }
    };
    window.once('closed', abandon);
    const stopWatching = () => void window.off('closed', abandon);
    this.unfinished = { target, temporary, handle, stopWatching };
    return true;
  }

  async writeExport(bytes: Uint8Array): Promise<void> {
    if (!this.unfinished) throw new Error(t('The export was called off.'));
    // Unlike `write`, this goes on after a short write.
    await saving(this.unfinished.target, this.unfinished.handle.writeFile(bytes));
  }

  async endExport(fate: 'keep' | 'discard'): Promise<void> {
    const { unfinished } = this;
    this.unfinished = undefined;
    if (!unfinished && fate === 'keep') throw new Error(t('The export was called off.'));
    if (!unfinished) return;
    const { target, temporary, handle } = unfinished;
    unfinished.stopWatching();
    try {
      if (fate === 'discard') return;
      await saving(
        target,
        handle.sync().then(() => handle.close()),
      );
      await saving(target, renamePatiently(temporary, target));
      this.memory.keep({ folder: path.dirname(target) });
    } finally {
      await handle.close();
      await rm(temporary, { force: true });
    }
  }
}
