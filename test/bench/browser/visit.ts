import { setTimeout as sleep } from 'node:timers/promises';
import type { Browser, Page } from '@playwright/test';

/** About the desktop app's window on a 1080p monitor. */
export const VIEWPORT = { width: 520, height: 960 };

/** A new Chromium window loads pages of its own, which would compete with ours. */
const WINDOW_OPENING_MS = 1500;

export type Visit = <Result>(
  query: string,
  measure: (page: Page) => Promise<Result>,
) => Promise<Result>;

/** Each visit is a first launch: a new window, with an empty cache and no saves. */
export function visitor(browser: Browser, url: string, locale = 'en'): Visit {
  return async (query, measure) => {
    const page = await browser.newPage({ viewport: VIEWPORT, locale });
    try {
      await sleep(WINDOW_OPENING_MS);
      await page.goto(url + query);
      return await measure(page);
    } finally {
      await page.close();
    }
  };
}

/** Resolves to when the handset was first on the screen, in milliseconds since navigation began. */
export function firstPaint(page: Page): Promise<number> {
  return page.evaluate(
    () =>
      new Promise<number>((resolve) => {
        new PerformanceObserver((entries) => {
          for (const paint of entries.getEntriesByName('first-contentful-paint'))
            resolve(paint.startTime);
        }).observe({ type: 'paint', buffered: true });
      }),
  );
}

export async function untilShown(page: Page): Promise<void> {
  await firstPaint(page);
  await page.locator('[role="status"]:not(:empty)').waitFor();
}

/** From the boot to a still list of the games. */
export async function openGamesList(page: Page): Promise<void> {
  await untilShown(page);
  for (const key of ['End', 'KeyE']) await page.keyboard.press(key);
  await page.getByRole('status').getByText('Games. ').waitFor();
}

export async function addGame(page: Page, ...files: string[]): Promise<void> {
  await page.locator('input[data-add-games]').setInputFiles(files);
}

export async function statusOf(page: Page): Promise<string> {
  return (await page.getByRole('status').textContent()) ?? '';
}

/** Two keys that undo each other: up and down a list, or to and fro in a game. */
export async function thereAndBack(page: Page): Promise<[string, string]> {
  const status = await statusOf(page);
  const isUpright = /^Games\. |Open: down/.test(status);
  return isUpright ? ['ArrowDown', 'ArrowUp'] : ['ArrowRight', 'ArrowLeft'];
}
