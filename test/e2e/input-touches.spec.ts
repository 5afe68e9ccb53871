// The mouse and fingers on a Java game's picture, however it is scaled and wherever it lies.
import type { Page } from '@playwright/test';
import { jarFile } from '../java/altered-jars';
import { expect, test, type PhonePage } from './phone-page';

test.use({ hasTouch: true });

const SHORTEST_LCD = 128;
/** For the frame of a handset that has just been swapped to. */
const SETTLE_MS = 300;

interface Point {
  x: number;
  y: number;
}

/** The game's white picture on the page, found by looking at the LCD. */
async function pictureOn(page: Page) {
  return page.locator('canvas').evaluate((lcd: HTMLCanvasElement) => {
    const context = new OffscreenCanvas(lcd.width, lcd.height).getContext('2d');
    context?.drawImage(lcd, 0, 0);
    const lightSpan = (x: number, y: number, width: number, height: number) => {
      const { data = [] } = context?.getImageData(x, y, width, height) ?? {};
      const isLight = Array.from(data, (value) => value > 128).filter((_, at) => at % 4 === 0);
      return [isLight.indexOf(true), isLight.lastIndexOf(true) + 1] as const;
    };
    const [left, right] = lightSpan(0, lcd.height >> 1, lcd.width, 1);
    const [top, bottom] = lightSpan(right - 2, 0, 1, lcd.height);
    const box = lcd.getBoundingClientRect();
    const scale = box.width / lcd.width;
    const [width, height] = [(right - left) * scale, (bottom - top) * scale];
    return { x: box.x + left * scale, y: box.y + top * scale, width, height };
  });
}

/** Waits for just these calls, each within one of the LCD's pixels of a place given in shares. */
async function expectCalls(phone: PhonePage, calls: [name: string, x: number, y: number][]) {
  const pattern = `^(\\d+)x(\\d+)${calls.map(([name]) => ` ${name} (\\d+),(\\d+)`).join('')}$`;
  await expect(phone.status).toHaveText(new RegExp(pattern));
  const text = (await phone.status.textContent()) ?? '';
  const [width = 0, height = 0, ...places] = text.match(/\d+/g)?.map(Number) ?? [];
  const slack = Math.ceil(height / SHORTEST_LCD);
  const wanted = calls.flatMap(([, x, y]) => [x * width - 0.5, y * height - 0.5]);
  wanted.forEach((place, at) =>
    expect(Math.abs(place - (places[at] ?? 0)), text).toBeLessThanOrEqual(slack),
  );
}

for (const handset of ['ruby', 'slider', 'ingot']) {
  test(`on ${handset}, a press, a drag off the edge and a lift reach a game`, async ({
    phone,
    page,
  }) => {
    await phone.open();
    await page.locator('input[type=file][data-add-games]').setInputFiles(jarFile('Touches'));
    await expect(phone.status).toHaveText(/^\d+x\d+$/);
    while ((await phone.handset.getAttribute('data-handset')) !== handset)
      await phone.eachHandset().next();
    await expect.poll(async () => (await pictureOn(page)).height).toBeGreaterThan(100);
    await page.waitForTimeout(SETTLE_MS);
    const picture = await pictureOn(page);
    const at = (across: number, down: number): Point => ({
      x: picture.x + across * picture.width,
      y: picture.y + down * picture.height,
    });

    await page.mouse.move(at(0.25, 0.75).x, at(0.25, 0.75).y);
    await page.mouse.down();
    await page.mouse.move(at(-0.4, 0.5).x, at(-0.4, 0.5).y);
    await page.mouse.up();
    await expectCalls(phone, [
      ['press', 0.25, 0.75],
      ['drag', 0, 0.5],
      ['lift', 0, 0.5],
    ]);

    const devTools = await page.context().newCDPSession(page);
    const touch = (
      type: 'touchStart' | 'touchMove' | 'touchEnd',
      ...touchPoints: (Point & { id: number })[]
    ) => devTools.send('Input.dispatchTouchEvent', { type, touchPoints });
    const thumb = { ...at(0.1, 0.9), id: 1 };
    await touch('touchStart', thumb);
    await expectCalls(phone, [['press', 0.1, 0.9]]);
    // A second finger takes over, and the first one's end is not its own.
    await touch('touchStart', thumb, { ...at(0.8, 0.4), id: 2 });
    await touch('touchEnd', thumb);
    await touch('touchMove', { ...at(1.3, 0.6), id: 2 });
    await touch('touchEnd');
    await expectCalls(phone, [
      ['press', 0.8, 0.4],
      ['drag', 1, 0.6],
      ['lift', 1, 0.6],
    ]);
  });
}
