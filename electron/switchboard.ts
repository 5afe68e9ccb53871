import { Menu } from 'electron';
import type { BackupStore } from '../common/archive/backup-store';
import type { FileSource } from '../common/archive/backups';
import { allHandsets, chosenHandset } from '../common/handsets';
import type { HostEvent } from '../common/host';
import type { LibraryStore } from '../common/library/library-store';
import type { SaveStore } from '../common/saves/store';
import { DEFAULT_SETTINGS, type SettingsChange } from '../common/settings';
import type { Handset } from '../common/skin';
import { followLanguage } from './language';
import type { Lifecycle } from './lifecycle';
import { log } from './log';
import type { Memory } from './memory';
import { MENU_SETTINGS, menuBarTemplate, popupTemplate, type MenuModel } from './menu';
import type { OpenFiles } from './open-files';
import type { PageLink } from './page-link';
import { troubleEvent } from './portable';
import type { SkinFolder } from './skins/skin-folder';
import { askToTryAgain } from './system';
import type { Look } from './windows/geometry';
import { PhoneWindow } from './windows/phone-window';
import type { PreferencesWindow } from './windows/preferences-window';

export interface Parts {
  store: SaveStore;
  library: LibraryStore;
  backups: BackupStore;
  openFiles: OpenFiles;
  skins: SkinFolder;
  memory: Memory;
  lifecycle: Lifecycle;
  phonePage: PageLink;
  preferences: PreferencesWindow;
}

/** Keeps the pages, the windows and the menu in step with the store and the skins folder. */
export class Switchboard {
  readonly phone: PhoneWindow;

  constructor(private readonly parts: Parts) {
    const { phonePage, lifecycle, memory, preferences } = parts;
    // Before the window, whose size allows for its menu bar.
    this.showMenuBar();
    this.phone = new PhoneWindow(phonePage, lifecycle, memory, () => this.look());
    this.phone.on('closed', () => preferences.close());
    this.phone.on('menuWanted', () => this.popUpMenu());
    this.phone.on('keepsCrashing', () => void this.offerAnotherTry());
  }

  get handsets(): readonly Handset[] {
    return allHandsets(this.parts.skins.current.handsets);
  }

  changeSettings(change: SettingsChange, from?: PageLink): void {
    this.parts.store.changeSettings(change);
    this.broadcast({ type: 'settings', change }, from);
    if (MENU_SETTINGS.some((name) => name in change)) this.refresh();
    if ('language' in change) void this.changeLanguage();
  }

  skinsChanged(): void {
    this.broadcast({ type: 'ownSkins', ownSkins: this.parts.skins.current });
    this.refresh();
  }

  async importData(text: string, files?: FileSource): Promise<string> {
    const { store, backups, skins, phonePage, preferences } = this.parts;
    await phonePage.collectSaves();
    const { keptName, trouble } = await backups.importData(text, files);
    await this.changeLanguage();
    // The settings may name a handset that has only now come.
    if (files) await skins.readAllAndWatch();
    preferences.page.send({ type: 'settings', change: store.settings });
    this.phone.restart();
    this.refresh();
    if (trouble) throw new Error(trouble);
    return keptName;
  }

  toggleFullScreen(): void {
    if (this.parts.store.settings.view === 'floating') this.changeSettings({ view: 'closeUp' });
    this.phone.toggleFullScreen();
  }

  openPreferences(): void {
    this.parts.preferences.open(this.phone.window);
  }

  popUpMenu(): void {
    this.parts.lifecycle.suspend();
    Menu.buildFromTemplate(popupTemplate(this.menuModel())).popup({ window: this.phone.window });
  }

  private broadcast(event: HostEvent, except?: PageLink): void {
    const { phonePage, preferences } = this.parts;
    for (const page of [phonePage, preferences.page]) if (page !== except) page.send(event);
  }

  private refresh(): void {
    const { view, onTop } = this.parts.store.settings;
    this.showMenuBar();
    this.phone.update();
    this.parts.preferences.window?.setAlwaysOnTop(view === 'floating' && onTop);
  }

  private async changeLanguage(): Promise<void> {
    const { store, library, skins, preferences } = this.parts;
    await followLanguage(store.settings.language).catch((error) =>
      log.error('Could not load the language:', error),
    );
    this.showMenuBar();
    preferences.retitle();
    if (skins.current.problems.length > 0)
      this.broadcast({ type: 'ownSkins', ownSkins: skins.current });
    if (store.trouble) this.broadcast(troubleEvent('saveTrouble', store.trouble));
    if (library.trouble) this.broadcast(troubleEvent('libraryTrouble', library.trouble));
  }

  private async offerAnotherTry(): Promise<void> {
    if (!(await askToTryAgain())) return this.phone.close();
    // The restart takes its turn after this change, and so makes only one new window.
    this.phone.restart();
    this.changeSettings({ handset: DEFAULT_SETTINGS.handset, view: DEFAULT_SETTINGS.view });
  }

  private look(): Look {
    const { view, floatingZoom, onTop, handset } = this.parts.store.settings;
    return { view, floatingZoom, onTop, handset: chosenHandset(handset, this.handsets) };
  }

  private showMenuBar(): void {
    const bar = Menu.buildFromTemplate(menuBarTemplate(this.menuModel()));
    this.parts.lifecycle.watchMenuBar(bar);
    Menu.setApplicationMenu(bar);
  }

  private menuModel(): MenuModel {
    return {
      platform: process.platform,
      settings: this.parts.store.settings,
      handsets: this.handsets,
      change: (change) => this.changeSettings(change),
      tellPhone: (event) => this.parts.phonePage.send(event),
      toggleFullScreen: () => this.toggleFullScreen(),
      openPreferences: () => this.openPreferences(),
      chooseGames: (kind) => this.parts.openFiles.choose(kind),
    };
  }
}
