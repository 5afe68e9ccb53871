import { execFileSync } from 'node:child_process';
import type { Browser, Page } from '@playwright/test';
import { FRAME_MS, type Row } from '../measure';
import { framesOf } from './frame-probe';
import { statusOf, untilShown } from './visit';

const PLAY_MS = 60_000;
const LEG_MS = 700;
const CLOSING_MS = 2000;
const WEAVE = ['ArrowRight', 'ArrowDown', 'ArrowRight', 'ArrowUp'];

export function onTimeRow(name: string, times: readonly number[]): Row {
  const due = Math.round(((times.at(-1) ?? 0) - (times[0] ?? 0)) / FRAME_MS) + 1;
  return { name, result: (100 * times.length) / due, unit: '%', target: 99.9, atLeast: true };
}

/** A minute of Submarine, weaving onwards with both weapons firing. */
async function smoothnessRow(page: Page): Promise<Row> {
  await untilShown(page);
  for (const key of ['Enter', 'KeyX']) await page.keyboard.down(key);
  const from = Date.now();
  for (let leg = 0; Date.now() - from < PLAY_MS; leg++) {
    await page.keyboard.press(WEAVE[leg % WEAVE.length] ?? '', { delay: LEG_MS });
  }
  const status = await statusOf(page);
  if (!status.includes('Hull')) throw new Error(`The run ended early: ${status}`);

  const times = (await framesOf(page))
    .flatMap(({ beganAt }) => beganAt ?? [])
    .filter((time) => time >= from);
  return { ...onTimeRow('Submarine, frames on time over a minute', times), isHeadline: true };
}

/** The resident memory of the largest of Chromium's page processes, which holds the worker too. */
async function pageMegabytes(browser: Browser): Promise<number> {
  const devtools = await browser.newBrowserCDPSession();
  const { processInfo } = await devtools.send('SystemInfo.getProcessInfo');
  const kibibytes = processInfo
    .filter(({ type }) => type === 'renderer')
    .map(({ id }) => Number(execFileSync('ps', ['-o', 'rss=', '-p', String(id)])));
  return (Math.max(...kibibytes) * 1024) / 1e6;
}

export async function playRows(browser: Browser, page: Page): Promise<Row[]> {
  const smoothness = await smoothnessRow(page);
  const playing = await pageMegabytes(browser);
  const blank = await browser.newPage();
  await page.close();
  await blank.waitForTimeout(CLOSING_MS);
  const empty = await pageMegabytes(browser);
  await blank.close();
  return [
    smoothness,
    { name: "The page's process after that minute, resident", result: playing, unit: 'MB' },
    { name: "A blank page's, for scale", result: empty, unit: 'MB' },
  ];
}
