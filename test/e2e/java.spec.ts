// Java games on the phone, in a browser and in the desktop app.
import { readFile } from 'node:fs/promises';
import { GifReader } from 'omggif';
import { alteredJar, jarFile, tinyIn3d } from '../java/altered-jars';
import { Player } from './desktop/player';
import { answerSaveDialogs } from './desktop/system';
import { expect, test as base, type PhonePage } from './phone-page';

interface Place {
  phone: PhonePage;
  /** Does what saves a file, and resolves to its path. */
  saved(act: () => Promise<void>): Promise<string>;
  /** Quits, or reloads, after half a second. */
  reopened(): Promise<PhonePage>;
}

const inBrowser = base.extend<{ place: Place }>({
  place: async ({ phone, page }, provide) => {
    await phone.open();
    await provide({
      phone,
      saved: async (act) => (await Promise.all([page.waitForEvent('download'), act()]))[0].path(),
      async reopened() {
        await page.waitForTimeout(500);
        await page.reload();
        return phone;
      },
    });
  },
});

const onDesktop = base.extend<{ place: Place }>({
  place: async ({ desktop }, provide) => {
    const phone = await Player.at(desktop);
    const file = desktop.saves('replay.gif');
    await answerSaveDialogs(phone.app, file);
    await provide({
      phone,
      saved: (act) => act().then(() => file),
      reopened: () => phone.app.quit().then(() => Player.at(desktop)),
    });
  },
});

const fileOf = (name: string, buffer: Buffer) => ({ name, buffer, mimeType: '' });

async function add(phone: PhonePage, file: string | ReturnType<typeof fileOf>, shown: string) {
  await phone.page.locator('input[type=file][data-add-games]').setInputFiles(file);
  await expect(phone.status).toContainText(shown);
}

/** From a task of its own, since what a debugger evaluates may always compile. */
function canCompile(): Promise<boolean> {
  return new Promise((resolve) =>
    setTimeout(() => {
      try {
        // oxlint-disable-next-line typescript/no-implied-eval -- This is what the policy decides.
        resolve(new Function('return true')());
      } catch {
        resolve(false);
      }
    }),
  );
}

for (const [host, test] of Object.entries({ browser: inBrowser, desktop: onDesktop })) {
  test(`${host}: a JAR is played, swapped, rewound, paused and filmed`, async ({ place }) => {
    const { phone } = place;
    const { page } = phone;
    await add(phone, jarFile('Tiny'), 'At');
    await expect(phone.status).toHaveText('At 10,10');
    await phone.press('ArrowRight', 'At 20,10');
    await page.waitForTimeout(700);
    await phone.press('Digit8', 'At 20,20');
    await page.keyboard.down('KeyR');
    await expect(phone.status).toContainText(/Rewinding. (At 10,10|Tiny)/);
    await page.keyboard.up('KeyR');
    await expect(phone.status).toHaveText('At 10,10');
    await page.keyboard.press('Control+ArrowRight');
    await expect(phone.handset).not.toHaveAttribute('data-handset', 'ruby');
    await page.waitForTimeout(700);
    await phone.press('ArrowDown', 'At 10,20');

    await phone.press('End', 'Paused: Tiny');
    for (const item of ['Save:', 'Load:', 'Replay:']) await phone.press('ArrowDown', item);
    await phone.press('Enter', /^Replay/);
    const file = await place.saved(() => phone.press('KeyC', 'GIF saved'));
    expect(new GifReader(await readFile(file)).numFrames()).toBeGreaterThan(5);
    await phone.press('End', 'Fire opens the menu');
    await expect(phone.handset).toHaveAttribute('data-handset', 'ruby');
    await phone.press('KeyE', 'Tiny: A game is waiting');
  });

  test(`${host}: a game reopens paused, with its slots`, async ({ place }) => {
    await add(place.phone, jarFile('Tiny'), 'At 10,10');
    await place.phone.press('ArrowRight', 'At 20,10');
    await place.phone.press('KeyK', 'Quick saved');
    await place.phone.press('ArrowDown', 'At 20,20');
    const phone = await place.reopened();
    await expect(phone.status).toContainText(/^Paused: Tiny/);
    await phone.press('Enter', 'At 20,20');
    await phone.press('KeyL', 'Loaded. At 20,10');
    await phone.press('KeyP', 'Paused');
    for (const item of ['Save:', 'Load:']) await phone.press('ArrowDown', item);
    await phone.press('Enter', 'Quick save: Today');
    await phone.press('ArrowRight', 'Undo load');
    await phone.press('Enter', 'At 20,20');
  });

  test(`${host}: hostile words stay text`, async ({ place: { phone } }) => {
    const markup = '<img src=x onerror=alert(1)>';
    await add(phone, fileOf('3d.jar', tinyIn3d()), 'Tiny needs 3D graphics');
    await add(
      phone,
      fileOf('a.jar', alteredJar('Tiny', 'Name: Tiny', `Name: ${markup}`)),
      'At 10,10',
    );
    await phone.press('Digit1', `${markup} hit a fault`);
    await expect(phone.status).toContainText('IllegalStateException: <b>one</b>');
    await expect(phone.page.locator('img[src=x], b:text("one")')).toHaveCount(0);
    await phone.press('Enter', 'At 10,10');
  });

  test(`${host}: an endless loop leaves the keys working`, async ({ place: { phone } }) => {
    await add(phone, jarFile('Hostile'), 'Hostile');
    await phone.page.keyboard.press('Digit0');
    await phone.page.waitForTimeout(1500);
    await phone.press('End', 'Paused');
    await phone.press('End', 'Fire opens the menu');
  });

  test(`${host}: the keyboard types into a text field`, async ({ place: { phone } }) => {
    const { page } = phone;
    await add(phone, jarFile('Diary'), 'Start 1');
    await phone.press('Digit1', 'Today');
    await expect(page.getByRole('textbox')).toBeFocused();
    await page.keyboard.type('Qwer 12?!');
    await page.keyboard.press('Backspace');
    const ime = await page.context().newCDPSession(page);
    await ime.send('Input.imeSetComposition', { text: 'ni', selectionStart: 2, selectionEnd: 2 });
    await ime.send('Input.insertText', { text: '你' });
    await page.evaluate(() => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text/plain', ' да');
      dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    });
    await expect(phone.status).toContainText('Qwer 12?你 да');
    await phone.press('End', 'Paused');
    await phone.press('KeyS', 'Save:');
  });
}

