import { expect, MAZE_RUN, test } from './phone-page';

test.use({ viewport: { width: 1366, height: 650 } });

const lcdHeight = async (page) => Math.round((await page.locator('canvas').boundingBox()).height);
const FAR = 320;

async function expectClose(page) {
  await expect.poll(() => lcdHeight(page)).toBeGreaterThan(550);
  const { y, height } = await page.locator('canvas').boundingBox();
  expect([y > 36, y + height < 650]).toEqual([true, true]);
}

test('play by the keyboard leans in until the idle screen, and V overrules it', async ({
  phone,
  page,
}) => {
  await phone.open(MAZE_RUN);
  await phone.key('7').click();
  expect(await lcdHeight(page)).toBe(FAR);
  await phone.step();
  await expectClose(page);

  await page.keyboard.press('KeyV');
  await phone.step();
  await expect.poll(() => lcdHeight(page)).toBe(FAR);
  await page.keyboard.press('KeyV');
  await expectClose(page);
  await phone.press('End', 'Fire opens the menu');
  await expect.poll(() => lcdHeight(page)).toBe(FAR);
});

test('with reduced motion it does not glide', async ({ phone, page }) => {
  await page.emulateMedia({ reducedMotion: 'reduce' });
  await phone.open(MAZE_RUN);
  await page.keyboard.press('Digit7');
  await page.locator('[data-leaning]').waitFor();
  expect(await page.locator('.phone').evaluate((element) => element.getAnimations().length)).toBe(
    0,
  );
  await expectClose(page);
});

test('it stays back if that is the setting, or if the window has the shape of a phone', async ({
  phone,
  page,
}) => {
  await phone.open(MAZE_RUN);
  await phone.step();
  await expectClose(page);
  await page.setViewportSize({ width: 520, height: 960 });
  await expect(page.locator('[data-leaning]')).toHaveCount(0);
  await page.setViewportSize({ width: 1366, height: 650 });
  await expectClose(page);
  await phone.changeSettings({ leanIn: false });
  await page.keyboard.press('Digit7');
  await expect.poll(() => lcdHeight(page)).toBe(FAR);
});
