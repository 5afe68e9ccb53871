// Adding Java games, in a browser and in the desktop app.
import { execFile } from 'node:child_process';
import { cp, mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { promisify } from 'node:util';
import AxeBuilder from '@axe-core/playwright';
import type { Page, TestInfo } from '@playwright/test';
import { zipSync } from 'fflate';
import { alteredJar, jarFile } from '../java/altered-jars';
import { Player } from './desktop/player';
import { answerOpenDialogs, shownBySystem, watchPopupMenus } from './desktop/system';
import { expect, test, type PhonePage } from './phone-page';

const TINY = path.resolve(jarFile('Tiny'));
const TINY_STARTS = 'At 10,10';

const fileOf = (name: string, bytes: Uint8Array) => ({
  name,
  buffer: Buffer.from(bytes),
  mimeType: '',
});
const inputOf = (page: Page) => page.locator('input[type=file][data-add-games]');
const dialogOf = (page: Page, name: string | RegExp) => page.getByRole('dialog', { name });
const BUILDS = [0, 1, 2, 3].map((at) => alteredJar('Tiny', 'Name: Tiny', `Name: Tiny ${at}`));

/** Beyond the fourth, they repeat. */
function zipOfBuilds(count: number): Uint8Array {
  const builds = Array.from({ length: count }, (_, at) => [
    `${at}.jar`,
    BUILDS[at % BUILDS.length],
  ]);
  return zipSync(Object.fromEntries(builds), { level: 0 });
}

/** Three games, one of them twice, two bad files and a readme. */
async function makeCollection(info: TestInfo): Promise<string> {
  const folder = info.outputPath('Games');
  await mkdir(path.join(folder, 'old/игры'), { recursive: true });
  const another = alteredJar('Tiny', 'Name: Tiny', 'Name: Tiny 9');
  const files = {
    'one.jar': another,
    'old/copy.jar': another,
    'old/игры/two.zip': zipOfBuilds(2),
    'half.jar': (await readFile(TINY)).subarray(0, 500),
    'old/lost.jad': 'MIDlet-Name: Lost\nMIDlet-Jar-URL: gone.jar',
    'readme.txt': 'Have fun',
  };
  for (const [name, bytes] of Object.entries(files))
    await writeFile(path.join(folder, name), bytes);
  return folder;
}

async function expectCollection({ page }: PhonePage): Promise<void> {
  const summary = dialogOf(page, '3 games added');
  await expect(summary).toContainText('Already there 1');
  await expect(summary.getByRole('listitem')).toHaveText([
    'Games/half.jar This JAR is cut short, like a download that did not finish.',
    'Games/old/lost.jad A JAD only describes a game, and its JAR is not with it.',
  ]);
  await expect(summary.getByRole('button', { name: 'Done' })).toBeFocused();
}

/** As the system drags them in. Resolves to the function that drops or leaves. */
async function drag(page: Page, ...files: string[]) {
  const browser = await page.context().newCDPSession(page);
  const data = { items: [], files, dragOperationsMask: 1 };
  const send = (type: 'dragEnter' | 'dragOver' | 'drop', x = 150) =>
    browser.send('Input.dispatchDragEvent', { type, x, y: 300, data });
  await send('dragEnter');
  await send('dragOver');
  await expect(page.getByText('Drop to add games')).toBeVisible();
  return async () => {
    await send('drop');
    await expect(page.getByText('Drop to add games')).toBeHidden();
  };
}

test('a dropped folder is summed up over a paused game', async ({ phone, page }, info) => {
  await phone.open();
  await (
    await drag(page, TINY)
  )();
  await expect(phone.status).toHaveText(TINY_STARTS);
  await (
    await drag(page, await makeCollection(info))
  )();
  await expectCollection(phone);
  await expect(phone.status).toContainText('Paused');
  const { violations } = await new AxeBuilder({ page }).include('dialog').analyze();
  expect(violations).toEqual([]);
  await page.keyboard.press('Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(phone.status).toContainText(/Tiny \d/);
});

test('a bad file is named, and hostile words stay text', async ({ phone, page }) => {
  const markup = '<img src=x onerror=alert(1)>';
  await phone.open();
  await inputOf(page).setInputFiles(fileOf(`${markup}.jar`, Buffer.from('no zip')));
  await expect(dialogOf(page, 'Not added')).toHaveAccessibleDescription(
    `${markup}.jar: This file is not a JAR.`,
  );
  await expect(page.locator('img[src=x]')).toHaveCount(0);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('adding is cancelled, and files that come meanwhile queue', async ({ phone, page }) => {
  await phone.open();
  await inputOf(page).setInputFiles(fileOf('many.zip', zipOfBuilds(3000)));
  await expect(dialogOf(page, 'Adding games').getByRole('progressbar')).toBeVisible();
  await page.keyboard.press('Escape');
  await expect(dialogOf(page, /^Cancelled, with \d+ games? added/)).toBeVisible();
  await page.keyboard.press('Enter');

  await page.evaluate(() => {
    const input = document.querySelector<HTMLInputElement>('input[data-add-games]');
    if (!input) throw new Error('The page has no input.');
    for (const name of ['first.jar', 'second.jar']) {
      const chosen = new DataTransfer();
      chosen.items.add(new File(['no zip'], name));
      input.files = chosen.files;
      input.dispatchEvent(new Event('change'));
    }
  });
  await expect(dialogOf(page, 'Not added')).toContainText(/first\.jar.*second\.jar/);
});

test('the summary lies over Preferences, and leaves it open', async ({ phone, page }) => {
  await phone.open();
  await phone.tool('Preferences').click();
  await expect(dialogOf(page, 'Preferences')).toBeVisible();
  for (const [count, close] of [
    [2, () => page.keyboard.press('Escape')],
    [4, () => page.getByRole('button', { name: 'Done' }).click()],
  ] as const) {
    await inputOf(page).setInputFiles(fileOf('some.zip', zipOfBuilds(count)));
    await expect(dialogOf(page, '2 games added')).toBeVisible();
    await close();
    await expect(dialogOf(page, '2 games added')).toBeHidden();
    await expect(dialogOf(page, 'Preferences')).toBeVisible();
  }
});

test('the command hands a JAR to a server that is running, once', async ({ page, baseURL }) => {
  const args = [
    'dist/cli/candybar.js',
    TINY,
    '--web',
    '--no-open',
    '--port',
    new URL(baseURL ?? '').port,
  ];
  const { stdout } = await promisify(execFile)(process.execPath, args);
  const address = /http\S+\?add=\S+/.exec(stdout)?.[0] ?? stdout;
  await page.goto(address);
  await expect(page.getByRole('status')).toHaveText(TINY_STARTS);
  expect(page.url()).not.toContain('add=');
  await page.goto(address);
  await expect(dialogOf(page, 'Not added')).toContainText('only once');
});

test('the phone’s own list adds the sample, and asks for files', async ({ phone, page }) => {
  await phone.open();
  await phone.showGames();
  await phone.press('ArrowUp', 'Add games');
  await phone.press('Enter', 'Choose files');
  const chooser = page.waitForEvent('filechooser');
  await page.keyboard.press('Enter');
  await chooser;
  await phone.press('ArrowDown', 'Sample game');
  await page.keyboard.press('Enter');
  await expect(phone.status).not.toContainText('Sample game');
  await phone.press('End', 'Paused');
  await (await chooser).setFiles(TINY);
  await expect(phone.status).toHaveText(TINY_STARTS);
});

test('desktop: the menu adds a folder, by addresses that work once', async ({ desktop }, info) => {
  const phone = await Player.at(desktop);
  const offered: string[] = [];
  phone.page.on('request', (request) => {
    if (request.url().includes('/offered/')) offered.push(request.url());
  });
  await answerOpenDialogs(phone.app, await makeCollection(info));
  await phone.app.clickMenu('add-folder');
  await expectCollection(phone);
  expect(await shownBySystem(phone.app)).toEqual(['Add a Folder of Games']);
  expect(offered).toHaveLength(5);
  expect(
    await phone.page.evaluate(async (url) => (await fetch(url)).status, offered[0] ?? ''),
  ).toBe(404);
});

test('desktop: the floating phone takes a drop, and its menu adds games', async ({ desktop }) => {
  const running = await desktop.launch();
  const page = await running.withNewPhoneWindow(() => running.clickMenu('view-floating'));
  await watchPopupMenus(running);
  await page.getByRole('button', { name: 'Menu' }).click();
  await expect.poll(() => shownBySystem(running)).toEqual([expect.stringContaining('Add Games…')]);
  await (
    await drag(page, TINY)
  )();
  await expect(page.getByRole('status')).toHaveText(TINY_STARTS);
});

test('desktop: files open at launch, from a second launch and from macOS', async ({
  desktop,
}, info) => {
  const running = await desktop.launch(TINY);
  const { page } = running;
  await expect(page.getByRole('status')).toHaveText(TINY_STARTS);

  const jad = info.outputPath('other name.jad');
  await writeFile(jad, 'MIDlet-Jar-URL: http://example.org/DIARY.JAR');
  await cp(jarFile('Diary'), info.outputPath('diary.jar'));
  expect(await desktop.launchAgain(jad)).toBe(0);
  await expect(page.getByRole('status')).toContainText('Start 1');

  await running.inMain(
    ({ app }, file) => void app.emit('open-file', { preventDefault() {} }, file),
    info.outputPath('gone.jar'),
  );
  await expect(dialogOf(page, 'Not added')).toContainText('gone.jar This cannot be read.');
});