base(
  'the desktop’s worker may compile but not fetch, and its page may not',
  async ({ desktop }) => {
    await expectPolicies(await Player.at(desktop));
  },
);

base('a browser’s worker may compile but not fetch, and its page may not', async ({ page }) => {
  await page.goto('/');
  await expect(page.getByRole('status')).not.toBeEmpty();
  await expectPolicies({ page });
});

async function expectPolicies({ page }: Pick<PhonePage, 'page'>): Promise<void> {
  const [worker] = page.workers();
  expect(await page.evaluate(canCompile)).toBe(false);
  expect(await worker?.evaluate(canCompile)).toBe(true);
  await expect(worker?.evaluate(() => fetch(location.href))).rejects.toThrow('Failed to fetch');
}

inBrowser.describe(() => {
  inBrowser.use({ timezoneId: 'Asia/Kolkata' });

  inBrowser(
    'a MIDlet has the real date and zone, and every click',
    async ({ place: { phone } }) => {
      const before = Date.now();
      await add(phone, jarFile('Diary'), 'Zone 330.');
      const startMs = Number(/at (\d+)/.exec((await phone.status.textContent()) ?? '')?.[1]);
      expect(startMs).toBeGreaterThanOrEqual(before);
      expect(startMs).toBeLessThan(Date.now() + 1000);
      await phone.page.mouse.dblclick(...(await phone.pointOnLcd(0.5, 0.5)));
      await expect(phone.status).toContainText('Clicks 2.');
    },
  );
});

base('Java is fetched only for a JAR', async ({ phone, page }) => {
  const fetched: string[] = [];
  page.context().on('request', (request) => fetched.push(request.url()));
  await phone.open();
  await phone.showGames();
  expect(fetched.join()).not.toMatch(/java/);
  await add(phone, jarFile('Tiny'), 'At 10,10');
  expect(fetched.join()).toContain('java-games');
});

inBrowser('a game goes to another tab as it is', async ({ place: { phone } }) => {
  await add(phone, jarFile('Tiny'), 'At 10,10');
  await phone.press('ArrowRight', 'At 20,10');
  const other = await phone.page.context().newPage();
  await other.goto('/');
  await other.getByRole('button', { name: 'Play here' }).click();
  await expect(other.getByRole('status')).toContainText(/^Paused: Tiny/);
  await other.keyboard.press('Enter');
  await expect(other.getByRole('status')).toHaveText('At 20,10');
});
