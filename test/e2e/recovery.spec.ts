import type { Page } from '@playwright/test';
import { CHECK_MS } from '../../renderer/watchdog';
import { expect, test } from './fixture';
import { MAZE_RUN, PhonePage } from './phone-page';

const WORKER = '**/assets/worker-*.js';
const UNTIL_A_HANG_IS_SURE = { timeout: 30_000 };

async function hangAtNextPaint(page: Page): Promise<void> {
  await page.workers()[0]?.evaluate(() => {
    OffscreenCanvasRenderingContext2D.prototype.putImageData = () => {
      for (;;);
    };
  });
}

test('a crashed worker comes back from the last save, on a fresh canvas', async ({ page }) => {
  const phone = new PhonePage(page);
  await phone.open(MAZE_RUN);
  const room = await phone.step();
  await page.keyboard.down('Digit1');
  await page.workers()[0]?.evaluate(() => setTimeout(() => reportError(new Error('Oops'))));

  await expect(page.getByText('back at its last save')).toBeVisible();
  await expect(phone.status).toContainText('Paused');
  expect(await phone.room()).toBe(room);
  expect(await phone.keysDown()).toEqual([]);
  await expect.poll(() => phone.lcdShape()).toBe(240 / 320);
  await page.keyboard.press('KeyQ');
  await expect(phone.status).toContainText(/^Maze/);
  await phone.step();
});

test('a worker that hangs on a key comes back from the last save', async ({ page }) => {
  const phone = new PhonePage(page);
  await phone.open(MAZE_RUN);
  const room = await phone.step();
  await hangAtNextPaint(page);
  await page.keyboard.press(await phone.openArrow());

  await expect(page.getByText('back at its last save')).toBeVisible(UNTIL_A_HANG_IS_SURE);
  await expect(phone.status).toContainText('Paused');
  expect(await phone.room()).toBe(room);
  await phone.press('KeyQ', /^Maze/);
  await phone.step();
});

test('a worker that hangs in a frame is noticed with no key pressed', async ({ page }) => {
  const phone = new PhonePage(page);
  await phone.open('/?game=submarine&seed=7');
  await hangAtNextPaint(page);
  await expect(page.getByText('back at its last save')).toBeVisible(UNTIL_A_HANG_IS_SURE);
});

test('a worker is not pinged while the screen is still', async ({ page }) => {
  const phone = new PhonePage(page);
  await phone.open();
  await phone.showGames();
  await page.waitForTimeout(3 * CHECK_MS);
  const heard = await page.workers()[0]?.evaluate(async (listenMs) => {
    let messages = 0;
    addEventListener('message', () => messages++);
    await new Promise((resolve) => setTimeout(resolve, listenMs));
    return messages;
  }, 3 * CHECK_MS);
  expect(heard).toBe(0);
});

test('a worker that cannot start is given up on, until the player asks', async ({
  page,
  context,
}) => {
  const phone = new PhonePage(page);
  let starts = 0;
  await context.route(WORKER, (route) => {
    starts++;
    return route.fulfill({ contentType: 'text/javascript', body: 'throw new Error("Oops")' });
  });
  await page.goto('/');
  await expect(page.getByRole('alert')).toContainText('has stopped');
  expect(starts).toBe(4);

  await context.unroute(WORKER);
  await phone.tool('Try again').press('Enter');
  await expect(phone.status).toContainText('Fire opens the menu');
  await expect(page.getByRole('alert')).toBeHidden();
});

test('Preferences that cannot be fetched leave the phone playing', async ({ page }) => {
  const phone = new PhonePage(page);
  await phone.open();
  await page.route('**/assets/*.js', (route) => route.abort());
  await phone.tool('Preferences').click();
  await expect(page.getByText('could not be fetched')).toBeVisible();
  await phone.showGames();
});
