import { readFileSync } from 'node:fs';
import { expect, MAZE_RUN, test } from './phone-page';

const wordsOf = (tag) => JSON.parse(readFileSync(`assets/languages/${tag}.json`, 'utf8')).messages;
const [RUSSIAN, CHINESE, SPANISH] = ['ru', 'zh-Hans', 'es'].map(wordsOf);

/** The tags of the languages whose catalogues or fonts the page asks for from now on. */
function noteLanguagesLoaded(page) {
  const tags = new Set();
  page.on('request', (request) => {
    const [, tag] = /\/(ru|es|zh-Hans)[-.][^/]*$/.exec(request.url()) ?? [];
    if (tag) tags.add(tag);
  });
  return tags;
}

test.describe('on a Russian system', () => {
  test.use({ locale: 'ru-RU' });

  test('the phone starts in Russian, loads no other language, and marks a pause', async ({
    phone,
    page,
  }) => {
    const loaded = noteLanguagesLoaded(page);
    await phone.open(MAZE_RUN);
    await expect(page.locator('html')).toHaveAttribute('lang', 'ru');
    await expect(phone.status).toContainText(RUSSIAN.Maze);
    await expect(page.locator('[data-paused]')).toHaveAttribute('data-paused', 'false');
    await phone.press('KeyQ', RUSSIAN.Paused);
    await expect(page.locator('[data-paused]')).toHaveAttribute('data-paused', 'true');
    expect([...loaded]).toEqual(['ru']);
  });

  test('a language that cannot be fetched leaves a phone that works, and says so', async ({
    page,
  }) => {
    await page.route(/\/ru[-.][^/]*$/, (route) => route.abort());
    await page.goto(MAZE_RUN);
    await expect(page.getByRole('status')).toContainText('Maze');
    await expect(page.getByText('The language could not be loaded')).toBeVisible();
  });
});

test("the phone's Settings change the language at once, and it outlasts a reload with the run", async ({
  phone,
  page,
}) => {
  const loaded = noteLanguagesLoaded(page);
  await phone.open(MAZE_RUN);
  const room = await phone.step();
  await phone.press('End', 'Fire opens the menu');
  await phone.press('Enter', 'Menu');
  while (!(await phone.status.textContent()).includes('Settings')) {
    const before = await phone.status.textContent();
    await page.keyboard.press('ArrowRight');
    await expect(phone.status).not.toHaveText(before);
  }
  await phone.press('Enter', 'Handset');
  await phone.press('ArrowUp', 'Language');
  await phone.press('ArrowRight', 'English');
  expect([...loaded]).toEqual([]);

  await phone.press('ArrowRight', SPANISH.Settings);
  // Quicker than a language loads.
  for (const key of ['ArrowRight', 'ArrowRight', 'ArrowLeft', 'ArrowRight'])
    await page.keyboard.press(key);
  await expect(phone.status).toContainText(CHINESE.Settings);
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');

  await page.reload();
  await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');
  await expect(page.locator('canvas')).toBeVisible();
  await page.keyboard.press('End');
  await phone.press('KeyE', CHINESE.Maze);
  await phone.hearFromEngine({ type: 'settings', change: { language: 'en' } });
  await expect(phone.status).toContainText('Maze');
  await expect(async () => {
    await page.keyboard.press('Enter');
    await expect(phone.status).toContainText(room, { timeout: 500 });
  }).toPass();
});

test('a run that reopens paused is never marked as not paused', async ({ phone, page }) => {
  await phone.open(MAZE_RUN);
  await phone.step();
  await phone.press('KeyQ', 'Paused');
  await page.addInitScript(() => {
    window.marksReplaced = [];
    new MutationObserver((changes) => {
      window.marksReplaced.push(...changes.map(({ oldValue }) => oldValue));
    }).observe(document, {
      subtree: true,
      attributeFilter: ['data-paused'],
      attributeOldValue: true,
    });
  });
  await page.reload();
  await expect(phone.status).toHaveAttribute('data-paused', 'true');
  expect(await page.evaluate(() => window.marksReplaced)).not.toContain('false');
});
