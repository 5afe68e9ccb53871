// Importing `electron` under Node starts a download and throws if it fails, so this reads its files.
import { execFile } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import path from 'node:path';
import { promisify } from 'node:util';
import { messageOf } from '../common/errors';
import { shellWord, type Obstacle } from './obstacle';

/** A download that fails at once passes without a word. */
const ANNOUNCE_DOWNLOAD_AFTER_MS = 2000;
/** The line of a stack trace that says what went wrong. */
const ERROR_LINE = /^\w*Error\b.*/m;

function packageFile(...parts: string[]): string {
  const manifest = createRequire(import.meta.url).resolve('electron/package.json');
  return path.join(path.dirname(manifest), ...parts);
}

/** The path of Electron's binary, if it is already on this machine. */
export function installedElectron(): string | undefined {
  try {
    const binary = packageFile('dist', readFileSync(packageFile('path.txt'), 'utf8'));
    return existsSync(binary) ? binary : undefined;
  } catch {
    return undefined;
  }
}

/** The script that downloads the binary. There is none if npm was told to leave peers out. */
export function electronInstaller(): string | undefined {
  try {
    return packageFile('install.js');
  } catch {
    return undefined;
  }
}

function downloadObstacle(installer: string, output: string): Obstacle {
  const reason = ERROR_LINE.exec(output)?.[0] ?? output.trim().replaceAll(/\s+/g, ' ');
  const remedy = /EACCES|Permission denied/.test(reason)
    ? `If root installed Candybar, run this once: sudo node ${shellWord(installer)}`
    : 'The next start tries again. Behind a proxy, set HTTPS_PROXY to its address.';
  return { cause: `Electron could not be downloaded (${reason})`, remedy };
}

/** Runs Electron's own installer. Resolves to the binary's path, if it worked. */
export async function downloadElectron(installer: string): Promise<string | Obstacle> {
  const announce = () => console.log('Downloading Electron, this once…');
  const announcement = setTimeout(announce, ANNOUNCE_DOWNLOAD_AFTER_MS);
  // Without this, the installer overlooks HTTPS_PROXY, HTTP_PROXY and NO_PROXY.
  const env = { ELECTRON_GET_USE_PROXY: 'true', ...process.env };
  try {
    await promisify(execFile)(process.execPath, [installer], { env });
    return installedElectron() ?? downloadObstacle(installer, 'its installer left no binary');
  } catch (error) {
    // The message ends with what the installer wrote to standard error.
    return downloadObstacle(installer, messageOf(error));
  } finally {
    clearTimeout(announcement);
  }
}
