// The phone round the games: dialling, the clipboard, clicks on the LCD, rewind, replay and GIFs.
import { readFile } from 'node:fs/promises';
import { GifReader } from 'omggif';
import { Player } from './desktop/player';
import { answerSaveDialogs } from './desktop/system';
import { expect, test, type PhonePage } from './phone-page';

const NUMBER = /Number ([\d ]+)/;

/** Drops pieces until the well is full, and waits for the figures. Resolves to the run's number. */
async function loseAtBricks({ page, status }: PhonePage): Promise<string> {
  await page.keyboard.down('ArrowLeft');
  await page.waitForTimeout(600);
  await page.keyboard.up('ArrowLeft');
  await expect(async () => {
    await page.keyboard.press('Space');
    await expect(status).toContainText('Game over', { timeout: 100 });
  }).toPass({ intervals: [0] });
  // A result shows its final position first.
  await page.waitForTimeout(1600);
  return NUMBER.exec((await status.textContent()) ?? '')?.[1] ?? '';
}

test('the phone boots to an idle screen that knows the battery', async ({ phone, page }) => {
  await page.addInitScript(() => {
    const battery = { level: 0.37, charging: false, chargingTime: Infinity };
    navigator.getBattery = () => Promise.resolve(Object.assign(new EventTarget(), battery));
  });
  await phone.open();
  await expect(phone.status).toContainText('Battery 37%');
});

test('the numpad goes by its labels only while dialling', async ({ phone, page }) => {
  await phone.open();
  await page.keyboard.press('End');
  await expect(phone.status).toContainText('digits dial');
  for (const key of ['Numpad1', 'Numpad8']) await page.keyboard.press(key);
  await expect(phone.status).toContainText('Dialling 18.');
  for (const key of ['End', 'KeyE']) await page.keyboard.press(key);
  await expect(phone.status).toContainText('Games.');
  await page.keyboard.press('Numpad2');
  await expect(phone.status).toContainText('2 of');
});

test('clicks on the LCD lead from the idle screen into a game', async ({ phone, page }) => {
  await phone.open('/?skin=taco');
  await page.keyboard.press('End');
  await phone.clickLcd(0.1, 0.97);
  await expect(phone.status).toContainText('Menu.');
  await phone.clickLcd(0.25, 0.25);
  await phone.clickLcd(0.5, 0.18);
  await expect(phone.status).toContainText('Maze.');
  await phone.open('/?game=mine-duel&seed=1');
  await phone.clickLcd(0.09, 0.165);
  await expect(phone.status).toContainText(/row 1, column 1/i);
});

test('a number is copied from a result, pasted and dialled', async ({ phone, page }) => {
  await phone.open('/?game=bricks&seed=3');
  const number = await loseAtBricks(phone);
  for (const key of ['ControlOrMeta+c', 'End', 'ControlOrMeta+v']) await page.keyboard.press(key);
  await expect(phone.status).toContainText(`Dialling ${number}`);
  await page.keyboard.press('KeyR');
  await expect(phone.status).toContainText('Dialled run');
});

test('a lost game is rewound', async ({ phone, page }) => {
  await phone.open('/?game=bricks&seed=3');
  await loseAtBricks(phone);
  await page.keyboard.down('KeyR');
  await expect(phone.status).toContainText('Rewinding');
  await page.waitForTimeout(1000);
  await page.keyboard.up('KeyR');
  await expect(phone.status).toContainText(/^Bricks.*Practice run/);
});

test('a replay lights the keys that were pressed, and is saved as a GIF', async ({
  phone,
  page,
}) => {
  await phone.open('/?game=bricks&seed=3');
  await loseAtBricks(phone);
  await page.keyboard.press('Digit0');
  await page.waitForFunction(() => document.querySelector('[data-key="left"][data-down]'));
  const download = page.waitForEvent('download');
  await page.keyboard.press('KeyC');
  const gif = new GifReader(await readFile(await (await download).path()));
  expect([gif.width, gif.height]).toEqual([480, 640]);
  expect(gif.numFrames()).toBeGreaterThan(10);
  await expect(phone.status).toContainText('GIF saved');
  expect(await phone.keysDown()).toEqual([]);
});

test('the desktop app copies a number and saves a GIF', async ({ desktop }) => {
  const player = await Player.at(desktop);
  await player.startMaze();
  await player.winMaze();
  await player.page.waitForTimeout(1600);
  await player.press('KeyC', 'copied');
  await expect
    .poll(() => player.app.inMain(({ clipboard }) => clipboard.readText()))
    .toMatch(/^Maze on Candybar: 5×5 .+ Dial \d{4} \d{4} \d{3} \d{3}x5x\d+$/);
  const file = desktop.saves('replay.gif');
  await answerSaveDialogs(player.app, file);
  await player.press('Digit0', 'Replay');
  await player.press('KeyC', 'GIF saved');
  expect(new GifReader(await readFile(file)).width).toBe(480);
});
