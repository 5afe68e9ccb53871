import type { BrowserWindowConstructorOptions as Options, Rectangle } from 'electron';
import { Emitter } from './emitter';
import { misuse } from './link';
import { DISPLAY } from './screen';

/** A title bar and a menu bar. */
const FRAME_HEIGHT = 56;

/** Where a window is and how large: the part of `BrowserWindow` that a window manager has. */
export abstract class Frame extends Emitter {
  private normalBounds: Rectangle;
  private minimized = false;
  private maximized = false;
  private fullScreen = false;
  private onTop: boolean;

  constructor(protected readonly options: Options) {
    super();
    const { x = 0, y = 0, width = 800, height = 600, alwaysOnTop = false } = options;
    this.normalBounds = { x, y, width, height };
    this.onTop = alwaysOnTop;
    if (options.transparent && (options.frame !== false || this.isResizable()))
      misuse('A transparent window must be frameless, and cannot be resizable.');
    if (options.frame === false && !options.acceptFirstMouse)
      misuse('With no title bar to click, macOS would swallow a click on the page.');
  }

  protected abstract onResized(): void;

  getNormalBounds = (): Rectangle => this.normalBounds;
  isMinimized = () => this.minimized;
  isMaximized = () => this.maximized;
  isFullScreen = () => this.fullScreen;
  isNormal = () => !this.minimized && !this.maximized && !this.fullScreen;
  isAlwaysOnTop = () => this.onTop;

  isResizable(): boolean {
    return this.options.resizable ?? true;
  }

  getBounds(): Rectangle {
    if (this.fullScreen) return DISPLAY.bounds;
    return this.maximized ? DISPLAY.workArea : this.normalBounds;
  }

  getContentBounds(): Rectangle {
    const bounds = this.getBounds();
    const frame = this.fullScreen || this.options.frame === false ? 0 : FRAME_HEIGHT;
    return { ...bounds, y: bounds.y + frame, height: bounds.height - frame };
  }

  setBounds(bounds: Partial<Rectangle>): void {
    if (!Object.values(bounds).every(Number.isInteger)) misuse('Bounds must be whole numbers.');
    this.normalBounds = { ...this.normalBounds, ...bounds };
    this.onResized();
  }

  setAlwaysOnTop(onTop: boolean): void {
    this.onTop = onTop;
  }

  minimize(): void {
    this.minimized = true;
    this.emit('minimize');
  }

  restore(): void {
    this.minimized = false;
    this.emit('restore');
  }

  maximize(): void {
    this.maximized = true;
    this.onResized();
    this.emit('maximize');
  }

  unmaximize(): void {
    this.maximized = false;
    this.onResized();
    this.emit('unmaximize');
  }

  setFullScreen(fullScreen: boolean): void {
    if (this.options.fullscreenable === false) return;
    this.fullScreen = fullScreen;
    this.onResized();
    this.emit(fullScreen ? 'enter-full-screen' : 'leave-full-screen');
  }
}
