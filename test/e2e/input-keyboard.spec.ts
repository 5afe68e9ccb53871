import type { Page } from '@playwright/test';
import { expect, MAZE_RUN, PhonePage, test } from './phone-page';

/** The design's table, as keyboard codes by phone key. */
const DEFAULT_KEYS = {
  up: 'ArrowUp KeyW',
  down: 'ArrowDown KeyS',
  left: 'ArrowLeft KeyA',
  right: 'ArrowRight KeyD',
  fire: 'Enter Space NumpadEnter',
  softLeft: 'KeyQ F1',
  softRight: 'KeyE F2 Escape Backspace',
  call: 'KeyR',
  end: 'End Delete',
  star: 'KeyZ NumpadMultiply',
  hash: 'KeyC NumpadDivide',
  0: 'Digit0 Numpad0 KeyX',
  ...Object.fromEntries(
    [7, 8, 9, 4, 5, 6, 1, 2, 3].map((pad, index) => [index + 1, `Digit${index + 1} Numpad${pad}`]),
  ),
};

/** Taps the key at the position `code`, on a keyboard where it types `key`. */
async function tapOnLayout(page: Page, code: string, key: string): Promise<void> {
  const devtools = await page.context().newCDPSession(page);
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyDown', code, key });
  await devtools.send('Input.dispatchKeyEvent', { type: 'keyUp', code, key });
}

test.beforeEach(({ phone }) => phone.open(MAZE_RUN));

test('every default key holds its phone key down', async ({ phone, page }) => {
  for (const [key, codes] of Object.entries(DEFAULT_KEYS)) {
    for (const code of codes.split(' ')) {
      await page.keyboard.down(code);
      expect(await phone.keysDown(), code).toEqual([key]);
      await page.keyboard.up(code);
    }
  }
  expect(await phone.keysDown()).toEqual([]);
});

test('auto-repeat is not a fresh press', async ({ phone, page }) => {
  for (let repeats = 0; repeats < 4; repeats++) await page.keyboard.down('KeyQ');
  await page.keyboard.up('KeyQ');
  expect(await phone.keysSent()).toEqual(['+softLeft', '-softLeft']);
  await expect(phone.status).toContainText('Paused');
});

for (const { layout, code, types, key } of [
  { layout: 'NumLock off', code: 'Numpad1', types: 'End', key: '7' },
  { layout: 'NumLock off', code: 'Numpad5', types: 'Clear', key: '5' },
  { layout: 'AZERTY', code: 'KeyW', types: 'z', key: 'up' },
  { layout: 'AZERTY', code: 'Digit2', types: 'é', key: '2' },
  { layout: 'Russian', code: 'KeyQ', types: 'й', key: 'softLeft' },
]) {
  test(`${layout}: ${code} is still ${key}`, async ({ phone, page }) => {
    await tapOnLayout(page, code, types);
    expect(await phone.keysSent()).toEqual([`+${key}`, `-${key}`]);
  });
}

for (const how of ['blur', 'hide'] as const) {
  test(`${how} releases every key and pauses, and the next press counts`, async ({
    phone,
    page,
  }) => {
    await phone.changeSettings({ leanIn: false });
    await page.keyboard.down('Digit1');
    await phone.key('hash').hover();
    await page.mouse.down();
    await phone.turnAway(how);
    expect(await phone.keysDown()).toEqual([]);
    await expect(phone.status).toContainText('Paused');

    // The page never saw that key come up.
    await phone.turnBack();
    await tapOnLayout(page, 'Digit1', '1');
    expect(await phone.keysSent()).toEqual(['+1', '+hash', '-1', '-hash', '+1', '-1']);
    await page.keyboard.press('KeyQ');
    await expect(phone.status).not.toContainText('Paused');
  });
}

test('a key that is still repeating after a blur stays up', async ({ phone, page }) => {
  await page.keyboard.down('Digit1');
  await phone.turnAway('blur');
  await page.keyboard.down('Digit1');
  expect(await phone.keysSent()).toEqual(['+1', '-1']);
});

test('minimising the desktop window releases every key', async ({ app }) => {
  const desktopPhone = new PhonePage(app.page);
  await expect(desktopPhone.key('1')).toBeVisible();
  await app.page.keyboard.down('Digit1');
  expect(await desktopPhone.keysDown()).toEqual(['1']);
  await app.emitOnWindow('minimize');
  await expect.poll(() => desktopPhone.keysDown()).toEqual([]);
});

test('with Left and A both held, letting go of one leaves left held', async ({ phone, page }) => {
  await page.keyboard.down('ArrowLeft');
  await page.keyboard.down('KeyA');
  await page.keyboard.up('ArrowLeft');
  expect(await phone.keysDown()).toEqual(['left']);
  await page.keyboard.up('KeyA');
  expect(await phone.keysSent()).toEqual(['+left', '-left']);
});

for (const modifier of ['Control', 'Meta', 'Alt']) {
  test(`a shortcut with ${modifier} presses no key and leaves none stuck`, async ({
    phone,
    page,
  }) => {
    await page.keyboard.press(`${modifier}+KeyC`);
    expect(await phone.keysSent()).toEqual([]);

    await page.keyboard.down('KeyC');
    await page.keyboard.down(modifier);
    await page.keyboard.up('KeyC');
    await page.keyboard.up(modifier);
    expect(await phone.keysSent()).toEqual(['+hash', '-hash']);
  });
}

test('Cmd releases held keys, whose keyup macOS would swallow', async ({ phone, page }) => {
  await page.keyboard.down('KeyC');
  await page.keyboard.press('Meta');
  expect(await phone.keysSent()).toEqual(['+hash', '-hash']);
});

test('a tap shorter than one tick counts', async ({ phone, page }) => {
  const start = await phone.room();
  await page.evaluate(
    (code) => {
      for (const type of ['keydown', 'keyup']) dispatchEvent(new KeyboardEvent(type, { code }));
    },
    await phone.openArrow(),
  );
  await expect(phone.status).not.toContainText(start);
});

for (const code of ['Enter', 'Space']) {
  test(`${code} on a focused button presses that key alone, once`, async ({ phone, page }) => {
    await page.getByRole('button', { name: 'Preferences' }).focus();
    await page.keyboard.press('Tab');
    await expect(phone.key('softLeft')).toBeFocused();
    await page.keyboard.down(code);
    await page.keyboard.down(code);
    expect(await phone.keysDown()).toEqual(['softLeft']);
    await page.keyboard.up(code);
    expect(await phone.keysSent()).toEqual(['+softLeft', '-softLeft']);
  });
}

test('moving the focus while Enter is held leaves nothing stuck', async ({ phone, page }) => {
  await phone.key('1').focus();
  await page.keyboard.down('Enter');
  await page.keyboard.press('Tab');
  await page.keyboard.up('Enter');
  expect(await phone.keysSent()).toEqual(['+1', '-1']);
});
