import { fork, type ChildProcess } from 'node:child_process';
import type { Browser, Page } from '@playwright/test';
import { createBirpc, type BirpcReturn } from 'birpc';
import type { MainProcess, MainScript } from '../desktop/desktop';
import type { ChromiumCalls, MainCalls, WindowSpec } from './link';
import { ChromiumWindow } from './window';

/** The test's half of one run of the app. */
export class StandInProcess implements MainProcess {
  readonly child: ChildProcess;
  private readonly main: BirpcReturn<MainCalls, ChromiumCalls>;
  private readonly windows = new Map<number, Promise<ChromiumWindow>>();
  private readonly misuses: string[] = [];
  private errorOutput = '';
  private onWindow: ((page: Page) => void) | undefined;

  constructor(
    private readonly browser: Browser,
    script: string,
    args: string[],
    lockHolder: StandInProcess | undefined,
  ) {
    this.child = fork(script, lockHolder ? [...args, '--lock-taken'] : args, {
      execArgv: [],
      // Structured cloning, as in Electron's IPC.
      serialization: 'advanced',
      stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    });
    this.child.stderr?.on('data', (text) => (this.errorOutput += String(text)));
    const calls: ChromiumCalls = {
      load: async (spec, url) => (await this.windowFor(spec)).load(url),
      send: async (id, channel, values) => (await this.windows.get(id))?.send(channel, values),
      resize: async (id, size) => (await this.windows.get(id))?.resize(size),
      close: async (id) => (await this.windows.get(id))?.close(),
      lockRefused: (handover) => void lockHolder?.main.secondInstance(handover),
      misuse: (message) => void this.misuses.push(message),
    };
    this.main = createBirpc<MainCalls, ChromiumCalls>(calls, {
      // The callback swallows the error of writing to a process that has ended.
      post: (message: object) => this.child.send(message, () => undefined),
      on: (receive) => this.child.on('message', receive),
      eventNames: ['ipcSend', 'secondInstance', 'windowOpen'],
    });
    this.child.on('exit', () => this.main.$close());
  }

  get isRunning(): boolean {
    return this.child.connected;
  }

  nextWindow(): Promise<Page> {
    return new Promise((resolve, reject) => {
      this.onWindow = resolve;
      this.child.once('exit', () =>
        reject(new Error(`The app ended with no window.\n${this.errorOutput}`)),
      );
    });
  }

  async evaluate<Result>(script: MainScript<Result>, text: string): Promise<Result> {
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- It is what `script` returned.
    return (await this.main.evaluate(script.toString(), text)) as Result;
  }

  async dispose(): Promise<void> {
    for (const window of this.windows.values()) await (await window).close();
    if (this.misuses.length > 0) throw new Error(this.misuses.join('\n'));
  }

  private windowFor(spec: WindowSpec): Promise<ChromiumWindow> {
    const window = this.windows.get(spec.id) ?? this.openWindow(spec);
    this.windows.set(spec.id, window);
    return window;
  }

  private async openWindow(spec: WindowSpec): Promise<ChromiumWindow> {
    const window = await ChromiumWindow.open(this.browser, this.main, spec);
    this.onWindow?.(window.page);
    return window;
  }
}
