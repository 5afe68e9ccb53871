import type { Host } from '../../common/host';
import { QUIT_REQUEST } from '../../common/quit-request';
import { Player } from './desktop/player';
import { watchPopupMenus } from './desktop/system';
import { expect, test, type DesktopApp } from './fixture';

declare const candybarHost: Host;

function isTicked(app: DesktopApp, itemId: string): Promise<boolean | undefined> {
  return app.inMain(
    ({ Menu }, id) => Menu.getApplicationMenu()?.getMenuItemById(id)?.checked,
    itemId,
  );
}

test('the window is snug round the phone', async ({ desktop }) => {
  const { handset } = await Player.at(desktop);
  const gaps = await handset.evaluate((phone) => {
    const { left, top, right, bottom } = phone.getBoundingClientRect();
    return [left, top, innerWidth - right, innerHeight - bottom];
  });
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(0);
  expect(Math.max(...gaps)).toBeLessThan(64);
});

test('a second start brings the first window back, and ends', async ({ app, desktop }) => {
  const isMinimized = () =>
    app.inMain(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows().map((window) => window.isMinimized()),
    );
  await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0]?.minimize());
  await expect.poll(isMinimized).toEqual([true]);

  expect(await desktop.launchAgain()).toBe(0);
  await expect.poll(isMinimized).toEqual([false]);
});

test('the menu swaps the handset, and the run carries on', async ({ desktop }) => {
  const player = await Player.at(desktop);
  await player.startMaze();
  for (const [item, handset] of [
    ['handset-ingot', 'ingot'],
    ['handset-mono', 'mono'],
    ['previous-handset', 'ruby'],
    ['next-handset', 'mono'],
  ] as const) {
    await player.app.clickMenu(item);
    await expect(player.handset).toHaveAttribute('data-handset', handset);
    expect(await isTicked(player.app, `handset-${handset}`)).toBe(true);
  }
  await player.step();
});

test('the menu follows a swap that the page makes', async ({ desktop }) => {
  const { app, page } = await Player.at(desktop);
  await page.keyboard.press('ControlOrMeta+ArrowLeft');
  await expect.poll(() => isTicked(app, 'handset-opal')).toBe(true);
  expect(await isTicked(app, 'handset-ruby')).toBe(false);
});

const WAYS_TO_TURN_AWAY: Record<string, (app: DesktopApp) => Promise<unknown>> = {
  'losing the focus': (app) => app.emitOnWindow('blur'),
  minimising: (app) => app.emitOnWindow('minimize'),
  hiding: (app) => app.emitOnWindow('hide'),
  'the computer’s sleep': (app) => app.inMain(({ powerMonitor }) => powerMonitor.emit('suspend')),
  'the window’s system menu': (app) => app.emitOnWindow('system-context-menu'),
  'a menu of the menu bar': async (app) => {
    // A change of settings makes the bar anew.
    await app.clickMenu('muted');
    await app.inMain(({ Menu }) =>
      Menu.getApplicationMenu()?.items.at(-1)?.submenu?.emit('menu-will-show'),
    );
  },
  'the popup menu': async (app) => {
    await watchPopupMenus(app);
    await app.page.evaluate(() => candybarHost.desktop?.showMenu());
  },
};

for (const [way, turnAway] of Object.entries(WAYS_TO_TURN_AWAY)) {
  test(`${way} releases the keys and pauses the run`, async ({ desktop }) => {
    const player = await Player.at(desktop);
    await player.startMaze();
    await player.page.keyboard.down('ArrowUp');
    expect(await player.keysDown()).toEqual(['up']);

    await turnAway(player.app);
    await expect(player.status).toContainText('Paused');
    expect(await player.keysDown()).toEqual([]);
  });
}

test('the command’s request to quit saves the run first', async ({ desktop }) => {
  const player = await Player.at(desktop);
  await player.startMaze();
  const room = await player.step();
  await player.app.inMain(
    (_electron, request) => void setTimeout(() => process.emit('message', request, undefined)),
    QUIT_REQUEST,
  );
  expect(await player.app.exited()).toBe(0);
  await (await Player.at(desktop)).expectPausedIn(room);
});

test('an error in the page reaches the log', async ({ desktop }) => {
  const { page } = await Player.at(desktop);
  await page.evaluate(() => reportError(new Error('a fault of the test’s making')));
  await expect.poll(() => desktop.readLog()).toContain('a fault of the test’s making');
});
