import { once } from 'node:events';
import { Emitter } from './emitter';
import { chromium, launch, misuse, strict } from './link';

/** The windows that are open, by id. */
export const openWindows = new Map<number, { close(): void }>();

class App extends Emitter {
  readonly isPackaged = false;
  private ready = false;
  private quitting = false;

  isReady(): boolean {
    return this.ready;
  }

  async whenReady(): Promise<void> {
    if (!this.ready) await once(this, 'ready');
  }

  getPath(name: string): string {
    return name === 'userData'
      ? launch['user-data-dir']
      : misuse(`The stand-in has no path "${name}".`);
  }

  /** A test may list others in `STAND_IN_LANGUAGES`, with commas between. */
  getPreferredSystemLanguages(): string[] {
    return (process.env.STAND_IN_LANGUAGES ?? 'en-US').split(',');
  }

  requestSingleInstanceLock(handover?: unknown): boolean {
    if (launch['lock-taken']) void chromium.lockRefused(handover);
    return !launch['lock-taken'];
  }

  /** As in Electron's `Browser::Quit`: a window that refuses to close calls the quit off. */
  quit(): void {
    if (this.quitting || !this.ask('before-quit')) return;
    this.quitting = true;
    if (openWindows.size === 0) this.onAllWindowsClosed();
    for (const window of openWindows.values()) window.close();
  }

  exit(code = 0): void {
    // Lets a last message reach the test.
    setImmediate(() => process.exit(code));
  }

  onStarted(): void {
    this.ready = true;
    this.emit('ready');
  }

  onCloseRefused(): void {
    this.quitting = false;
  }

  onAllWindowsClosed(): void {
    if (!this.quitting) {
      if (!this.emit('window-all-closed')) this.quit();
    } else if (this.ask('will-quit')) this.exit();
    else this.quitting = false;
  }
}

export const app = strict('app', new App());

export function requireReady(what: string): void {
  if (!app.isReady()) misuse(`${what} cannot be used before the app is ready.`);
}
