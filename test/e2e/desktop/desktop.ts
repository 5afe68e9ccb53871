import { spawnSync, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';

type Electron = typeof import('electron');

/** Travels to main as text, so it can use nothing from around it. Its argument is a string. */
export type MainScript<Result> = (electron: Electron, text: string) => Result | Promise<Result>;

/** One run of the app's main process. */
export interface MainProcess {
  child: ChildProcess;
  /** Resolves with the next window to open. */
  nextWindow(): Promise<Page>;
  evaluate<Result>(script: MainScript<Result>, text: string): Promise<Result>;
  /** Clears up after the process has ended. Rejects if it misused the runtime. */
  dispose(): Promise<void>;
}

/** What runs the built app: Electron, or its stand-in. */
export interface Runtime {
  launch(userData: string, files: string[]): Promise<{ main: MainProcess; page: Page }>;
  /** Starts the app and does not wait for a window. */
  spawn(userData: string, files: string[]): ChildProcess;
}

function isRunning(child: ChildProcess): boolean {
  return child.exitCode === null && child.signalCode === null;
}

function killOutright(child: ChildProcess): void {
  if (!isRunning(child)) return;
  // On Windows, Playwright starts Electron through a shell, and a signal would end only the shell.
  if (process.platform === 'win32') spawnSync('taskkill', ['/pid', String(child.pid), '/t', '/f']);
  else child.kill('SIGKILL');
}

async function exitCodeOf(child: ChildProcess): Promise<number | null> {
  if (isRunning(child)) await once(child, 'exit');
  return child.exitCode;
}

async function loaded(page: Page): Promise<Page> {
  await page.waitForURL((url) => url.protocol !== 'about:');
  return page;
}

export class DesktopApp {
  constructor(
    private readonly main: MainProcess,
    /** The phone's window. `withNewPhoneWindow` keeps it up to date. */
    public page: Page,
  ) {}

  inMain<Result>(script: MainScript<Result>, text = ''): Promise<Result> {
    return this.main.evaluate(script, text);
  }

  /** Does something that opens a window. Resolves once that has loaded its page. */
  async windowOpenedBy(action: () => Promise<unknown>): Promise<Page> {
    const [page] = await Promise.all([this.main.nextWindow(), action()]);
    return loaded(page);
  }

  /** Does something that makes the phone's window anew: going to or from floating, or a crash. */
  async withNewPhoneWindow(action: () => Promise<unknown>): Promise<Page> {
    this.page = await this.windowOpenedBy(action);
    return this.page;
  }

  openPreferences(): Promise<Page> {
    return this.windowOpenedBy(() => this.clickMenu('preferences'));
  }

  /** Ends the process of every page with no warning. */
  crashPages(): Promise<void> {
    return this.inMain(({ BrowserWindow }) => {
      for (const { webContents } of BrowserWindow.getAllWindows())
        webContents.forcefullyCrashRenderer();
    });
  }

  /** Emits one of `BrowserWindow`'s events, such as `blur`, as the system would. */
  async emitOnWindow(event: string): Promise<void> {
    await this.inMain(({ BrowserWindow }, name) => {
      for (const window of BrowserWindow.getAllWindows())
        window.emit(name, { preventDefault() {} });
    }, event);
  }

  async clickMenu(itemId: string): Promise<void> {
    await this.inMain(({ Menu }, id) => {
      const item = Menu.getApplicationMenu()?.getMenuItemById(id);
      if (!item) throw new Error(`The menu has no item "${id}".`);
      if (!item.enabled) throw new Error(`The menu's item "${id}" is disabled.`);
      // Electron types `click` as a bare Function.
      Reflect.apply(item.click, item, []);
    }, itemId);
  }

  /** Quits as the menu does. Resolves to the exit code. */
  async quit(): Promise<number | null> {
    await this.inMain(({ app }) => void setTimeout(() => app.quit()));
    return this.exited();
  }

  /** Ends the process with no warning, as a power cut would. */
  async kill(): Promise<void> {
    killOutright(this.main.child);
    await this.exited();
  }

  /** Resolves to the exit code. */
  async exited(): Promise<number | null> {
    const code = await exitCodeOf(this.main.child);
    await this.main.dispose();
    return code;
  }
}

export class Desktop {
  private readonly apps: DesktopApp[] = [];

  constructor(
    private readonly runtime: Runtime,
    readonly userData: string,
  ) {}

  /** The saves folder, or a file in it. */
  saves(fileName = ''): string {
    return path.join(this.userData, 'saves', fileName);
  }

  readLog(): Promise<string> {
    return readFile(path.join(this.userData, 'logs/main.log'), 'utf8').catch(() => '');
  }

  /** Resolves once the window has loaded its page. */
  async launch(...files: string[]): Promise<DesktopApp> {
    const { main, page } = await this.runtime.launch(this.userData, files);
    const app = new DesktopApp(main, page);
    this.apps.push(app);
    await loaded(page);
    return app;
  }

  /** Starts the app while it is already running. Resolves to the newcomer's exit code. */
  launchAgain(...files: string[]): Promise<number | null> {
    return exitCodeOf(this.runtime.spawn(this.userData, files));
  }

  async switchOff(): Promise<void> {
    await Promise.all(this.apps.map((app) => app.kill()));
  }
}
