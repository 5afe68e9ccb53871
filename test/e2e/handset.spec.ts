import type { Page } from '@playwright/test';
import { decode } from 'fast-png';
import { PHONE_KEYS } from '../../common/keys';
import { expect, HANDSET_IDS, MAZE_RUN, test } from './phone-page';

/** The canvas's own size, and its box in device pixels. */
function measureLcd(page: Page) {
  return page.locator('canvas').evaluate((canvas: HTMLCanvasElement) => {
    const { x, y, width, height } = canvas.getBoundingClientRect();
    // Layout keeps lengths to a 64th of a pixel.
    const shown = [x, y, width, height].map(
      (length) => Math.round(length * devicePixelRatio * 8) / 8,
    );
    return {
      size: [canvas.width, canvas.height],
      corner: shown.slice(0, 2),
      shown: shown.slice(2),
    };
  });
}

for (const id of HANDSET_IDS) {
  test(`${id} has 21 named keys, each of which takes a click`, async ({ phone, page }) => {
    await phone.open(`/?skin=${id}`);
    await expect(
      page.getByRole('region', { name: 'Keypad' }).getByRole('button', { name: /\w/ }),
    ).toHaveCount(PHONE_KEYS.length);
    for (const key of PHONE_KEYS) {
      const { x, y } = await phone.pointOn(key);
      await page.mouse.click(x, y);
      // Otherwise a later key could land in Settings, and change the handset.
      await page.keyboard.press('End');
    }
    const clicks = PHONE_KEYS.flatMap((key) => [`+${key}`, `-${key}`, '+end', '-end']);
    expect(await phone.keysSent()).toEqual(clicks);
  });
}

test('the page breaks no rule of its security policy', async ({ phone, page }) => {
  await page.addInitScript(() =>
    addEventListener('securitypolicyviolation', (event) => console.error(event.violatedDirective)),
  );
  await phone.open(MAZE_RUN);
  await phone.step();
  const icon = await page.locator('link[rel="icon"]').getAttribute('href');
  await expect(await page.request.get(icon ?? 'none')).toBeOK();
});

test('a swap keeps the run and the held keys, and leaves one canvas', async ({ phone, page }) => {
  await phone.open(MAZE_RUN);
  const room = await phone.step();
  await page.keyboard.down('Digit1');

  for await (const id of phone.eachHandset()) expect(await phone.keysDown(), id).toEqual(['1']);
  await page.keyboard.up('Digit1');
  await page.keyboard.press('Meta+ArrowRight');
  await expect(phone.handset).toHaveAttribute('data-handset', 'mono');

  expect((await phone.keysSent()).slice(2)).toEqual(['+1', '-1']);
  await expect(page.locator('canvas')).toHaveCount(1);
  await expect.poll(() => phone.lcdShape()).toBe(96 / 65);
  expect(await phone.room()).toBe(room);
  await phone.step();
});

test('a swap waits for the new picture, so the phone never blinks out', async ({ phone, page }) => {
  await phone.open();
  const blinks = await page.getByRole('img').evaluateHandle((picture: HTMLImageElement) => {
    const found: string[] = [];
    const check = () => picture.complete || found.push(picture.src);
    new MutationObserver(check).observe(picture, { attributeFilter: ['src'] });
    return found;
  });
  await page.keyboard.press('Control+ArrowRight');
  await expect(phone.handset).toHaveAttribute('data-handset', 'mono');
  expect(await blinks.jsonValue()).toEqual([]);
});

test("the phone's own Settings swap the handset", async ({ phone, page }) => {
  await phone.open();
  await phone.press('End', 'Fire opens the menu');
  for (const key of ['Enter', 'ArrowLeft', 'ArrowLeft', 'Enter']) await page.keyboard.press(key);
  await phone.press('ArrowLeft', 'Settings');
  await expect(phone.handset).toHaveAttribute('data-handset', 'opal');
});

test('the whole phone fits any window', async ({ phone, page }) => {
  await phone.open();
  for (const [width, height] of [
    [1366, 650],
    [320, 900],
    [844, 290],
    [2560, 1400],
  ] as const) {
    await page.setViewportSize({ width, height });
    await expect(phone.handset).toBeInViewport({ ratio: 1 });
    const share = (element: Element) =>
      Math.max(element.clientWidth / innerWidth, element.clientHeight / innerHeight);
    await expect.poll(() => phone.handset.evaluate(share)).toBeGreaterThan(0.75);
  }
});

for (const [deviceScaleFactor, height] of [
  [1, 1251],
  [1.25, 1001],
  [1.5, 833],
] as const) {
  test.describe(`at ${deviceScaleFactor * 100}% scaling`, () => {
    test.use({ deviceScaleFactor, viewport: { width: 777, height } });

    test('the canvas lies pixel for pixel on the screen', async ({ phone, page }) => {
      await phone.open();
      await expect
        .poll(() => measureLcd(page))
        .toMatchObject({ size: [480, 640], shown: [480, 640] });
      const { corner } = await measureLcd(page);
      expect(corner).toEqual(corner.map(Math.round));
    });
  });
}

test('the canvas follows a change of display scaling', async ({ phone, page }) => {
  const size = { width: 700, height: 1250 };
  await page.setViewportSize(size);
  await phone.open();
  const devtools = await page.context().newCDPSession(page);
  for (const deviceScaleFactor of [2, 1.5]) {
    await devtools.send('Emulation.setDeviceMetricsOverride', {
      ...size,
      deviceScaleFactor,
      mobile: false,
    });
    // Emulated scaling, unlike the real thing, does not have media queries looked at again.
    await page.emulateMedia({ colorScheme: deviceScaleFactor === 2 ? 'dark' : 'light' });
    const pixels = [480 * deviceScaleFactor, 640 * deviceScaleFactor];
    await expect.poll(() => measureLcd(page)).toMatchObject({ size: pixels, shown: pixels });
  }
});

test('a key looks different while it is down, and lays nothing out', async ({ phone, page }) => {
  await phone.open();
  await phone.showGames();
  await expect(page.getByRole('region', { name: 'Keypad' })).toHaveAttribute('data-settled');
  const pixels = async () =>
    decode(await phone.key('9').screenshot({ animations: 'disabled' })).data;
  const atRest = await pixels();
  const shareChanged = async () =>
    (await pixels()).filter((value, i) => Math.abs(value - (atRest[i] ?? 0)) > 8).length /
    atRest.length;

  await page.keyboard.down('Digit9');
  expect(await shareChanged()).toBeGreaterThan(0.3);
  await page.keyboard.up('Digit9');
  expect(await shareChanged()).toBe(0);

  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Performance.enable');
  for (const code of ['Digit1', 'Digit3', 'Digit7']) {
    await page.keyboard.down(code);
    await page.evaluate(() => new Promise(requestAnimationFrame));
    await page.keyboard.up(code);
  }
  const { metrics } = await devtools.send('Performance.getMetrics');
  expect(metrics).toContainEqual({ name: 'LayoutCount', value: 0 });
});

for (const [reducedMotion, shakes] of [
  ['no-preference', 1],
  ['reduce', 0],
] as const) {
  test(`a vibration makes ${shakes} shakes under the motion setting "${reducedMotion}"`, async ({
    phone,
    page,
  }) => {
    await page.emulateMedia({ reducedMotion });
    await phone.open();
    await phone.hearFromEngine({ type: 'vibrate', ms: 60_000 });
    await phone.hearFromEngine({ type: 'status', text: 'Buzzing' });
    await expect(phone.status).toHaveText('Buzzing');
    expect(await phone.handset.evaluate((element) => element.getAnimations().length)).toBe(shakes);
  });
}
