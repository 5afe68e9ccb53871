// The ways in which real hands lose a game: a double click, a reload, a link, a menu.
import { expect, test } from './phone-page';

test('an address asks before it replaces a run, and Enter keeps it', async ({ phone, page }) => {
  await phone.open('/?game=klotski');
  await page.keyboard.press('KeyC');
  await phone.press('KeyC', 'Practice run');
  await expect(async () => phone.press('KeyC', 'Moves 1')).toPass();
  await phone.press('End', 'Fire opens');
  await phone.open('/?game=klotski');
  await expect(phone.status).toContainText('Give it up?');
  await phone.press('Enter', 'Paused');
  await phone.press('Enter', 'Moves 1');
});

test('a double click on Continue plays no move', async ({ phone, page }) => {
  await phone.open('/?game=mine-duel&seed=1');
  const before = await phone.status.textContent();
  await phone.press('KeyE', 'Continue');
  await page.mouse.dblclick(...(await phone.pointOnLcd(0.5, 0.2)), { delay: 60 });
  await page.waitForTimeout(800);
  await expect(phone.status).toHaveText(before ?? '');
});

test("the mouse drags Klotski's pieces, and the wheel scrolls a list", async ({ phone, page }) => {
  await phone.open('/?game=klotski');
  const [, board = ''] = /Board (\S+)/.exec((await phone.status.textContent()) ?? '') ?? [];
  const square = board.replaceAll('/', '').search(/[^.]\.|$/);
  const centreOf = (at: number) =>
    phone.pointOnLcd(0.2 + 0.2 * (at % 4), 0.22 + 0.152 * Math.floor(at / 4));
  await page.mouse.move(...(await centreOf(square)));
  await page.mouse.down();
  await page.mouse.move(...(await centreOf(square + 1)), { steps: 5 });
  await expect(phone.status).toContainText('Moves 1');
  await page.mouse.up();

  await phone.showGames();
  await page.mouse.wheel(0, 120);
  await expect(phone.status).toContainText('2 of');
});

test("the browser's own menu pauses, and lets go of a key", async ({ phone, page }) => {
  await phone.open('/?game=snake');
  await page.keyboard.down('ArrowUp');
  await page.mouse.click(...(await phone.pointOnLcd(0.5, 0.5)), { button: 'right' });
  await expect(phone.status).toContainText('Paused');
  expect(await phone.keysDown()).toEqual([]);
});

test('Ctrl+, opens Preferences on a Russian layout', async ({ phone, page }) => {
  await phone.open();
  const devTools = await page.context().newCDPSession(page);
  const CTRL = 2;
  await devTools.send('Input.dispatchKeyEvent', {
    type: 'keyDown',
    key: 'б',
    code: 'Comma',
    modifiers: CTRL,
  });
  await expect(page.getByRole('dialog')).toBeVisible();
});
