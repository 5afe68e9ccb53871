import { app } from 'electron';
import { requireHandset } from '../common/handsets';
import { libraryFrom } from '../common/library/game-library';
import { FileExport } from './file-export';
import { userFolder } from './folders';
import type { Caller, Handlers } from './ipc';
import { log } from './log';
import { portableStartup } from './portable';
import type { Parts, Switchboard } from './switchboard';
import { copyPicture, copyText, offerFile, showFolder } from './system';
import { bringToFront } from './windows/window';

const MAX_LOG_CHARACTERS = 10_000;

/** What each of the two pages may ask of main. */
export function callersOf(board: Switchboard, parts: Parts): Caller[] {
  const { store, library, backups, openFiles, skins, memory, phonePage, preferences } = parts;
  const exported = new FileExport(() => preferences.window ?? board.phone.window, memory);
  const surroundings = () => ({
    ownSkins: skins.current,
    systemLanguages: app.getPreferredSystemLanguages(),
  });

  const shared = {
    ...libraryFrom(() => library),
    chooseGames: () => openFiles.choose(),
    playGame(id) {
      phonePage.send({ type: 'playGame', id });
      bringToFront(board.phone.window);
    },
    logError: (message) => log.error('In the page:', message.slice(0, MAX_LOG_CHARACTERS)),
    async exportData() {
      await phonePage.collectSaves();
      return store.exportData();
    },
    importData: (text, _news, files) => board.importData(text, files),
    listFiles: () => backups.listFiles(),
    readFile: (path, copy) => backups.readFile(path, copy),
    stageFile: (path, bytes) => backups.stageFile(path, bytes),
    dropStaged: () => backups.dropStaged(),
    filesOfState: (fileName) => backups.filesOfState(fileName),
    beginExport: (name) => exported.beginExport(name),
    writeExport: (bytes) => exported.writeExport(bytes),
    endExport: (fate) => exported.endExport(fate),
    earlierStates: () => store.earlierStates(),
    showFolder(folder) {
      // This puts the schema there. Whatever stops it, `showFolder` will meet and explain.
      const ready = folder === 'skins' ? [skins.ensure()] : [];
      void Promise.allSettled(ready).then(() => showFolder(userFolder(folder)));
    },
    copyHandset: (id) => skins.copy(requireHandset(id, board.handsets)),
  } satisfies Partial<Handlers>;

  const forPhone: Handlers = {
    ...shared,
    load() {
      library.phoneHasStarted();
      openFiles.pageIsReady();
      return Promise.resolve({ ...portableStartup(store.startup()), ...surroundings() });
    },
    changeSettings: (change) => board.changeSettings(change, phonePage),
    saveGame: (write) => store.saveGame(write),
    confirmSaved: () => phonePage.confirmSaved(),
    offerFile: (name, bytes) => offerFile(board.phone.window, memory, name, bytes),
    copyPicture,
    copyText,
    openPreferences: () => board.openPreferences(),
    showMenu: () => board.popUpMenu(),
    closeWindow: () => board.phone.close(),
    toggleFullScreen: () => board.toggleFullScreen(),
  };

  const forPreferences: Partial<Handlers> = {
    ...shared,
    // Not `store.startup()`, which would take the phone's notices and pass for its restart.
    load: () =>
      Promise.resolve({
        settings: store.settings,
        ...surroundings(),
        games: {},
        notices: [],
        saveTrouble: null,
      }),
    changeSettings: (change) => board.changeSettings(change, preferences.page),
    offerFile: (name, bytes) =>
      offerFile(preferences.window ?? board.phone.window, memory, name, bytes),
    closeWindow: () => preferences.close(),
  };

  return [
    { page: phonePage, handlers: forPhone },
    { page: preferences.page, handlers: forPreferences },
  ];
}
