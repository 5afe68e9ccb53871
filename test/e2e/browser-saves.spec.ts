import type { BrowserContext } from '@playwright/test';
import { expect, MAZE_RUN, PhonePage, test } from './phone-page';

test('a reload right after a move finds the run paused, with that move', async ({
  phone,
  page,
}) => {
  await phone.open(MAZE_RUN);
  expect(new URL(page.url()).search).toBe('');
  const room = await phone.step();
  await page.reload();
  await expect(phone.status).toContainText('Paused');
  expect(await phone.room()).toBe(room);
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a tab that is left for another page keeps its last move', async ({ phone, page }) => {
  await phone.open(MAZE_RUN);
  const room = await phone.step();
  await page.goto('about:blank');
  await phone.open();
  expect(await phone.room()).toBe(room);
});

test('a handset from the address is kept', async ({ phone, page }) => {
  await phone.open('/?skin=mono');
  await page.reload();
  await expect(phone.handset).toHaveAttribute('data-handset', 'mono');
});

test('an unknown handset in the address is named on the LCD', async ({ phone }) => {
  await phone.open('/?skin=brick');
  await expect(phone.status).toContainText('There is no handset "brick"');
  await expect(phone.handset).toHaveAttribute('data-handset', 'ruby');
});

const ELSEWHERE = 'The phone is in another tab';

async function waitingTab(context: BrowserContext): Promise<PhonePage> {
  const tab = new PhonePage(await context.newPage());
  await tab.page.goto('/');
  await expect(tab.page.getByRole('alert')).toContainText(ELSEWHERE);
  return tab;
}

test('a second tab has no phone until the first closes, and then saves', async ({
  phone,
  context,
}) => {
  await phone.open(MAZE_RUN);
  const second = await waitingTab(context);
  await expect(second.handset).toHaveCount(0);
  const room = await phone.step();
  await phone.page.goto('about:blank');

  expect(await second.room()).toBe(room);
  await expect(second.handset).toBeVisible();
  await second.press('KeyQ', /^(?!.*(Paused|ready))/);
  const nextRoom = await second.step();
  await second.page.reload();
  expect(await second.room()).toBe(nextRoom);
  await expect(second.page.getByRole('alert')).toHaveCount(0);
});

test('the tab that asks gets the phone with its last move, and can be asked in turn', async ({
  phone,
  context,
}) => {
  await phone.open(MAZE_RUN);
  const [second, third] = [await waitingTab(context), await waitingTab(context)];
  const room = await phone.step();
  await third.page.keyboard.press('Enter');
  expect(await third.room()).toBe(room);
  for (const { page } of [phone, second])
    await expect(page.getByRole('alert')).toContainText(ELSEWHERE);

  await phone.tool('Play here').click();
  expect(await phone.room()).toBe(room);
  await expect(third.page.getByRole('alert')).toContainText(ELSEWHERE);
});

test('a tab that cannot save keeps the phone', async ({ phone, context }) => {
  await phone.open(MAZE_RUN);
  await phone.page.evaluate(() => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
  });
  const room = await phone.step();
  const second = await waitingTab(context);
  await second.tool('Play here').click();
  await expect(second.page.getByRole('alert')).toContainText('That tab cannot save');
  expect(await phone.room()).toBe(room);
});

test('reads that fail at first cost nothing', async ({ phone, page }) => {
  await phone.open(MAZE_RUN);
  const room = await phone.step();
  await page.addInitScript(() => {
    const tried = new Set();
    // oxlint-disable-next-line typescript/unbound-method -- The proxy passes `this` on.
    IDBObjectStore.prototype.get = new Proxy(IDBObjectStore.prototype.get, {
      apply(get, files, [name]) {
        if (tried.has(name)) return Reflect.apply(get, files, [name]);
        tried.add(name);
        throw new DOMException('Not now.', 'UnknownError');
      },
    });
  });
  await page.reload();
  await expect(phone.status).toContainText('Paused');
  expect(await phone.room()).toBe(room);
});

test('lasting storage is asked for once, after a game is first saved', async ({ phone, page }) => {
  let requests = 0;
  await page.exposeFunction('notePersist', () => ++requests);
  await page.addInitScript(() => (navigator.storage.persist = () => window.notePersist()));
  await phone.open('/?skin=mono');
  await phone.showGames();
  expect(requests).toBe(0);

  await phone.open(MAZE_RUN);
  await phone.step();
  await phone.press('End', 'Fire opens the menu');
  await expect.poll(() => requests).toBe(1);
});

test('a browser that refuses storage still plays', async ({ phone, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException('Access is denied.', 'SecurityError');
    };
  });
  await phone.open(MAZE_RUN);
  await expect(page.getByRole('alert')).toContainText('does not allow this page to store');
  await phone.step();
});

test('full storage is shown until a write succeeds, and play goes on', async ({ phone, page }) => {
  await phone.open(MAZE_RUN);
  const freeSpace = await page.evaluateHandle(() => {
    const { prototype } = IDBObjectStore;
    const working = Object.getOwnPropertyDescriptors(prototype);
    prototype.put = () => {
      throw new DOMException('No room.', 'QuotaExceededError');
    };
    return () => void Object.defineProperty(prototype, 'put', working.put);
  });
  await phone.step();
  await expect(page.getByRole('alert')).toContainText("The browser's storage is full");
  await phone.step();

  await freeSpace.evaluate((free) => free());
  await expect(page.getByRole('alert')).toHaveCount(0);
});

test('a damaged save is set aside, and the player is told', async ({ phone, page }) => {
  await phone.open();
  const database = () =>
    page.evaluateHandle(
      () =>
        new Promise<IDBDatabase>((resolve) => {
          const request = indexedDB.open('candybar');
          request.addEventListener('success', () => resolve(request.result));
        }),
    );
  await (
    await database()
  ).evaluate((opened) => {
    const transaction = opened.transaction('files', 'readwrite');
    transaction.objectStore('files').put('{"version": 1, "hand', 'settings.json');
    return new Promise((resolve) => transaction.addEventListener('complete', resolve));
  });

  await page.reload();
  await expect(phone.status).toContainText('settings.json was damaged');
  const reopened = await database();
  const storedTexts = () =>
    reopened.evaluate((opened) => {
      const request = opened.transaction('files').objectStore('files').getAll();
      return new Promise((resolve) =>
        request.addEventListener('success', () => resolve(request.result)),
      );
    });
  await expect.poll(storedTexts).toEqual(['{"version": 1, "hand', expect.stringContaining('ruby')]);
});
