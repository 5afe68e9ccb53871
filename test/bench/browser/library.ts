import type { Browser, Page } from '@playwright/test';
import { filesOf, manyEntries, seedBrowser } from '../../support/seeded-library';
import { LIBRARY_GAMES, startRows } from '../library-start';
import { FRAME_MS, percentile, type Row } from '../measure';
import { timeLoad } from './load';
import { untilShown, VIEWPORT } from './visit';

/** The size of the Preferences window. */
const WIDE = { width: 880, height: 680 };
const SCROLL_MS = 10_000;
const PIXELS_A_SECOND = 3000;

/** Runs in the page. */
function frameTimes(forMs: number): Promise<number[]> {
  const times: number[] = [];
  return new Promise((resolve) => {
    requestAnimationFrame(function note(time) {
      times.push(time);
      if (time - (times[0] ?? time) < forMs) requestAnimationFrame(note);
      else resolve(times);
    });
  });
}

async function scrollRows(page: Page): Promise<Row[]> {
  await page.setViewportSize(WIDE);
  await untilShown(page);
  await page.keyboard.press('Control+,');
  await page.getByRole('tab', { name: 'Library' }).click();
  await page.getByRole('img', { name: 'as last played' }).waitFor();
  const list = page.getByRole('listbox');
  const box = await list.boundingBox();
  if (!box) throw new Error('The Library has no list.');

  const distance = (PIXELS_A_SECOND * SCROLL_MS) / 1000;
  const devtools = await page.context().newCDPSession(page);
  const [times] = await Promise.all([
    page.evaluate(frameTimes, SCROLL_MS),
    devtools.send('Input.synthesizeScrollGesture', {
      x: box.x + box.width / 2,
      y: box.y + box.height / 2,
      yDistance: -distance,
      speed: PIXELS_A_SECOND,
      gestureSourceType: 'mouse',
    }),
  ]);
  const scrolled = await list.evaluate(({ scrollTop }) => scrollTop);
  if (scrolled < distance / 2) throw new Error(`The list scrolled only ${scrolled} pixels.`);

  const gaps = times.slice(1).map((time, at) => time - (times[at] ?? time));
  const due = Math.round(gaps.reduce((sum, gap) => sum + gap) / FRAME_MS);
  return [
    {
      name: 'Scrolling the Library, frames on time',
      result: (100 * gaps.length) / due,
      unit: '%',
      target: 99,
      atLeast: true,
    },
    { name: 'The same, from frame to frame, p99', result: percentile(gaps, 99), unit: 'ms' },
  ];
}

/** Two browser profiles, of which one has the games. Only one has the phone open at a time. */
export async function libraryRows(browser: Browser, url: string): Promise<Row[]> {
  const bare = await browser.newPage({ viewport: VIEWPORT });
  const full = await browser.newPage({ viewport: VIEWPORT });
  async function visit<Result>(page: Page, work: (page: Page) => Promise<Result>) {
    await page.goto(url);
    const result = await work(page);
    await page.goto('about:blank');
    return result;
  }
  const files = await filesOf(manyEntries(LIBRARY_GAMES));
  await visit(bare, untilShown);
  await visit(full, (page) => seedBrowser(page, files));
  return [
    ...(await startRows('Page load', { bare, full }, (page) => visit(page, timeLoad))),
    ...(await visit(full, scrollRows)),
  ];
}
