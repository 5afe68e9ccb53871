// The server of the built `candybar --web`.
import { execFile } from 'node:child_process';
import { once } from 'node:events';
import { readFile } from 'node:fs/promises';
import { createServer, type RequestListener } from 'node:http';
import { promisify } from 'node:util';
import { SECURITY_HEADERS } from '../../common/csp';
import { expect, test } from './fixture';
import { PhonePage } from './phone-page';

function serveOn(port: string) {
  const args = ['dist/cli/candybar.js', '--web', '--no-open', '--port', port];
  return promisify(execFile)(process.execPath, args, { env: {} });
}

test('serves the page under the policy, and nothing beside it', async ({ request }) => {
  expect((await request.get('/')).headers()).toMatchObject({
    'content-security-policy': SECURITY_HEADERS['Content-Security-Policy'],
    'cache-control': 'no-store',
  });
  for (const [path, status] of [
    ['/..%2Fmain%2Findex.js', 403],
    ['/absent.js', 404],
    ['/%E0%A4%A', 400],
    ['/%00', 400],
  ] as const) {
    expect((await request.get(path)).status(), path).toBe(status);
  }
});

test('gives the bytes that a range asks for, and outlives a bad one', async ({ request }) => {
  const whole = await readFile('dist/web/index.html');
  const get = (range: string) => request.get('/', { headers: { range } });
  for (const range of ['bytes=5-2', `bytes=${whole.length}-`])
    expect((await get(range)).status(), range).toBe(416);

  for (const [range, status, bytes] of [
    ['bytes=0-0', 206, whole.subarray(0, 1)],
    ['bytes=2-5', 206, whole.subarray(2, 6)],
    ['bytes=-5', 206, whole.subarray(-5)],
    ['bytes=9-99999999', 206, whole.subarray(9)],
    ['bytes=0-1,8-9', 200, whole],
    ['lines=1-2', 200, whole],
  ] as const) {
    const response = await get(range);
    expect([response.status(), await response.body()], range).toEqual([status, bytes]);
  }
});

test('refuses other hosts and other methods', async ({ request }) => {
  for (const host of ['example.org', '127.0.0.1.example.org', 'example.org@127.0.0.1', '['])
    expect((await request.get('/', { headers: { host } })).status(), host).toBe(403);

  for (const method of ['POST', 'PUT', 'DELETE', 'OPTIONS']) {
    const response = await request.fetch('/', { method });
    expect([response.status(), response.headers().allow]).toEqual([405, 'GET, HEAD']);
  }
  expect((await request.head('/')).status()).toBe(200);
});

test('sends localhost to 127.0.0.1, unless asked to stay for the saves there', async ({
  page,
  webServer,
}) => {
  const localhost = webServer.url.replace('127.0.0.1', 'localhost');
  const phone = new PhonePage(page);
  await phone.open(`${localhost}?stay&game=maze&seed=7`);
  await expect(phone.status).toContainText('Row 1, column 1');
  const room = await phone.step();
  await page.keyboard.press('KeyQ');
  await expect(phone.status).toContainText('Paused');

  const other = await page.context().newPage();
  const response = await other.goto(`${localhost}?game=maze&seed=7`);
  expect(response?.url()).toBe(`${webServer.url}?game=maze&seed=7`);

  await page.reload();
  await expect(phone.status).toContainText('Paused');
  expect(await phone.room()).toBe(room);
  expect(new URL(page.url()).hostname).toBe('localhost');
});

test('points to the Candybar that already has the port', async ({ webServer }) => {
  expect(await serveOn(new URL(webServer.url).port)).toEqual({
    stdout: `Candybar is already running at ${webServer.url}\n`,
    stderr: '',
  });
});

const OTHER_PROGRAMS: Record<string, RequestListener> = {
  'another site': (_request, response) => response.end('<title>Not a phone</title>'),
  'a program that never answers': () => undefined,
};

for (const [program, listener] of Object.entries(OTHER_PROGRAMS)) {
  test(`fails in one line when ${program} has the port`, async () => {
    const server = createServer(listener).listen(0, '127.0.0.1');
    await once(server, 'listening');
    const address = server.address();
    const port = typeof address === 'object' ? address?.port : undefined;
    await expect(serveOn(String(port)).finally(() => server.close())).rejects.toMatchObject({
      code: 1,
      stdout: '',
      stderr: expect.stringMatching(/^candybar: Port \d+ is in use by another program.*saves\.\n$/),
    });
  });
}
