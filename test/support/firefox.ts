// Playwright drives only its own build of Firefox. Puppeteer drives any, over WebDriver BiDi.
import { launch, type Browser } from 'puppeteer-core';
import { findOnPath } from './on-path';

const COMMANDS = [
  'firefox-esr',
  'firefox',
  '/Applications/Firefox.app/Contents/MacOS/firefox',
  'C:\\Program Files\\Mozilla Firefox\\firefox.exe',
];

function findFirefox(): string {
  const found = process.env.FIREFOX_PATH || findOnPath(COMMANDS);
  if (found) return found;
  throw new Error('Firefox was not found. Put it on PATH, or set FIREFOX_PATH to its binary.');
}

/** The machine's own Firefox, headless, with a fresh profile. */
export function launchFirefox(): Promise<Browser> {
  return launch({ browser: 'firefox', executablePath: findFirefox() });
}
