import { spawn } from 'node:child_process';
import { _electron } from '@playwright/test';
import type { MainProcess, Runtime } from './desktop';

export function realElectron(binary: string, appFolder: string): Runtime {
  // Chromium's sandbox will not start as root.
  const chromiumSandbox = process.getuid?.() !== 0;
  const sandbox = chromiumSandbox ? [] : ['--no-sandbox'];
  const argsFor = (userData: string) => [appFolder, `--user-data-dir=${userData}`, ...sandbox];

  return {
    async launch(userData, files) {
      // Unless told, Playwright turns the sandbox off on Linux.
      const app = await _electron.launch({
        args: [...argsFor(userData), ...files],
        chromiumSandbox,
      });
      const main: MainProcess = {
        child: app.process(),
        nextWindow: () => app.waitForEvent('window'),
        evaluate: (script, text) => app.evaluate(script, text),
        dispose: () => Promise.resolve(),
      };
      return { main, page: await app.firstWindow() };
    },
    spawn: (userData, files) =>
      spawn(binary, [...argsFor(userData), ...files], { stdio: 'ignore' }),
  };
}
