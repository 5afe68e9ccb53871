import type { Backups, FileSource } from './archive/backups';
import type { Words } from './language/words';
import type { GameLibrary, LibraryNews } from './library/game-library';
import type { DocumentWrite } from './saves/copies';
import type { EarlierState } from './saves/earlier-states';
import type { Startup } from './saves/store';
import type { SettingsChange } from './settings';
import type { Handset, OwnSkins } from './skin';

export interface Screenshot {
  of: 'lcd' | 'handset';
  to: 'file' | 'clipboard';
}

export interface OfferedFile {
  /** With the folders below the one that was chosen, if one was. */
  path: string;
  size: number;
  url: string;
}

/** Only strings cross IPC, so main says its `Words` again when the language changes. */
export type HostEvent =
  /** Settings changed somewhere else, such as the application menu. A page's own are not echoed. */
  | { type: 'settings'; change: SettingsChange }
  /** The skins folder has been read, or has changed. */
  | { type: 'ownSkins'; ownSkins: OwnSkins }
  | { type: 'saveTrouble'; trouble: Words | null }
  | { type: 'library'; news: LibraryNews }
  /** As `saveTrouble`, for Java games. */
  | { type: 'libraryTrouble'; trouble: Words | null }
  // The rest go only to the phone's page.
  /** The player has gone away: release every key and pause the run. */
  | { type: 'suspend' }
  /** As `suspend`, and the host is waiting for `confirmSaved`. */
  | { type: 'saveRequest' }
  /** Chosen from the application menu. */
  | { type: 'screenshot'; screenshot: Screenshot }
  | { type: 'showKeys' }
  /** Files from the command line, Open With or the menu. The page fetches each from its address. */
  | { type: 'offeredFiles'; files: OfferedFile[] }
  /** Asked for in Preferences. */
  | { type: 'playGame'; id: string };

export interface HostStartup extends Startup {
  ownSkins: OwnSkins;
  /** The tags of the languages that the player reads, the best first. */
  systemLanguages: string[];
  /** What went well just before this start: an import, in a browser. */
  news?: string;
}

/** What only the desktop app can do. */
export interface DesktopHost {
  openPreferences(): void;
  /** Pops the application menu up, for the floating phone, which has no menu bar. */
  showMenu(): void;
  /** Closes the caller's window. */
  closeWindow(): void;
  toggleFullScreen(): void;
  /** Opens the system's dialog. What is chosen comes to the phone's page as `offeredFiles`. */
  chooseGames(): void;
  showFolder(folder: 'saves' | 'skins'): void;
  /** Copies a handset into the player's skins folder, and resolves to the copy's id. */
  copyHandset(id: string): Promise<string>;
}

/** Where there is no skins folder, handsets are given to the page. Each change brings an `ownSkins`. */
export interface SkinKeeper {
  /** One that came before in that folder, with the same name, is replaced. */
  add(folder: string, files: ReadonlyMap<string, Blob>): Promise<Handset>;
  remove(id: string): Promise<void>;
}

/**
 * What a page needs of the place that it runs in: Electron, or a browser.
 * A promise that rejects does so with a message for the player.
 */
export interface Host {
  /**
   * So that many skins cannot slow the start, `ownSkins` may at first hold only the chosen one.
   * The Preferences window is given only that, the settings and the languages.
   */
  load(): Promise<HostStartup>;
  changeSettings(change: SettingsChange): void;
  saveGame(write: DocumentWrite): void;
  /** Answers a `saveRequest`, after the last `saveGame` that it caused. */
  confirmSaved(): void;
  logError(message: string): void;
  /** Returns the function that unsubscribes. */
  subscribe(listener: (event: HostEvent) => void): () => void;

  /** The text of one file that holds the settings and every game's save, as they are now. */
  exportData(): Promise<string>;
  /**
   * Puts a backup's documents, and any `files`, in place of those that it names, keeps a backup of what was there,
   * and restarts the phone. Resolves to the name of that kept backup. Where the restart takes
   * the caller's page away, the phone says `news` in its stead.
   */
  importData(text: string, news?: string, files?: FileSource): Promise<string>;
  /** The backups that imports have kept, the newest first. */
  earlierStates(): Promise<EarlierState[]>;
  /** Lets the player save a file. Resolves to false if they think better of it. */
  offerFile(name: string, bytes: Uint8Array<ArrayBuffer>): Promise<boolean>;
  copyPicture(png: Uint8Array<ArrayBuffer>): Promise<void>;
  copyText(text: string): Promise<void>;

  backups: Backups;
  library: GameLibrary;
  /** Opens a Java game on the phone, from Preferences. */
  playGame(id: string): void;

  desktop?: DesktopHost;
  skins?: SkinKeeper;
}

/** The property of `window` under which Electron's preload offers its host. */
export const HOST_GLOBAL = 'candybarHost';
