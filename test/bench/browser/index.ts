import { chromium, type Browser } from '@playwright/test';
import { chromiumOptions } from '../../support/chromium';
import type { Row } from '../measure';
import { serveProbedBuild } from './frame-probe';
import { handsetSwapRows } from './handset-swap';
import { javaPlayRows, javaRestRows, openingRows } from './java';
import { keyRows } from './keys';
import { languageRows } from './languages';
import { libraryRows } from './library';
import { loadRow } from './load';
import { playRows } from './play';
import { stillRows } from './still';
import { visitor, type Visit } from './visit';

/** Measures the production build in headless Chromium. */
function inBrowser(measure: (visit: Visit, browser: Browser, url: string) => Promise<Row[]>) {
  return async (): Promise<Row[]> => {
    const browser = await chromium.launch(chromiumOptions());
    const server = await serveProbedBuild();
    try {
      return await measure(visitor(browser, server.url), browser, server.url);
    } finally {
      await browser.close();
      server.stop();
    }
  };
}

export const BROWSER_PARTS = {
  keys: inBrowser(keyRows),
  load: inBrowser(async (visit) => [await loadRow(visit)]),
  library: inBrowser((_, browser, url) => libraryRows(browser, url)),
  languages: inBrowser((_, browser, url) =>
    languageRows((locale) => visitor(browser, url, locale)),
  ),
  swap: inBrowser((visit) => visit('', handsetSwapRows)),
  still: inBrowser((visit, browser) => visit('', (page) => stillRows(browser, page))),
  play: inBrowser((visit, browser) =>
    visit('?game=submarine&seed=7', (page) => playRows(browser, page)),
  ),
  'java-open': inBrowser(openingRows),
  'java-play': inBrowser((visit) => visit('', javaPlayRows)),
  'java-rest': inBrowser((visit, browser) => visit('', (page) => javaRestRows(browser, page))),
};
