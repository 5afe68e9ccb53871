import { once } from 'node:events';
import { readdir } from 'node:fs/promises';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { CONTENT_SECURITY_POLICY } from '../../common/csp';
import type { Host } from '../../common/host';
import { NOTICES, REQUESTS } from '../../common/ipc';
import { APP_FOLDER, expect, test as base } from './fixture';

declare const candybarHost: Host;

/** A server of the test's own that stands for the outside world, and notes who called. */
const test = base.extend<{ outside: { url: string; visits: string[] } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  outside: async ({}, provide) => {
    const visits: string[] = [];
    const server = createServer((request, response) => {
      visits.push(request.url ?? '');
      response.end('outside');
    });
    await once(server.listen(0, '127.0.0.1'), 'listening');
    // oxlint-disable-next-line typescript/no-unsafe-type-assertion -- A TCP server's address is one.
    const { port } = server.address() as AddressInfo;
    await provide({ url: `http://127.0.0.1:${port}/`, visits });
    server.close();
  },
});

function runsInlineScript(page: Page): Promise<boolean> {
  return page.evaluate(() => {
    const script = document.createElement('script');
    script.textContent = 'document.body.dataset.ran = "yes"';
    document.body.append(script);
    return 'ran' in document.body.dataset;
  });
}

test('the page has its host and nothing of Node', async ({ app }) => {
  const found = await app.page.evaluate(() => ({
    host: Object.entries(candybarHost)
      .flatMap(([name, member]) => (typeof member === 'object' ? Object.keys(member) : name))
      .toSorted(),
    node: ['require', 'process', 'Buffer', 'ipcRenderer'].filter((name) => name in globalThis),
  }));
  expect(found).toEqual({
    host: [...NOTICES, ...REQUESTS, 'subscribe'].toSorted(),
    node: [],
  });
});

test('app:// sends the policy, and inline script does not run', async ({ app }) => {
  const header = await app.page.evaluate(async () =>
    (await fetch('/')).headers.get('Content-Security-Policy'),
  );
  expect(header).toBe(CONTENT_SECURITY_POLICY);
  expect(await runsInlineScript(app.page)).toBe(false);
});

test('the page carries the policy by itself, for a static site', async ({ page }) => {
  await page.route('/', (route) => route.fulfill({ path: 'dist/web/index.html' }));
  await page.goto('/');
  expect(await runsInlineScript(page)).toBe(false);
});

test('app:// serves nothing outside the page’s folder', async ({ app }) => {
  const status = await app.page.evaluate(async () => (await fetch('/..%2Fmain%2Findex.js')).status);
  expect(status).toBe(404);
});

test('the page cannot navigate or open a window', async ({ app, desktop, outside }) => {
  const home = app.page.url();
  await app.page.evaluate((url) => {
    window.open(url);
    location.href = url;
  }, outside.url);

  await expect.poll(() => desktop.readLog()).toContain('Refused to open a window');
  await expect.poll(() => desktop.readLog()).toContain('Refused to navigate');
  expect(app.page.url()).toBe(home);
  expect(await app.inMain(({ BrowserWindow }) => BrowserWindow.getAllWindows().length)).toBe(1);
  expect(outside.visits).toEqual([]);
});

test('neither the page nor a window of main’s reaches the network', async ({ app, outside }) => {
  const fromPage = app.page.evaluate((url) => fetch(url, { mode: 'no-cors' }), outside.url);
  await expect(fromPage).rejects.toThrow('Failed to fetch');
  const fromMain = app.inMain(
    ({ BrowserWindow }, url) => new BrowserWindow({ show: false }).loadURL(url),
    outside.url,
  );
  await expect(fromMain).rejects.toThrow('ERR_BLOCKED_BY_CLIENT');
  expect(outside.visits).toEqual([]);
});

test('permissions are denied', async ({ app }) => {
  const states = await app.page.evaluate(async () => [
    (await navigator.permissions.query({ name: 'geolocation' })).state,
    await Notification.requestPermission(),
  ]);
  expect(states).toEqual(['denied', 'denied']);
});

test('a message that does not fit its schema is refused', async ({ app, desktop }) => {
  const { settings } = await app.page.evaluate(() => candybarHost.load());
  await app.page.evaluate(() => {
    const write = { text: '{}', damaged: [], when: 'now' as const };
    candybarHost.changeSettings({ volume: 99 });
    candybarHost.saveGame({ ...write, name: '../escaped' });
    candybarHost.saveGame({ ...write, name: 'settings' });
    void candybarHost.offerFile('../escaped.json', new Uint8Array(1)).catch(() => undefined);
    void candybarHost.offerFile('program.exe', new Uint8Array(1)).catch(() => undefined);
  });

  await expect
    .poll(async () => (await desktop.readLog()).match(/Refused candybar:/g))
    .toHaveLength(5);
  expect(await app.page.evaluate(() => candybarHost.load())).toMatchObject({ settings });
  expect(await app.quit()).toBe(0);
  expect(await readdir(desktop.userData)).not.toContain('escaped.json');
});

test('a message from any other window is refused', async ({ app, desktop }) => {
  const stranger = await app.windowOpenedBy(() =>
    app.inMain(
      ({ BrowserWindow }, preload) =>
        new BrowserWindow({ show: false, webPreferences: { preload } }).loadURL('app://candybar/'),
      path.join(APP_FOLDER, 'dist/preload/index.cjs'),
    ),
  );

  await expect(stranger.evaluate(() => candybarHost.load())).rejects.toThrow('may not do that');
  await stranger.evaluate(() => candybarHost.changeSettings({ handset: 'mono' }));
  await expect
    .poll(() => desktop.readLog())
    .toContain('changeSettings: This window may not do that');
  const { settings } = await app.page.evaluate(() => candybarHost.load());
  expect(settings.handset).toBe('ruby');
});

test('the Preferences window cannot write a game’s save', async ({ app, desktop }) => {
  const preferences = await app.openPreferences();
  await preferences.evaluate(() =>
    candybarHost.saveGame({ name: 'maze', text: '{}', damaged: [], when: 'now' }),
  );
  await expect.poll(() => desktop.readLog()).toContain('saveGame: This window may not do that');
  expect((await app.page.evaluate(() => candybarHost.load())).games).toEqual({});
});
