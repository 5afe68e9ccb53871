import { mkdir, readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';
import type { Host, HostEvent } from '../../common/host';
import { Player } from './desktop/player';
import {
  answerMessageBoxes,
  answerSaveDialogs,
  copiedPicture,
  shownBySystem,
  watchFileManager,
  watchPopupMenus,
} from './desktop/system';
import { expect, test, type DesktopApp } from './fixture';

declare const candybarHost: Host;

const countWindows = (app: DesktopApp) =>
  app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length);

/** Resolves to a way to read the changes of settings that the page is told of from now on. */
async function listenTo(page: Page): Promise<() => Promise<HostEvent[]>> {
  const heard = await page.evaluateHandle(() => {
    const events: HostEvent[] = [];
    candybarHost.subscribe((event) => event.type === 'settings' && void events.push(event));
    return events;
  });
  return () => heard.jsonValue();
}

/** Resolves to what the page is answered, or to the message that it is rejected with. */
function offerFile({ page }: DesktopApp, name: string): Promise<boolean | string> {
  return page.evaluate(
    (fileName) =>
      candybarHost
        .offerFile(fileName, new TextEncoder().encode('contents'))
        .catch((error: Error) => error.message),
    name,
  );
}

test('there is one Preferences window, which outlives a view and not the phone', async ({
  app,
}) => {
  const preferences = await app.openPreferences();
  await app.page.evaluate(() => candybarHost.desktop?.openPreferences());
  await app.withNewPhoneWindow(() => app.clickMenu('view-floating'));
  expect(await countWindows(app)).toBe(2);

  await preferences.evaluate(() => void setTimeout(() => candybarHost.desktop?.closeWindow()));
  await expect.poll(() => countWindows(app)).toBe(1);
  await app.openPreferences();
  await app.page.evaluate(() => void setTimeout(() => candybarHost.desktop?.closeWindow()));
  expect(await app.exited()).toBe(0);
});

test('a change of settings reaches every page but the one that made it', async ({ desktop }) => {
  const { app, page } = await Player.at(desktop);
  const preferences = await app.openPreferences();
  const [phoneHeard, preferencesHeard] = [await listenTo(page), await listenTo(preferences)];
  const changes = (...volumes: number[]) =>
    volumes.map((volume) => ({ type: 'settings', change: { volume } }));

  await preferences.evaluate(() => candybarHost.changeSettings({ volume: 1 }));
  await expect.poll(phoneHeard).toEqual(changes(1));
  await page.evaluate(() => candybarHost.changeSettings({ volume: 3 }));
  await expect.poll(preferencesHeard).toEqual(changes(3));
  await app.clickMenu('volume-5');
  await expect.poll(phoneHeard).toEqual(changes(1, 5));
  await expect.poll(preferencesHeard).toEqual(changes(3, 5));
});

test('a file is saved where the player says, and the next starts there', async ({
  app,
  desktop,
}) => {
  const folder = path.join(desktop.userData, 'pictures');
  await mkdir(folder);
  await answerSaveDialogs(app, path.join(folder, 'mine.png'));
  expect(await offerFile(app, 'first.png')).toBe(true);
  expect(await readFile(path.join(folder, 'mine.png'), 'utf8')).toBe('contents');
  await app.quit();

  const again = await desktop.launch();
  await answerSaveDialogs(again, null);
  expect(await offerFile(again, 'second.png')).toBe(false);
  expect(await shownBySystem(again)).toEqual([path.join(folder, 'second.png')]);
});

test('a file that cannot be saved is explained in plain words', async ({ app, desktop }) => {
  await answerSaveDialogs(app, path.join(desktop.userData, 'unplugged', 'mine.png'));
  expect(await offerFile(app, 'first.png')).toBe('Could not save mine.png. That folder is gone.');
});

test('a picture reaches the clipboard', async ({ app }) => {
  const picture = await app.page.screenshot({ clip: { x: 0, y: 0, width: 31, height: 17 } });
  await app.page.evaluate((bytes) => candybarHost.copyPicture(new Uint8Array(bytes)), [...picture]);
  // A real clipboard encodes it afresh, so only the size in the PNG's header is compared.
  const copied = await copiedPicture(app);
  expect(copied.subarray(16, 24)).toEqual(picture.subarray(16, 24));
});

test('a folder is shown, or else named', async ({ app, desktop }) => {
  await watchFileManager(app);
  await app.page.evaluate(() => candybarHost.desktop?.showFolder('saves'));
  await expect.poll(() => shownBySystem(app)).toEqual([desktop.saves()]);

  await watchFileManager(app, 'There is no file manager.');
  await answerMessageBoxes(app, 0);
  await app.page.evaluate(() => candybarHost.desktop?.showFolder('skins'));
  const skins = path.join(desktop.userData, 'skins');
  await expect.poll(() => shownBySystem(app)).toContain(`Could not open ${skins}`);
});

test('the floating phone’s menu pops up for its button and for a right click', async ({ app }) => {
  await watchPopupMenus(app);
  const page = await app.withNewPhoneWindow(() => app.clickMenu('view-floating'));
  await page.evaluate(() => candybarHost.desktop?.showMenu());
  await app.emitOnWindow('system-context-menu');
  const menu: unknown = expect.stringContaining('Keep on Top');
  await expect.poll(() => shownBySystem(app)).toEqual([menu, menu]);
});
