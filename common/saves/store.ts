import { readBackup, writeBackup, type Backup } from '../backup';
import { phrase, sentences, type Words } from '../language/words';
import { SETTINGS_FORMAT, type Settings, type SettingsChange } from '../settings';
import { failure, passage, wordsOf } from '../worded-error';
import { fileNameOf, NO_COPIES, portable, type Copies, type DocumentWrite } from './copies';
import { SavedDocument } from './document';
import { earlierStates, keptNumbers, type EarlierState } from './earlier-states';
import { documentsOf, replaceDocuments, requireAllRead, savesOf } from './importing';
import { DocumentShelf, type Shelf, type ShelfFile } from './shelf';
import { WriteQueue } from './write-queue';

/** All that a phone needs in order to start. Its words were found before the language was known. */
export interface Startup {
  settings: Settings;
  /** By game id. The engine validates these, because only it knows the games. */
  games: Record<string, Copies>;
  /** Things to tell the player once, on the LCD. */
  notices: Words[];
  saveTrouble: Words | null;
}

/** Stands in for a shelf that could not be opened, so that nothing unseen is overwritten. */
const FORGETFUL_SHELF: Shelf = {
  list: () => Promise.resolve([]),
  read: () => Promise.resolve(undefined),
  write: () => Promise.resolve(),
  writeAll: () => Promise.resolve(),
  move: () => Promise.resolve(),
};

const IMPORT_UNDONE = phrase(
  'An import was cut off, and is undone. Everything is as it was before.',
);
export const NOTHING_IMPORTED = phrase('Nothing was imported.');
const NOTHING_EXPORTED = phrase('Nothing was exported.');

/** The owner of the settings and the games' saves. Each host has one, over its own shelf. */
export class SaveStore {
  private readonly queue: WriteQueue;
  private settingsDocument: SavedDocument<Settings>;
  private readonly untoldNotices: Words[];
  /** Set by an import: what the running phone holds is out of date, until it starts again. */
  private isPhoneStale = false;

  private constructor(
    private readonly documents: DocumentShelf,
    onTrouble: (trouble: Words | null) => void,
    private readonly openingTrouble: Words | null,
  ) {
    this.queue = new WriteQueue(documents, onTrouble);
    this.settingsDocument = this.openSettings();
    this.untoldNotices = this.settingsDocument.notice ? [this.settingsDocument.notice] : [];
  }

  /** Never rejects: without its shelf the phone still plays, and says that it is not saving. */
  static async open(shelf: Shelf, onTrouble: (trouble: Words | null) => void): Promise<SaveStore> {
    try {
      const isImportUndone = await shelf.recover?.();
      const store = new SaveStore(await DocumentShelf.open(shelf), onTrouble, null);
      if (isImportUndone) store.untoldNotices.unshift(IMPORT_UNDONE);
      return store;
    } catch (error) {
      const trouble = passage(phrase('Nothing is being saved.'), wordsOf(error));
      return new SaveStore(await DocumentShelf.open(FORGETFUL_SHELF), onTrouble, trouble);
    }
  }

  get settings(): Settings {
    return this.settingsDocument.value;
  }

  /** Why what the player does is not reaching the shelf, or null while it is. */
  get trouble(): Words | null {
    return this.openingTrouble ?? this.queue.trouble;
  }

  get isSaving(): boolean {
    return this.trouble === null;
  }

  /** A page that starts again is given the newest saves, and no notice a second time. */
  startup(): Startup {
    this.isPhoneStale = false;
    return {
      settings: this.settings,
      games: this.games(),
      notices: this.untoldNotices.splice(0),
      saveTrouble: this.trouble,
    };
  }

  changeSettings(change: SettingsChange): void {
    // Unlike JSON, IPC carries `undefined`, which must not wipe a setting.
    const given = Object.entries<unknown>(change).filter(([, value]) => value !== undefined);
    this.settingsDocument.update(Object.fromEntries(given));
  }

  saveGame(write: DocumentWrite): void {
    if (write.name === SETTINGS_FORMAT.name) throw new Error('No game may be called "settings".');
    if (!this.isPhoneStale) this.queue.add(write);
  }

  /** A backup of everything as it is now, written or not. Only the engine knows a stray from a game. */
  exportData(): string {
    // Saves that could not be opened would be missing from it, unnoticed.
    if (this.openingTrouble) throw new Error(sentences(NOTHING_EXPORTED, this.openingTrouble));
    try {
      return writeBackup(this.everything());
    } catch (error) {
      throw failure(NOTHING_EXPORTED, error);
    }
  }

  /** Resolves to the name of the backup that it keeps of what was there. */
  async importData(text: string): Promise<string> {
    const backup = readBackup(text);
    return this.queue.alone(() => this.putInPlace(backup));
  }

  earlierStates(): Promise<EarlierState[]> {
    return earlierStates(this.documents.shelf);
  }

  /** The N of each earlier state, the newest first. */
  async keptNumbers(): Promise<number[]> {
    if (this.openingTrouble) throw new Error(String(this.openingTrouble));
    return keptNumbers(this.documents.shelf);
  }

  flush(): Promise<void> {
    return this.queue.flush();
  }

  /**
   * The files that a host must write at once when it has no time left to wait for `flush`.
   * A damaged file that is not yet set aside is left out, so that it is never overwritten.
   */
  unwrittenFiles(): ShelfFile[] {
    if (this.openingTrouble) return [];
    return this.queue
      .unwritten()
      .filter(({ damaged }) => !damaged.includes('current'))
      .map(({ name, text }) => ({ fileName: fileNameOf(name, 'current'), text }));
  }

  private openSettings(): SavedDocument<Settings> {
    const copies = this.documents.all()[SETTINGS_FORMAT.name] ?? NO_COPIES;
    return new SavedDocument(SETTINGS_FORMAT, copies, (write) => this.queue.add(write));
  }

  private games(): Startup['games'] {
    const games: Startup['games'] = {};
    for (const [name, { current, previous }] of Object.entries(this.documents.all())) {
      games[name] = { current: portable(current), previous: portable(previous) };
    }
    for (const { name, text } of this.queue.unwritten()) {
      games[name] = { ...NO_COPIES, current: { kind: 'text', text } };
    }
    delete games[SETTINGS_FORMAT.name];
    return games;
  }

  private everything(): Backup {
    requireAllRead(this.documents.all());
    return { settings: this.settings, saves: savesOf(this.games()) };
  }

  private async putInPlace(backup: Backup): Promise<string> {
    if (this.trouble) throw new Error(sentences(NOTHING_IMPORTED, this.trouble));
    const texts = documentsOf(backup);
    try {
      const keptName = await replaceDocuments(this.documents, texts, this.everything());
      this.isPhoneStale = true;
      for (const name of Object.keys(texts)) this.queue.discard(name);
      if (backup.settings) this.settingsDocument = this.openSettings();
      return keptName;
    } catch (error) {
      throw failure(NOTHING_IMPORTED, error);
    }
  }
}
