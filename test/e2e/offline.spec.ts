// The web build in a folder of a static host, which sends no headers of ours.
import { once } from 'node:events';
import { appendFile, cp } from 'node:fs/promises';
import { createServer } from 'node:http';
import path from 'node:path';
import send from 'send';
import { WORKER_POLICY } from '../../common/csp';
import { jarFile } from '../java/altered-jars';
import { expect, test as base } from './phone-page';

const test = base.extend<{ host: { url: string; folder: string; stop(): void } }>({
  // oxlint-disable-next-line no-empty-pattern -- Playwright reads a fixture's needs from this pattern.
  host: async ({}, provide, info) => {
    const root = info.outputPath('site');
    const folder = path.join(root, 'phone');
    await cp('dist/web', folder, { recursive: true });
    const server = createServer((request, response) =>
      send(request, request.url.split('?')[0], { root }).pipe(response),
    );
    await once(server.listen(0, '127.0.0.1'), 'listening');
    const stop = () => server.close().closeAllConnections();
    await provide({ url: `http://127.0.0.1:${server.address().port}/phone/`, folder, stop });
    stop();
  },
});

test.use({ serviceWorkers: 'allow' });

const untilKept = (page) => page.waitForFunction(() => navigator.serviceWorker.controller !== null);

test('after one visit it can be installed, and all of it works with no network', async ({
  phone,
  page,
  host,
}) => {
  await phone.open(host.url);
  await untilKept(page);
  const devtools = await page.context().newCDPSession(page);
  const { installabilityErrors } = await devtools.send('Page.getInstallabilityErrors');
  expect(installabilityErrors.filter(({ errorId }) => errorId !== 'in-incognito')).toEqual([]);
  host.stop();

  await phone.open(`${host.url}?game=snake&seed=1&skin=taco`);
  await expect(page.getByAltText('The Taco handset')).toHaveJSProperty('complete', true);
  await page.locator('input[data-add-games]').setInputFiles(jarFile('Jukebox'));
  await expect(phone.status).toHaveText('Jukebox');
  const bank = page.waitForResponse(/\.sf2$/);
  await page.keyboard.press('Digit1');
  expect((await bank).ok()).toBe(true);

  const engine = page.workers().find((worker) => worker.url().includes('/worker-'));
  const policy = await page.evaluate(
    async (url) => (await fetch(url)).headers.get('Content-Security-Policy'),
    engine.url(),
  );
  expect(policy).toBe(WORKER_POLICY);
  await expect(engine.evaluate(() => fetch(location.href).then(({ ok }) => ok))).rejects.toThrow(
    'Failed to fetch',
  );
});

test('an update waits for the idle screen, and loses nothing', async ({ phone, page, host }) => {
  await phone.open(`${host.url}?game=maze&seed=7`);
  await untilKept(page);
  await appendFile(path.join(host.folder, 'service-worker.js'), '\n// Newer.');
  await page.evaluate(() => {
    document.body.dataset.release = 'older';
    dispatchEvent(new Event('visibilitychange'));
  });
  const isWaiting = () =>
    page.evaluate(async () => (await navigator.serviceWorker.ready).waiting !== null);
  await expect.poll(isWaiting).toBe(true);
  await page.waitForTimeout(4000);
  const room = await phone.step();
  await expect(page.locator('[data-release]')).toHaveCount(1);

  await phone.press('End', 'Fire opens the menu');
  await expect(page.locator('[data-release]')).toHaveCount(0);
  expect(await isWaiting()).toBe(false);
  await expect(phone.status).toContainText('Fire opens the menu');
  await phone.press('KeyE', 'Maze');
  for (let press = 0; press < 3; press++) await page.keyboard.press('Enter', { delay: 100 });
  await expect.poll(() => phone.room()).toBe(room);
});

test('the desktop app has no service worker', async ({ app }) => {
  await app.page.waitForTimeout(2500);
  expect(await app.page.evaluate(() => navigator.serviceWorker?.getRegistrations())).toHaveLength(
    0,
  );
});
