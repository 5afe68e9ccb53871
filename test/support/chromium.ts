import { existsSync } from 'node:fs';
import { chromium, type LaunchOptions } from '@playwright/test';
import { findOnPath } from './on-path';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'chrome.exe'];

/** Keeps Chromium from calling home. */
const OFFLINE_FLAGS = [
  '--disable-background-networking',
  '--disable-component-update',
  '--disable-quic',
  '--disable-sync',
  '--no-first-run',
];

function findChromium(): string {
  if (process.env.CHROMIUM_PATH) return process.env.CHROMIUM_PATH;
  const found = findOnPath(COMMANDS) ?? chromium.executablePath();
  if (existsSync(found)) return found;
  throw new Error('Chromium was not found. Put it on PATH, or set CHROMIUM_PATH to its binary.');
}

/** For Playwright's `chromium.launch`: the machine's own Chromium, kept offline. */
export function chromiumOptions(): LaunchOptions & { args: string[] } {
  return { executablePath: findChromium(), args: [...OFFLINE_FLAGS] };
}
