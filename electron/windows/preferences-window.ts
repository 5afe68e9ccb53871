import { screen, type BrowserWindow } from 'electron';
import { phrase } from '../../common/language/words';
import { PageLink } from '../page-link';
import { centreOf, fitBeside } from './geometry';
import { bringToFront, createWindow, loadPage } from './window';

const TITLE = phrase('Preferences');
const SIZE = { width: 880, height: 680 };
const SMALLEST = { minWidth: 480, minHeight: 400 };
/** The page's own, for the moment before it is drawn. */
const BACKGROUND = '#1d2026';

/** At most one window. It is no child of the phone's, which is sometimes made anew. */
export class PreferencesWindow {
  readonly page = new PageLink();
  window: BrowserWindow | undefined;

  open(phone: BrowserWindow): void {
    if (this.window) return bringToFront(this.window);
    const { workArea } = screen.getDisplayNearestPoint(centreOf(phone.getBounds()));
    const window = createWindow(this.page, {
      // So that each change can be seen on the phone.
      ...fitBeside(workArea, phone.getBounds(), SIZE),
      ...SMALLEST,
      title: String(TITLE),
      // Shown at once, because on Wayland a hidden window may never be `ready-to-show`.
      backgroundColor: BACKGROUND,
      autoHideMenuBar: true,
      fullscreenable: false,
      // Or it would open behind the phone.
      alwaysOnTop: phone.isAlwaysOnTop(),
    });
    this.window = window;
    // The page's own is English until it has loaded its language.
    window.on('page-title-updated', (event) => event.preventDefault());
    window.on('closed', () => (this.window = undefined));
    window.webContents.on('render-process-gone', () => window.destroy());
    loadPage(window, 'preferences.html');
  }

  retitle(): void {
    this.window?.setTitle(String(TITLE));
  }

  close(): void {
    this.window?.close();
  }
}
