import { setTimeout as delay } from 'node:timers/promises';
import { app, powerMonitor, type BrowserWindow, type Event, type Menu } from 'electron';
import type { LibraryStore } from '../common/library/library-store';
import type { SaveStore } from '../common/saves/store';
import type { FileShelf } from './file-shelf';
import { log } from './log';
import type { PageLink } from './page-link';

// A hung disk may not keep the app open. With the wait for the page, this stays within the
// five seconds that Linux allows an app at shutdown.
const DISK_TIMEOUT_MS = 3000;

/** Pauses the run when the player turns away, and saves it when they leave. */
export class Lifecycle {
  constructor(
    private readonly page: PageLink,
    private readonly store: SaveStore,
    private readonly library: LibraryStore,
    private readonly shelf: FileShelf,
  ) {
    // Electron on Linux overlooks a `shutdown` listener that is powerMonitor's first.
    powerMonitor.on('suspend', this.suspend);
    // Linux and macOS. Electron's types leave out the event that its documentation describes.
    powerMonitor.on('shutdown', (event?: Event) => {
      event?.preventDefault();
      app.quit();
    });
  }

  watch(window: BrowserWindow): void {
    window.on('blur', this.suspend);
    window.on('minimize', this.suspend);
    window.on('hide', this.suspend);
    window.on('system-context-menu', this.suspend);
    // Windows asks first, and the logout may yet be called off. It ends the process as soon as
    // `session-end` returns, without closing the window.
    window.on('query-session-end', () => void this.save());
    window.on('session-end', () => this.saveAtOnce());
  }

  /** An open menu takes the keys, their release included, though the window keeps the focus. */
  watchMenuBar(bar: Menu): void {
    // The bar itself is never shown, only the menus that drop from it.
    for (const { submenu } of bar.items) submenu?.on('menu-will-show', this.suspend);
  }

  async save(): Promise<void> {
    await this.page.collectSaves();
    const written = Promise.all([this.store.flush(), this.library.flush()]);
    await Promise.race([written, delay(DISK_TIMEOUT_MS)]);
  }

  readonly suspend = (): void => this.page.send({ type: 'suspend' });

  private saveAtOnce(): void {
    for (const { fileName, text } of this.store.unwrittenFiles()) {
      try {
        this.shelf.writeSync(fileName, text);
      } catch (error) {
        log.error(`Could not save ${fileName} at logout:`, error);
      }
    }
  }
}
