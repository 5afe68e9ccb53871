// The hosts' own words: the menu, what is found at the start, and files that are refused.
import { mkdir, writeFile } from 'node:fs/promises';
import type { Desktop, DesktopApp } from './fixture';
import { expect, PhonePage, test } from './phone-page';

const RUSSIAN_MENUS = ['&Файл', '&Язык'];

async function launchOnRussianSystem(desktop: Desktop, ...files: string[]): Promise<DesktopApp> {
  const usual = process.env;
  // Real Electron reads the second, but only on Linux.
  process.env = { ...usual, STAND_IN_LANGUAGES: 'de-DE,ru-RU', LANGUAGE: 'de_DE:ru_RU' };
  const running = await desktop.launch(...files).finally(() => (process.env = usual));
  const tags = await running.inMain(({ app }) => app.getPreferredSystemLanguages());
  test.skip(!tags.includes('ru-RU'), 'This system’s language cannot be set for one app.');
  return running;
}

async function expectMenus(app: DesktopApp, labels: string[]): Promise<void> {
  const read = () => app.inMain(({ Menu }) => Menu.getApplicationMenu()?.items.map((m) => m.label));
  await expect.poll(read).toEqual(expect.arrayContaining(labels));
}

async function plantSettings(desktop: Desktop, text: string): Promise<void> {
  await mkdir(desktop.saves(), { recursive: true });
  await writeFile(desktop.saves('settings.json'), text);
}

test('the menu follows the system’s language, and then the setting', async ({ desktop }) => {
  const app = await launchOnRussianSystem(desktop);
  await expectMenus(app, RUSSIAN_MENUS);
  const preferences = await app.openPreferences();
  const titles = () =>
    app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().map((w) => w.getTitle()));
  expect(await titles()).toContain('Параметры');

  await app.clickMenu('language-zh-Hans');
  await expectMenus(app, ['文件(&F)', '语言(&L)']);
  expect(await titles()).toContain('偏好设置');
  for (const page of [app.page, preferences])
    await expect(page.locator('html')).toHaveAttribute('lang', 'zh-Hans');

  await preferences.evaluate(() => candybarHost.changeSettings({ language: 'es' }));
  await expectMenus(app, ['&Archivo', '&Idioma']);
  await app.quit();

  const nextDay = await launchOnRussianSystem(desktop);
  await expectMenus(nextDay, ['&Archivo', '&Idioma']);
  await nextDay.clickMenu('language-system');
  await expectMenus(nextDay, RUSSIAN_MENUS);
});

test('damaged settings are reported in the system’s language', async ({ desktop }) => {
  await plantSettings(desktop, '{ "version": 1, "lang');
  const { status } = new PhonePage((await launchOnRussianSystem(desktop)).page);
  await expect(status).toContainText(/settings\.json.*поврежд/);
});

test('one bad setting is reported in the language that the rest choose', async ({ desktop }) => {
  await plantSettings(desktop, JSON.stringify({ version: 1, language: 'es', volume: 'loud' }));
  const { status } = new PhonePage((await launchOnRussianSystem(desktop)).page);
  await expect(status).toContainText(/settings\.json.*dañ/);
  await expect(status).not.toContainText(/\p{Script=Cyrillic}/u);
});

test('a bad JAR is refused in the system’s language', async ({ desktop }, info) => {
  const jar = info.outputPath('game.jar');
  await writeFile(jar, 'Not a game');
  const { page } = await launchOnRussianSystem(desktop, jar);
  const summary = page.getByRole('dialog', { name: 'Не добавлено' });
  await expect(summary.getByRole('listitem')).toHaveText('game.jar Этот файл — не JAR.');
});

test.describe('in a browser that prefers Russian', () => {
  test.use({ locale: 'ru-RU' });

  test('a second tab waits in the chosen language, and fetches no other', async ({
    phone,
    context,
  }) => {
    await phone.page.goto('/');
    await expect(phone.page.locator('html')).toHaveAttribute('lang', 'ru');
    await expect(phone.handset).toBeVisible();
    await phone.hearFromEngine({ type: 'settings', change: { language: 'es' } });
    await expect(phone.page.locator('html')).toHaveAttribute('lang', 'es');

    const second = await context.newPage();
    const fetched = new Set<string>();
    second.on('request', (request) => {
      const tag = /\/assets\/(es|ru|zh-Hans)-/.exec(request.url())?.[1];
      if (tag) fetched.add(tag);
    });
    await second.goto('/');
    await expect(second.getByRole('alert')).toContainText('otra pestaña');
    expect([...fetched]).toEqual(['es']);
  });
});
