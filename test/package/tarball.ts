import assert from 'node:assert/strict';
import { execFileSync, type ExecFileSyncOptions } from 'node:child_process';
import { mkdir, stat } from 'node:fs/promises';
import path from 'node:path';
import { chromium, expect } from '@playwright/test';
import { bin, devDependencies, name, peerDependencies, version } from '../../package.json';
import { chromiumOptions } from '../support/chromium';
import { startWebServer } from '../support/web-server';
import { APP_CONTENTS, checkContents, playSmokeTest, type Contents } from './app-folder';
import { linkedFiles } from './links';

const PAGE_TIMEOUT_MS = 30_000;

const TARBALL_CONTENTS: Contents = {
  required: [
    ...APP_CONTENTS.required,
    'README.md',
    'README.zh-Hans.md',
    bin.candybar,
    'dist/cli/licences/packages.md',
    ...['icon.png', 'manifest.webmanifest', 'service-worker.js'].map((file) => `dist/web/${file}`),
  ],
  allowed: [...APP_CONTENTS.allowed, /^dist\/cli\/assets\/[^/]+\.js$/],
};

/** Runs npm's own script, because on Windows `npm` is a batch file that only a shell can start. */
function npm(args: string[], options: ExecFileSyncOptions = {}): string {
  const script = process.env.npm_execpath;
  assert.ok(script, 'Run this with "npm run test:package".');
  const quietly = ['--offline', '--loglevel=error'];
  return execFileSync(process.execPath, [script, ...quietly, ...args], options).toString();
}

/** Through the link that npm made for the command. */
function checkSimulator(project: string): void {
  const command = ['exec', '--prefix', project, '--', 'candybar', 'sim', 'maze'];
  const lines = npm(command, { cwd: project, input: 'tap softLeft\n' }).trim().split('\n');
  const reports = lines.map((line): unknown => JSON.parse(line));
  expect(reports).toMatchObject([{ paused: false }, { paused: true }]);
}

async function playInBrowser(command: string): Promise<void> {
  const browser = await chromium.launch(chromiumOptions());
  const server = await startWebServer(command);
  try {
    const page = await browser.newPage();
    const status = page.getByRole('status');
    await page.goto(`${server.url}?game=maze&seed=7`);
    await expect(status).toContainText('Row 1, column 1', { timeout: PAGE_TIMEOUT_MS });
    await page.keyboard.press('KeyQ');
    await expect(status).toContainText('Paused', { timeout: PAGE_TIMEOUT_MS });
  } finally {
    server.stop();
    await browser.close();
  }
}

export async function checkTarball(scratch: string): Promise<void> {
  assert.deepEqual(peerDependencies, { electron: devDependencies.electron });
  npm(['pack', '--pack-destination', scratch]);
  const tarball = path.join(scratch, `${name}-${version}.tgz`);
  console.log(`The tarball is ${(await stat(tarball)).size} bytes.`);

  const project = path.join(scratch, 'empty folder');
  await mkdir(project);
  // Leaving the peer out keeps this offline, and shows that the rest needs no other package.
  npm(['install', '--prefix', project, '--legacy-peer-deps', tarball], { cwd: project });

  const installed = path.join(project, 'node_modules', name);
  // The manual and what it links to: a link to a file that is not packed shows as a missing file.
  const required = [...TARBALL_CONTENTS.required, ...(await linkedFiles(installed))];
  await checkContents(installed, { ...TARBALL_CONTENTS, required });
  checkSimulator(project);
  await playInBrowser(path.join(installed, bin.candybar));
  playSmokeTest(installed);
}
