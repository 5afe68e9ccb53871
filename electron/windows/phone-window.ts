import { EventEmitter } from 'node:events';
import { isDeepStrictEqual } from 'node:util';
import { BrowserWindow, screen, type BrowserWindowConstructorOptions as Options } from 'electron';
import { CrashLimit } from '../../common/crash-limit';
import type { Lifecycle } from '../lifecycle';
import { log } from '../log';
import type { Memory } from '../memory';
import type { PageLink } from '../page-link';
import { SMALLEST_FRAMED, type Look } from './geometry';
import { Placer } from './placer';
import { createWindow, loadPage } from './window';

const CRASH_PERIOD_MS = 5 * 60_000;

const FRAMED: Options = { minWidth: SMALLEST_FRAMED.width, minHeight: SMALLEST_FRAMED.height };

/** Electron cannot change `frame` or `transparent` later, so floating takes a window of its own. */
const FLOATING: Options = {
  frame: false,
  transparent: true,
  hasShadow: false,
  resizable: false,
  maximizable: false,
  fullscreenable: false,
  // It floats over other apps, and macOS would spend the first click on giving it the focus.
  acceptFirstMouse: true,
};

const floats = ({ view }: Look) => view === 'floating';

interface Shown {
  window: BrowserWindow;
  placer: Placer;
  look: Look;
}

/** The phone's window, through every change of view and every crash. */
export class PhoneWindow extends EventEmitter<{ closed: []; menuWanted: []; keepsCrashing: [] }> {
  private shown: Shown;
  private steps = Promise.resolve();
  private readonly crashes = new CrashLimit(CRASH_PERIOD_MS);

  constructor(
    private readonly page: PageLink,
    private readonly lifecycle: Lifecycle,
    private readonly memory: Memory,
    private readonly wanted: () => Look,
  ) {
    super();
    this.shown = this.open(true);
    const refit = () => this.inTurn(() => this.shown.placer.place(this.shown.look));
    screen.on('display-removed', refit);
    screen.on('display-metrics-changed', refit);
  }

  get window(): BrowserWindow {
    return this.shown.window;
  }

  /** Brings the window into line with the settings. */
  update(): void {
    this.inTurn(async () => {
      if (this.isOfTheRightKind()) return this.reshape();
      await this.page.collectSaves();
      this.makeAnew();
    });
  }

  /** Starts the phone again from the store, and asks the old page for nothing. */
  restart(): void {
    this.inTurn(() => {
      if (!this.isOfTheRightKind() || this.window.webContents.isCrashed()) return this.makeAnew();
      this.reshape();
      loadPage(this.window);
    });
  }

  toggleFullScreen(): void {
    this.inTurn(() => this.window.setFullScreen(!this.window.isFullScreen()));
  }

  close(): void {
    this.inTurn(async () => {
      await this.lifecycle.save();
      this.remember();
      this.window.destroy();
      this.emit('closed');
    });
  }

  /** Steps wait for the page, so without turns a quit could overtake a change of view. */
  private inTurn(step: () => void | Promise<void>): void {
    this.steps = this.steps
      .then(() => (this.window.isDestroyed() ? undefined : step()))
      .catch((error) => log.error('In the phone’s window:', error));
  }

  private isOfTheRightKind(): boolean {
    return floats(this.wanted()) === floats(this.shown.look);
  }

  private reshape(): void {
    const look = this.wanted();
    if (isDeepStrictEqual(look, this.shown.look)) return;
    this.shown.look = look;
    this.shown.placer.place(look);
    if (floats(look)) this.window.setAlwaysOnTop(look.onTop);
    else this.window.setBackgroundColor(look.handset.backdrop.edge);
  }

  private makeAnew(): void {
    const old = this.window;
    this.remember();
    // The new window comes first, because the app ends when it has none.
    this.shown = this.open((BrowserWindow.getFocusedWindow() ?? old) === old);
    old.destroy();
  }

  private remember(): void {
    this.shown.placer.remember();
    const maximized = this.window.isMaximized();
    if (!floats(this.shown.look) && maximized !== Boolean(this.memory.facts.maximized))
      this.memory.keep({ maximized });
  }

  private open(takeFocus: boolean): Shown {
    const look = this.wanted();
    const kind = floats(look)
      ? { ...FLOATING, alwaysOnTop: look.onTop }
      : { ...FRAMED, backgroundColor: look.handset.backdrop.edge };
    const window = createWindow(this.page, { ...kind, title: 'Candybar', show: false });
    const placer = new Placer(window, this.memory);
    placer.place(look);
    this.listenTo(window);
    loadPage(window);
    if (!floats(look) && this.memory.facts.maximized) window.maximize();
    if (takeFocus) window.show();
    else window.showInactive();
    return { window, placer, look };
  }

  private listenTo(window: BrowserWindow): void {
    this.lifecycle.watch(window);
    // Quitting closes the window first, so this serves for both.
    window.on('close', (event) => {
      event.preventDefault();
      this.close();
    });
    window.on('query-session-end', () => this.remember());
    // A right click on the floating phone's body, which the page never sees.
    window.on('system-context-menu', (event) => {
      if (!floats(this.shown.look)) return;
      event.preventDefault();
      this.emit('menuWanted');
    });
    window.webContents.on('render-process-gone', () => {
      if (this.crashes.allowsRestart(performance.now())) this.restart();
      else this.emit('keepsCrashing');
    });
  }
}
