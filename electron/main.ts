import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import { app, dialog, Menu, session } from 'electron';
import * as z from 'zod/mini';
import { BackupStore } from '../common/archive/backup-store';
import { messageOf } from '../common/errors';
import type { HostEvent } from '../common/host';
import { t, type Words } from '../common/language/words';
import { LibraryStore } from '../common/library/library-store';
import { QUIT_REQUEST } from '../common/quit-request';
import { SaveStore } from '../common/saves/store';
import { SYSTEM_LANGUAGE } from '../common/settings';
import { callersOf } from './callers';
import { FileLocker } from './file-locker';
import { FileShelf } from './file-shelf';
import { FileVault } from './file-vault';
import { userFolder } from './folders';
import { servePages } from './ipc';
import { followLanguage } from './language';
import { Lifecycle } from './lifecycle';
import { log, startLog } from './log';
import { Memory } from './memory';
import { pathsIn } from './offers/arguments';
import { OpenFiles } from './open-files';
import { PageLink } from './page-link';
import { troubleEvent, type TroubleKind } from './portable';
import { registerAppScheme, serveApp } from './protocol';
import { lockDown } from './security';
import { SkinFolder } from './skins/skin-folder';
import { Switchboard } from './switchboard';
import { PreferencesWindow } from './windows/preferences-window';
import { bringToFront } from './windows/window';

/** The page goes on loading after its document has, and main has its files to serve. */
const OTHER_SKINS_DELAY_MS = 500;

/** What a second instance hands over: its own `argv` would reach this one reordered. */
const handoverSchema = z.object({ paths: z.array(z.string()) });

const phonePage = new PageLink();
const openFiles = new OpenFiles(phonePage);
const paths = pathsIn(process.argv, app.isPackaged, process.cwd());

async function start(): Promise<void> {
  // For whatever goes wrong before the settings are read.
  await followLanguage(SYSTEM_LANGUAGE);
  const preferences = new PreferencesWindow();
  const shelf = new FileShelf(userFolder('saves'));
  const tellPages = (event: HostEvent) => {
    for (const page of [phonePage, preferences.page]) page.send(event);
  };
  const tellTrouble = (type: TroubleKind, trouble: Words | null, relief: string) => {
    log.warn(String(trouble ?? relief));
    tellPages(troubleEvent(type, trouble));
  };
  const library = new LibraryStore(new FileLocker(userFolder('games')), {
    onNews: (news) => tellPages({ type: 'library', news }),
    onTrouble: (trouble) =>
      tellTrouble('libraryTrouble', trouble, 'Saving Java games works again.'),
  });
  const [store, memory] = await Promise.all([
    SaveStore.open(shelf, (trouble) => tellTrouble('saveTrouble', trouble, 'Saving works again.')),
    Memory.open(new FileShelf(app.getPath('userData'))),
  ]);
  await followLanguage(store.settings.language);

  const backups = new BackupStore(new FileVault(app.getPath('userData')), store, library);
  await backups.recover().catch((error) => log.error('Could not finish an import:', error));

  const skins = new SkinFolder(userFolder('skins'), () => board.skinsChanged());
  await skins.readOne(store.settings.handset);
  serveApp(session.defaultSession, path.join(import.meta.dirname, '../web'), skins, openFiles);

  const lifecycle = new Lifecycle(phonePage, store, library, shelf);
  const parts = {
    store,
    library,
    backups,
    openFiles,
    skins,
    memory,
    lifecycle,
    phonePage,
    preferences,
  };
  const board: Switchboard = new Switchboard(parts);
  servePages(callersOf(board, parts));

  const { phone } = board;
  openFiles.attach(() => phone.window);
  app.on('second-instance', () => bringToFront(phone.window));
  app.on('will-quit', () => skins.close());

  await new Promise<void>((resolve) => {
    phone.window.webContents.once('did-stop-loading', resolve).once('destroyed', resolve);
  });
  await delay(OTHER_SKINS_DELAY_MS);
  await skins.readAllAndWatch().catch((error) => log.error('Could not read the skins:', error));
}

function giveUp(error: unknown): void {
  log.error('Could not start:', error);
  dialog.showErrorBox(t('Candybar could not start'), messageOf(error));
  app.exit(1);
}

// The lock comes first: two instances would write over each other's saves.
if (app.requestSingleInstanceLock({ paths })) {
  startLog(userFolder('logs'));
  registerAppScheme();
  lockDown();
  // Spares Electron from building its default menu, which can reload the page.
  Menu.setApplicationMenu(null);
  // On macOS too: the window is the phone.
  app.on('window-all-closed', () => app.quit());
  process.on('message', (message) => {
    if (message === QUIT_REQUEST) app.quit();
  });
  openFiles.open(paths);
  app.on('second-instance', (_event, _argv, _folder, handover) =>
    openFiles.open(handoverSchema.safeParse(handover).data?.paths ?? []),
  );
  app.on('open-file', (event, file) => {
    event.preventDefault();
    openFiles.open([file]);
  });
  // Not awaited: `ready` itself waits for this module to finish.
  app.whenReady().then(start).catch(giveUp);
} else {
  app.quit();
}
