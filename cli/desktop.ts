import { spawn, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { QUIT_REQUEST } from '../common/quit-request';
import { hasDisplay } from './display';
import { downloadElectron, electronInstaller, installedElectron } from './electron-binary';
import type { Obstacle } from './obstacle';
import { sandboxObstacle } from './sandbox';

/** Ctrl+C, Ctrl+Break and closing the console. */
const WINDOWS_SIGNALS = ['SIGINT', 'SIGBREAK', 'SIGHUP'] as const;

/** Finds the path of Electron's binary, downloading it if need be. */
export async function findDesktop(): Promise<string | Obstacle> {
  if (!hasDisplay()) return { cause: 'There is no display' };
  const installer = electronInstaller();
  if (!installer) return { cause: 'The electron package is not installed' };
  return installedElectron() ?? downloadElectron(installer);
}

/** Some editors' terminals set this, and it would turn the Electron that we start into plain Node. */
export function unsetRunAsNode(): void {
  delete process.env.ELECTRON_RUN_AS_NODE;
}

/** Afterwards the signal ends this process again, which by then may be serving a browser. */
function listenWhileRunning(app: ChildProcess, signal: NodeJS.Signals, listener: () => void): void {
  process.on(signal, listener);
  app.once('exit', () => process.off(signal, listener));
}

/** Here Ctrl+C ends an app that shares the console before it has saved, so it is asked instead. */
function startOnWindows(electron: string, args: string[]): ChildProcess {
  const app = spawn(electron, args, {
    env: { ...process.env, ELECTRON_NO_ATTACH_CONSOLE: '1' },
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });
  // The callback swallows the error of asking an app that has just ended.
  const askToQuit = () => app.send(QUIT_REQUEST, () => undefined);
  for (const signal of WINDOWS_SIGNALS) listenWhileRunning(app, signal, askToQuit);
  return app;
}

function startOnUnix(electron: string, args: string[]): ChildProcess {
  const app = spawn(electron, args, { stdio: 'inherit' });
  // Ctrl+C reaches the app by itself, and a second signal would end it before it has saved.
  listenWhileRunning(app, 'SIGINT', () => undefined);
  listenWhileRunning(app, 'SIGTERM', () => app.kill());
  return app;
}

/** Resolves when the app has quit, or with the obstacle if this system will not run it. */
export async function runDesktop(electron: string, args: string[]): Promise<Obstacle | undefined> {
  unsetRunAsNode();
  const app = (process.platform === 'win32' ? startOnWindows : startOnUnix)(electron, args);
  await once(app, 'exit');
  if (app.exitCode === 0) return undefined;
  const obstacle = sandboxObstacle(electron);
  if (obstacle) return obstacle;
  const how = app.signalCode ?? `code ${app.exitCode}`;
  throw new Error(`The desktop app stopped (${how}). "candybar --web" runs it in a browser.`);
}
