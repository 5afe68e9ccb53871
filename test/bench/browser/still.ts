import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, CDPSession, Page } from '@playwright/test';
import type { Row } from '../measure';
import { framesOf } from './frame-probe';
import { openGamesList } from './visit';

/** From the last key to the start of the measuring. */
const SETTLE_MS = 5000;
const STILL_MS = 30_000;

/** The processor time that all of Chromium's processes have used, in milliseconds. */
async function cpuTime(devtools: CDPSession): Promise<number> {
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  return processInfo.reduce((sum, process) => sum + process.cpuTime * 1000, 0);
}

/** What the page draws and uses when it is left alone. */
export async function restingCost(browser: Browser, page: Page) {
  // One session for both readings: with one each, the page is rasterised again in between.
  const devtools = await browser.newBrowserCDPSession();
  await sleep(SETTLE_MS);
  const framesBefore = (await framesOf(page)).length;
  const cpuBefore = await cpuTime(devtools);
  await sleep(STILL_MS);
  const percent = (100 * ((await cpuTime(devtools)) - cpuBefore)) / STILL_MS;
  return { percent, frames: (await framesOf(page)).length - framesBefore };
}

/** The list of games, after a key press and its sound. */
export async function stillRows(browser: Browser, page: Page): Promise<Row[]> {
  await openGamesList(page);
  const { frames, percent } = await restingCost(browser, page);
  return [
    {
      name: `Still screen, drawn in ${STILL_MS / 1000} s`,
      result: frames,
      unit: 'frames',
      target: 0,
    },
    {
      name: 'Still screen, processor',
      result: percent,
      unit: '% of a core',
      target: 1,
      isHeadline: true,
    },
  ];
}
