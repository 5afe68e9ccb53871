import { readBackup } from '../backup';
import { t } from '../language/words';
import type { LibraryStore } from '../library/library-store';
import type { CopyName } from '../saves/copies';
import { keptName } from '../saves/earlier-states';
import { NOTHING_IMPORTED, type SaveStore } from '../saves/store';
import { failure, wordsOf } from '../worded-error';
import type { BackupFiles, FileSource } from './backups';
import {
  applyChanges,
  filesBefore,
  INCOMING,
  isSame,
  JOURNAL,
  keptFolder,
  listGameFiles,
  momentsOutdatedBy,
  planChanges,
  PREVIOUS,
  readChanges,
  type Changes,
} from './changes';
import { isLitter, playerFileAt, playerFilesAt, type PlayerFile } from './file-paths';
import type { Vault } from './vault';

export interface Imported {
  keptName: string;
  /** Why some files are not yet in place, if they are not. */
  trouble: string | null;
}

function requireKnown(path: string): PlayerFile {
  const file = playerFileAt(path);
  if (!file) throw new Error(t('A backup holds no such file.'));
  return file;
}

/**
 * Makes one import of the saves and the player's files. The files are staged first. The import
 * counts as made once the saves are in place, and from then on a start finishes it.
 */
export class BackupStore implements BackupFiles {
  /** With the JARs that were not written, being there already. */
  private readonly staged = new Map<string, 'written' | 'present'>();

  constructor(
    private readonly vault: Vault,
    private readonly store: SaveStore,
    private readonly library: LibraryStore,
  ) {}

  /** Finishes an import that was cut off, or clears it away. Comes before any use of the library. */
  async recover(): Promise<void> {
    this.staged.clear();
    const changes = await readChanges(this.vault, JOURNAL);
    if (changes && (await this.store.keptNumbers()).includes(changes.state))
      await applyChanges(this.vault, changes);
    await this.vault.clear(INCOMING);
  }

  async listFiles(): Promise<string[]> {
    const games = await this.library.inOrder(() => listGameFiles(this.vault));
    const skins = await this.vault.list('skins');
    const isOfSkin = (path: string) => path.split('/').length > 2 && !isLitter(path);
    return [...games.map(({ path }) => path), ...skins.filter(isOfSkin)];
  }

  async readFile(path: string, copy: CopyName): Promise<Uint8Array | null> {
    const { kind } = requireKnown(path);
    const at = copy === 'current' ? path : path + PREVIOUS;
    if (kind === 'skin') return this.vault.read(at);
    return this.library.inOrder(() => this.vault.read(at));
  }

  async stageFile(path: string, bytes: Uint8Array): Promise<void> {
    const isPresent =
      requireKnown(path).kind === 'jar' && isSame(await this.vault.read(path), bytes);
    if (!isPresent) await this.vault.write(`${INCOMING}/${path}`, bytes);
    this.staged.set(path, isPresent ? 'present' : 'written');
  }

  dropStaged(): Promise<void> {
    return this.library.inOrder(() => this.recover());
  }

  async filesOfState(fileName: string): Promise<string[]> {
    return (await this.filesBefore(fileName)).map(({ path }) => path);
  }

  /** If it rejects, nothing has changed. Otherwise the phone must start again. */
  async importData(text: string, source?: FileSource): Promise<Imported> {
    readBackup(text);
    return this.library.changeFiles(async (markPhoneStale) => {
      try {
        const changes = await this.prepare(source);
        const name = await this.store.importData(text);
        markPhoneStale();
        return { keptName: name, trouble: changes && (await this.troubleWith(changes)) };
      } finally {
        // What cannot be cleared now is tried again at the next start.
        await this.recover().catch(() => undefined);
      }
    });
  }

  private async troubleWith(changes: Changes): Promise<string | null> {
    try {
      await applyChanges(this.vault, changes);
      return null;
    } catch (error) {
      return t('The import is not finished. {cause} Start Candybar again to finish it.', {
        cause: wordsOf(error),
      });
    }
  }

  /** Writes all that needs room. Resolves to null if no file is to change. */
  private async prepare(source: FileSource | undefined) {
    try {
      const unwanted = await this.gather(source);
      const [last = 0] = await this.store.keptNumbers();
      // It can only be of an earlier state that the player has deleted.
      await this.vault.clear(keptFolder(last + 1));
      if (!source) return null;
      if (!this.library.isSaving) throw new Error(t('A Java game could not be saved.'));
      const written = [...this.staged.keys()].filter((path) => this.staged.get(path) === 'written');
      const changes = await planChanges(this.vault, last + 1, playerFilesAt(written), unwanted);
      if (changes.written.length + changes.removed.length === 0) return null;
      await this.vault.write(JOURNAL, new TextEncoder().encode(`${JSON.stringify(changes)}\n`));
      return changes;
    } catch (cause) {
      throw failure(NOTHING_IMPORTED, cause);
    }
  }

  /** Sees that the source's files are staged. Resolves to those that are to go. */
  private async gather(source: FileSource | undefined): Promise<string[]> {
    if (source && 'staged' in source) {
      if (source.staged !== this.staged.size) throw new Error(t('Another import got in its way.'));
      return momentsOutdatedBy(playerFilesAt(this.staged.keys()));
    }
    await this.recover();
    const files = source ? await this.filesBefore(source.state) : [];
    for (const { path, source: kept } of files) {
      const bytes = kept && (await this.vault.read(kept));
      if (bytes) await this.stageFile(path, bytes);
    }
    return files.filter((file) => file.source === null).map(({ path }) => path);
  }

  private async filesBefore(fileName: string) {
    const states = await this.store.keptNumbers();
    const since = states.slice(0, states.findIndex((state) => keptName(state) === fileName) + 1);
    return filesBefore(this.vault, since);
  }
}
