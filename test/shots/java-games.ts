import { chromium, expect, type Page } from '@playwright/test';
import { TOOLBAR_HEIGHT } from '../../common/window-layout';
import { SAMPLE } from '../java/sample-files';
import { chromiumOptions } from '../support/chromium';
import { startWebServer } from '../support/web-server';

const TILE = { width: 480, height: 900 };
const PATIENCE = { timeout: 15_000 };
const JUMP_MS = 250;
const TO_POND_MS = 2700;
const TOAST_MS = 3000;

async function press(page: Page, key: string, then: string): Promise<void> {
  await page.keyboard.press(key);
  await expect(page.getByRole('status')).toContainText(then, PATIENCE);
}

async function photograph(page: Page): Promise<string> {
  const clip = { ...TILE, x: 0, y: TOOLBAR_HEIGHT };
  const picture = await page.screenshot({ clip, animations: 'disabled' });
  return `<img src="data:image/png;base64,${picture.toString('base64')}">`;
}

/** Pauses, and saves in the first empty slot. */
async function save(page: Page): Promise<void> {
  await press(page, 'KeyP', 'Paused');
  await press(page, 'ArrowDown', 'Save:');
  await press(page, 'KeyQ', 'Empty');
  await press(page, 'Enter', 'Saved');
}

async function resume(page: Page): Promise<void> {
  await press(page, 'KeyE', 'Get ready');
  await expect(page.getByRole('status')).not.toContainText('Get ready', PATIENCE);
}

async function jump(page: Page): Promise<void> {
  await page.keyboard.press('Enter', { delay: JUMP_MS });
}

/** The title, a leap over the first pond, and the slots that were saved on the way. */
async function play(page: Page): Promise<string[]> {
  await save(page);
  await resume(page);
  // Each key's hint goes once the key has been used.
  for (const key of ['Control+ArrowRight', 'Control+ArrowLeft']) await page.keyboard.press(key);
  await page.waitForTimeout(TOAST_MS);
  const title = await photograph(page);
  await press(page, 'Enter', 'Jump!');
  for (const ms of [1000, 3000]) {
    await page.waitForTimeout(ms);
    await jump(page);
    await save(page);
    await resume(page);
  }
  await expect(page.getByRole('status')).toContainText('Jump twice', PATIENCE);
  await page.waitForTimeout(TO_POND_MS);
  await jump(page);
  await jump(page);
  const leap = await photograph(page);
  await save(page);
  await press(page, 'ArrowDown', 'Load:');
  await press(page, 'Enter', 'Slot 4');
  await press(page, 'ArrowLeft', 'Slot 3');
  await page.waitForTimeout(TOAST_MS);
  return [title, leap, await photograph(page)];
}

/** The sample game in the built app, in Chromium. */
export async function writeJavaSheet(...files: string[]): Promise<void> {
  const server = await startWebServer();
  const browser = await chromium.launch(chromiumOptions());
  try {
    const viewport = { ...TILE, height: TOOLBAR_HEIGHT + TILE.height };
    const page = await browser.newPage({ viewport });
    await page.goto(server.url);
    await page.locator('input[data-add-games]').setInputFiles(`${SAMPLE}/Sample.jar`);
    await expect(page.getByRole('status')).toContainText('Night 1', PATIENCE);
    const images = await play(page);
    const sheet = await browser.newPage({
      viewport: { ...TILE, width: images.length * TILE.width },
    });
    await sheet.setContent(`<body style="margin: 0; display: flex">${images.join('')}</body>`);
    for (const path of files) await sheet.screenshot({ path });
  } finally {
    await browser.close();
    server.stop();
  }
}
