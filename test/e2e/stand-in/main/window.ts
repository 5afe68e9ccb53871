import type { BrowserWindowConstructorOptions as Options } from 'electron';
import { app, openWindows, requireReady } from './app';
import { Frame } from './frame';
import { chromium, misuse, strict } from './link';
import { WebContents } from './web-contents';

const windows: BrowserWindow[] = [];
let focused: BrowserWindow | undefined;

export class BrowserWindow extends Frame {
  readonly id = windows.length + 1;
  readonly webContents = new WebContents(this.id);
  private visible = false;
  private title = this.options.title ?? '';

  constructor(options: Options = {}) {
    super(options);
    requireReady('BrowserWindow');
    const { sandbox, contextIsolation, nodeIntegration } = options.webPreferences ?? {};
    if (sandbox === false || contextIsolation === false || nodeIntegration)
      misuse('The stand-in has only sandboxed, isolated pages.');

    const window = strict('BrowserWindow', this);
    windows.push(window);
    openWindows.set(this.id, window);
    app.ask('web-contents-created', {}, this.webContents);
    if (options.show ?? true) window.show();
    return window;
  }

  static getAllWindows(): BrowserWindow[] {
    return windows.filter((window) => !window.isDestroyed());
  }

  static getFocusedWindow(): BrowserWindow | null {
    return focused?.isDestroyed() === false ? focused : null;
  }

  async loadURL(url: string): Promise<void> {
    const { width, height } = this.getContentBounds();
    const preload = this.options.webPreferences?.preload;
    await chromium.load({ id: this.id, width, height, preload }, url);
    if (this.isDestroyed()) return;
    // As on Wayland, which gives a hidden window no frame to draw.
    if (this.visible) this.emit('ready-to-show');
    this.webContents.emit('did-stop-loading');
  }

  isDestroyed(): boolean {
    return !openWindows.has(this.id);
  }

  isVisible(): boolean {
    return this.visible;
  }

  isFocused(): boolean {
    return focused === this;
  }

  getTitle(): string {
    return this.title;
  }

  setTitle(title: string): void {
    this.webContents.requireAlive();
    this.title = title;
  }

  setBackgroundColor(): void {
    if (this.options.transparent) misuse('A background would hide what is behind the window.');
  }

  /** No `blur` follows for the window that had the focus: tests emit that themselves. */
  show(): void {
    focused = windows[this.id - 1];
    this.showInactive();
  }

  showInactive(): void {
    this.webContents.requireAlive();
    this.visible = true;
    this.emit('show');
  }

  close(): void {
    this.webContents.requireAlive();
    if (this.ask('close')) this.destroy();
    else app.onCloseRefused();
  }

  destroy(): void {
    if (!openWindows.delete(this.id)) return;
    void chromium.close.asEvent(this.id);
    this.emit('closed');
    this.webContents.emit('destroyed');
    if (openWindows.size === 0) app.onAllWindowsClosed();
  }

  protected onResized(): void {
    this.webContents.requireAlive();
    const { width, height } = this.getContentBounds();
    void chromium.resize.asEvent(this.id, { width, height });
  }
}
