import path from 'node:path';
import type { Browser } from '@playwright/test';
import { build } from 'vite';
import type { Runtime } from '../desktop/desktop';
import { StandInProcess } from './process';

const ENTRIES = ['start', 'hooks', 'electron'];

/** Node cannot run TypeScript, so the child process's half is built first. */
async function buildMainHalf(outDir: string): Promise<string> {
  await build({
    configFile: false,
    logLevel: 'warn',
    ssr: { noExternal: true },
    build: {
      ssr: true,
      outDir,
      emptyOutDir: false,
      rolldownOptions: {
        input: ENTRIES.map((name) => path.resolve('test/e2e/stand-in/main', `${name}.ts`)),
        output: { entryFileNames: '[name].mjs', chunkFileNames: '[name]-[hash].mjs' },
      },
    },
  });
  return path.join(outDir, 'start.mjs');
}

/** Runs the built main and preload bundles, unchanged, where there is no Electron binary. */
export async function standInElectron(
  browser: Browser,
  appFolder: string,
  scratch: string,
): Promise<Runtime> {
  const script = await buildMainHalf(scratch);
  const lockHolders = new Map<string, StandInProcess>();

  function start(userData: string, files: string[]): StandInProcess {
    const last = lockHolders.get(userData);
    const holder = last?.isRunning ? last : undefined;
    const args = [`--app=${appFolder}`, `--user-data-dir=${userData}`, ...files];
    const started = new StandInProcess(browser, script, args, holder);
    lockHolders.set(userData, holder ?? started);
    return started;
  }

  return {
    async launch(userData, files) {
      const main = start(userData, files);
      return { main, page: await main.nextWindow() };
    },
    spawn: (userData, files) => start(userData, files).child,
  };
}
