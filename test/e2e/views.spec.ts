import AxeBuilder from '@axe-core/playwright';
import { decode } from 'fast-png';
import { expect, MAZE_RUN, PhonePage, test } from './phone-page';

test.describe('the toolbar', () => {
  test.beforeEach(({ phone }) => phone.open(MAZE_RUN));

  test('leaves the keyboard to the game after a click', async ({ phone, page }) => {
    await phone.tool('Turn sound off').click();
    await phone.tool(/^Handset/).click();
    await page.getByRole('menuitemradio', { name: 'Mono' }).click();
    await expect(phone.handset).toHaveAttribute('data-handset', 'mono');
    for (const code of ['Enter', 'Space', 'ArrowUp']) await page.keyboard.press(code);
    expect(await phone.keysSent()).toEqual(['+fire', '-fire', '+fire', '-fire', '+up', '-up']);
    await expect(phone.tool('Turn sound on')).toBeVisible();
  });

  test('works by keyboard alone, and none of that reaches the phone', async ({ phone, page }) => {
    for (const code of ['Tab', 'Enter']) await page.keyboard.press(code);
    await expect(page.getByRole('menuitemradio', { name: 'Ruby' })).toBeFocused();
    await expect(phone.status).toContainText('Paused');
    await page.keyboard.press('ArrowDown');
    await expect(page.getByRole('menuitemradio', { name: 'Mono' })).toBeFocused();
    await page.keyboard.press('Space');
    await expect(phone.tool('Handset: Mono')).toBeFocused();

    for (const code of ['Enter', 'Escape']) await page.keyboard.press(code);
    await expect(page.getByRole('menu')).toBeHidden();
    await expect(phone.tool('Handset: Mono')).toBeFocused();
    expect(await phone.keysSent()).toEqual([]);

    for (const code of ['Digit1', 'Enter']) await page.keyboard.press(code);
    expect(await phone.keysSent()).toEqual(['+1', '-1', '+fire', '-fire']);
  });

  test('steers a menu by keys, and leaves it by Tab', async ({ phone, page }) => {
    const items = page.getByRole('menuitemradio');
    for (const code of ['Tab', 'Enter']) await page.keyboard.press(code);
    await expect(page.getByRole('menuitemradio', { name: 'Ruby' })).toBeFocused();
    const stops = { Home: 0, ArrowDown: 1, KeyR: 1, End: -1, ArrowUp: -2 };
    for (const [code, index] of Object.entries(stops)) {
      await page.keyboard.press(code);
      await expect(items.nth(index)).toBeFocused();
    }
    await page.keyboard.press('Tab');
    await expect(page.getByRole('menu')).toBeHidden();
    await expect(phone.tool('Close-up view')).toBeFocused();
  });

  test('closes a menu on a click of its tool, or outside', async ({ phone, page }) => {
    const menu = page.getByRole('menu');
    for (const target of [phone.tool('Screenshot'), phone.tool('Turn sound off')]) {
      await phone.tool('Screenshot').click();
      await expect(menu).toBeVisible();
      await target.click();
      await expect(menu).toBeHidden();
    }
    await expect(phone.tool('Turn sound on')).toBeVisible();
    await page.keyboard.press('Enter');
    expect(await phone.keysSent()).toEqual(['+fire', '-fire']);
  });

  test('opens Preferences over a phone that waits', async ({ phone, page }) => {
    await phone.tool('Preferences').click();
    await expect(page.getByRole('dialog')).toBeVisible();
    for (const code of ['Digit1', 'Escape']) await page.keyboard.press(code);
    await expect(page.getByRole('dialog')).toBeHidden();
    await expect(phone.status).toContainText('Paused');
    await page.keyboard.press('Enter');
    expect(await phone.keysSent()).toEqual(['+fire', '-fire']);
  });

  test('passes axe, with a menu open and the keys shown', async ({ phone, page }) => {
    await phone.tool('Show keys').click();
    await phone.tool(/^Handset/).click();
    expect((await new AxeBuilder({ page }).analyze()).violations).toEqual([]);
  });
});

test('the close-up keeps the game, and has soft keys and full screen', async ({ phone, page }) => {
  await phone.open(MAZE_RUN);
  const room = await phone.step();
  await phone.tool('Close-up view').click();
  await expect(page.locator('[data-key]')).toHaveCount(2);
  await expect.poll(() => phone.lcdShape()).toBe(240 / 320);
  expect(await phone.room()).toBe(room);
  await phone.key('softLeft').click();
  await expect(phone.status).toContainText('Paused');

  const isFullScreen = () => page.evaluate(() => document.fullscreenElement !== null);
  await phone.tool('Full screen').click();
  await expect.poll(isFullScreen).toBe(true);
  await phone.tool('Back').click();
  await expect(phone.key('5')).toBeVisible();
  await expect.poll(isFullScreen).toBe(false);
});

test('a browser shows the desk for a floating phone', async ({ phone }) => {
  await phone.open();
  await phone.changeSettings({ view: 'floating' });
  await expect(phone.tool('Preferences')).toBeVisible();
  await expect(phone.tool('Floating view')).toBeHidden();
});

test('the glare can be turned off', async ({ phone, page }) => {
  await phone.open();
  const lens = () =>
    page.locator('.lcd').evaluate((lcd) => getComputedStyle(lcd, '::after').backgroundImage);
  expect(await lens()).toContain('gradient');
  await phone.changeSettings({ lcdGlare: false });
  expect(await lens()).toBe('none');
});

for (const [device, options] of Object.entries({
  'a laptop': { viewport: { width: 1366, height: 650 } },
  'a real phone': { viewport: { width: 390, height: 660 }, hasTouch: true, isMobile: true },
})) {
  test.describe(`on ${device}`, () => {
    test.use(options);

    test('every handset shows whole, under the whole toolbar', async ({ phone, page }) => {
      await phone.open();
      await phone.changeSettings({ thumbKeys: false });
      for await (const id of phone.eachHandset()) {
        await expect(phone.handset, id).toBeInViewport({ ratio: 1 });
        await expect(phone.tool('Preferences')).toBeInViewport({ ratio: 1 });
        const toolbar = await page.getByRole('navigation').boundingBox();
        expect((await phone.handset.boundingBox())?.y).toBeGreaterThan(toolbar?.height ?? NaN);
      }
    });
  });
}

test('the floating phone is clear all round, and dragged by its body alone', async ({ app }) => {
  const desk = new PhonePage(app.page);
  const page = await app.withNewPhoneWindow(() => desk.tool('Floating view').click());
  const phone = new PhonePage(page);
  await expect(phone.handset).toBeInViewport({ ratio: 1 });
  for (const name of ['Menu', 'Close']) await expect(phone.tool(name)).toBeInViewport({ ratio: 1 });

  const { data, channels } = decode(await page.screenshot({ omitBackground: true }));
  expect([channels, data[3], data.at(-1)]).toEqual([4, 0, 0]);
  await expect(page.locator('.phone-body')).toHaveCSS('app-region', 'drag');
  for (const control of [phone.key('5'), page.locator('.lcd')]) {
    await expect(control).toHaveCSS('app-region', 'no-drag');
  }

  const width = () => phone.handset.evaluate((element) => element.clientWidth);
  const before = await width();
  await phone.tool('Zoom out').click();
  await expect.poll(width).toBeLessThan(before);
});
