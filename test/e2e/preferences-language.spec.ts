import { MAZE_RUN } from './phone-page';
import { expect, test, testInBothHosts } from './preferences-page';

testInBothHosts('a language is taken up at once, and nothing is made anew', async (prefs) => {
  await prefs.open('Language');
  const { page, phone } = prefs;
  const lcd = await phone.page.locator('canvas').elementHandle();
  await prefs.tabTo(page.getByRole('radio', { name: 'Automatic' }));
  await prefs.expectNoViolations();

  const russian = page.getByRole('radio', { name: 'Русский' });
  await russian.click();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Язык');
  await expect(russian).toBeFocused();
  await expect(phone.page.locator('[data-key="up"]')).toHaveAttribute('aria-label', 'Вверх');
  expect(await lcd?.evaluate(({ isConnected }) => isConnected)).toBe(true);
  await expect(page).toHaveTitle(prefs.app ? 'Параметры' : 'Candybar');

  await page.getByRole('radio', { name: 'Автоматически' }).click();
  await expect(page.getByRole('tab', { selected: true })).toHaveText('Language');
});

test('in every language, every section fits a narrow phone', async ({ panel }) => {
  const { page } = panel;
  await page.setViewportSize({ width: 320, height: 568 });
  await panel.open('Language');
  for (const tag of ['es', 'ru', 'zh-Hans']) {
    await page.locator(`[role="radio"] strong[lang="${tag}"]`).click();
    await expect(page.locator('html')).toHaveAttribute('lang', tag);
    // The last of them is Language again.
    for (const tab of await page.getByRole('tab').all()) {
      await tab.click();
      await expect(tab).toBeInViewport({ ratio: 1 });
      expect(await tab.evaluate((it) => it.scrollWidth - it.clientWidth)).toBe(0);
      const content = page.getByRole('tabpanel');
      expect(await content.evaluate((it) => it.scrollWidth)).toBeLessThanOrEqual(320);
    }
  }
});

test('a script can tell that a run is paused, without reading words', async ({ panel }) => {
  const { page } = panel;
  await panel.phone.open(MAZE_RUN);
  await expect(page.getByRole('status')).toHaveAttribute('data-paused', 'false');
  await panel.open();
  await expect(page.locator('[role="status"]')).toHaveAttribute('data-paused', 'true');
});
