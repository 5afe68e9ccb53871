import type { Page } from '@playwright/test';
import { expect, test } from './phone-page';

type Finger = { id: number; x: number; y: number };

/** Playwright's own touch screen can only tap. */
async function touchScreenOf(page: Page) {
  const devtools = await page.context().newCDPSession(page);
  return (
    type: 'touchStart' | 'touchMove' | 'touchEnd' | 'touchCancel',
    ...touchPoints: Finger[]
  ) => devtools.send('Input.dispatchTouchEvent', { type, touchPoints });
}

test.beforeEach(({ phone }) => phone.open());

test('a click is one press, and Enter is fire after it', async ({ phone, page }) => {
  await phone.key('3').focus();
  await phone.key('1').click();
  await page.keyboard.press('Enter');
  expect(await phone.keysSent()).toEqual(['+1', '-1', '+fire', '-fire']);
});

test('the right mouse button presses nothing', async ({ phone }) => {
  await phone.key('1').click({ button: 'right' });
  expect(await phone.keysSent()).toEqual([]);
});

test('a mouse dragged off a key lets go of it, and presses no other', async ({ phone, page }) => {
  await phone.key('1').hover();
  await page.mouse.down();
  expect(await phone.keysDown()).toEqual(['1']);
  await phone.key('3').hover();
  expect(await phone.keysDown()).toEqual([]);
  await page.mouse.up();
  expect(await phone.keysSent()).toEqual(['+1', '-1']);
});

test('mouse and keyboard on one key make one press', async ({ phone, page }) => {
  await page.keyboard.down('Digit1');
  await phone.key('1').click();
  expect(await phone.keysDown()).toEqual(['1']);
  await page.keyboard.up('Digit1');
  expect(await phone.keysSent()).toEqual(['+1', '-1']);
});

test("an assistive tool's click taps the key", async ({ phone, page }) => {
  await page.getByRole('button', { name: 'Star' }).evaluate((key: HTMLElement) => key.click());
  expect(await phone.keysSent()).toEqual(['+star', '-star']);
});

test("a key's hit area is its outline, not its box", async ({ phone, page }) => {
  // This corner of Up's box belongs to Left, on the default handset's round pad.
  const { x, y } = await phone.pointOn('up', 0.05, 0.9);
  await page.mouse.click(x, y);
  expect(await phone.keysSent()).toEqual(['+left', '-left']);
});

test.describe('on a touch screen', () => {
  test.use({ hasTouch: true, isMobile: true, viewport: { width: 390, height: 750 } });

  test('a tap is one press', async ({ phone }) => {
    await phone.key('1').tap();
    await phone.key('3').tap();
    expect(await phone.keysSent()).toEqual(['+1', '-1', '+3', '-3']);
  });

  test('two fingers hold two keys, and let go one at a time', async ({ phone, page }) => {
    const touch = await touchScreenOf(page);
    const first = { id: 1, ...(await phone.pointOn('1')) };
    const second = { id: 2, ...(await phone.pointOn('9')) };
    await touch('touchStart', first, second);
    await expect.poll(() => phone.keysDown()).toEqual(['1', '9']);
    await touch('touchEnd', first);
    await expect.poll(() => phone.keysDown()).toEqual(['9']);
    await touch('touchEnd');
    await expect.poll(() => phone.keysSent()).toEqual(['+1', '+9', '-1', '-9']);
  });

  test('a finger that slides off a key lets go of it', async ({ phone, page }) => {
    const touch = await touchScreenOf(page);
    await touch('touchStart', { id: 1, ...(await phone.pointOn('1')) });
    await touch('touchMove', { id: 1, x: 100, y: 200 });
    await expect.poll(() => phone.keysSent()).toEqual(['+1', '-1']);
  });

  test('a touch that the system takes away lets go', async ({ phone, page }) => {
    const touch = await touchScreenOf(page);
    await touch('touchStart', { id: 1, ...(await phone.pointOn('1')) });
    await touch('touchCancel');
    await expect.poll(() => phone.keysSent()).toEqual(['+1', '-1']);
  });
});
