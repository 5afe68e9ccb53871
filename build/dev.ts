// `npm run dev`: hot reloading in Electron where it can run. Otherwise, or with `--web`, in a browser.
import * as electronVite from 'electron-vite';
import * as vite from 'vite';
import { findDesktop, unsetRunAsNode } from '../cli/desktop';
import { fallbackNotice } from '../cli/obstacle';
import { sandboxObstacle } from '../cli/sandbox';
import webConfig from './vite/web.config';

async function developInBrowser(): Promise<void> {
  const server = await vite.createServer(webConfig);
  await server.listen();
  server.printUrls();
}

async function developOnDesktop(): Promise<void> {
  unsetRunAsNode();
  const found = await findDesktop();
  const obstacle = typeof found === 'string' ? sandboxObstacle(found) : found;
  if (!obstacle) return electronVite.createServer({ build: { watch: {} } }, {});
  console.log(fallbackNotice(obstacle));
  await developInBrowser();
}

// Building this script has set it to "production".
process.env.NODE_ENV = 'development';

await (process.argv.includes('--web') ? developInBrowser() : developOnDesktop());
