// A real phone: touches as the browser gets them from the screen.
import type { Page } from '@playwright/test';
import { PHONE_KEYS } from '../../common/keys';
import { expect, HANDSET_IDS, MAZE_RUN, test } from './phone-page';

test.use({ viewport: { width: 390, height: 720 }, hasTouch: true, isMobile: true });

async function fingerOn(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  const send = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
  return {
    down: (...points) => send('touchStart', ...points),
    move: (...points) => send('touchMove', ...points),
    lift: () => send('touchEnd'),
  };
}

const keysDown = (page: Page) =>
  page
    .locator('[data-key][data-down]')
    .evaluateAll((keys) => keys.map((key) => String(key.dataset.key)).toSorted());

for (const [width, height] of [
  [390, 720],
  [720, 390],
  [320, 568],
  [568, 320],
]) {
  test(`at ${width}×${height} every key and tool suits a finger, and none covers the LCD`, async ({
    phone,
    page,
  }) => {
    await page.setViewportSize({ width, height });
    await phone.open(MAZE_RUN);
    for (const handset of HANDSET_IDS) {
      await phone.changeSettings({ handset });
      await expect(page.locator(`[data-handset="${handset}"]`)).toBeVisible();
      const lcd = await page.locator('canvas').boundingBox();
      const boxes = await page
        .locator('button[data-key], .tool')
        .evaluateAll((all) => all.map((button) => button.getBoundingClientRect().toJSON()));
      expect(boxes.length).toBe(PHONE_KEYS.length + 6);
      for (const { left, top, right, bottom } of boxes) {
        expect(Math.min(right - left, bottom - top)).toBeGreaterThanOrEqual(44);
        expect(left >= 0 && top >= 0 && right <= width && bottom <= height).toBe(true);
        expect(
          right <= lcd.x ||
            left >= lcd.x + lcd.width ||
            bottom <= lcd.y ||
            top >= lcd.y + lcd.height,
        ).toBe(true);
      }
    }
  });
}

for (const view of ['desk', 'closeUp'] as const) {
  test(`${view}: a thumb rolls round the pad, while the other holds a key`, async ({
    phone,
    page,
  }) => {
    await phone.open(MAZE_RUN);
    await phone.changeSettings({ view });
    await expect(page.locator(`[data-view="${view}"]`)).toBeVisible();
    const finger = await fingerOn(page);
    const [up, right, fire, zero] = await Promise.all(
      ['up', 'right', 'fire', '0'].map((key) => phone.pointOn(key)),
    );
    await finger.down(up);
    for (const [point, held] of [
      [up, ['up']],
      [{ x: right.x, y: up.y }, ['right', 'up']],
      [right, ['right']],
      [fire, []],
      [{ x: 0, y: fire.y }, ['left']],
    ]) {
      await finger.move(point);
      await expect.poll(() => keysDown(page)).toEqual(held);
    }
    await finger.down({ x: 0, y: fire.y }, zero);
    await expect.poll(() => keysDown(page)).toEqual(['0', 'left']);
    await finger.lift();
    await expect.poll(() => keysDown(page)).toEqual([]);
  });
}

for (const thumbKeys of [true, false]) {
  test(`a thumb slides from key to key, but never onto End, with thumb keys ${thumbKeys}`, async ({
    phone,
    page,
  }) => {
    await phone.open(MAZE_RUN);
    await phone.changeSettings({ thumbKeys });
    await expect(page.locator('.thumb-keys')).toHaveCount(Number(thumbKeys));
    const finger = await fingerOn(page);
    await finger.down(await phone.pointOn('7'));
    for (const [key, held] of [
      ['8', ['8']],
      ['9', ['9']],
      ['end', []],
    ]) {
      await finger.move(await phone.pointOn(key));
      await expect.poll(() => keysDown(page)).toEqual(held);
    }
  });
}

test('a touched key ticks, until that is turned off', async ({ phone, page }) => {
  await page.addInitScript(() => {
    globalThis.buzzes = 0;
    navigator.vibrate = () => Boolean(++globalThis.buzzes);
  });
  await phone.open(MAZE_RUN);
  const buzzesOfTap = async () => {
    await page.evaluate(() => (globalThis.buzzes = 0));
    await phone.key('7').tap();
    return page.evaluate(() => globalThis.buzzes);
  };
  await buzzesOfTap();
  expect(await buzzesOfTap()).toBe(1);
  await phone.changeSettings({ keyTicks: false });
  expect(await buzzesOfTap()).toBe(0);
});

test('a swipe walks the maze', async ({ phone, page }) => {
  await phone.open(MAZE_RUN);
  const before = await phone.room();
  const [across, down] = (await phone.openArrow()) === 'ArrowDown' ? [0, 40] : [40, 0];
  const [x, y] = await phone.pointOnLcd(0.5, 0.4);
  const finger = await fingerOn(page);
  await finger.down({ x, y });
  await finger.move({ x: x + across, y: y + down });
  await finger.lift();
  await expect.poll(() => phone.room()).not.toBe(before);
});
