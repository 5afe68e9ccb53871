import { expect, MAZE_RUN, test } from './phone-page';

test.beforeEach(({ phone }) => phone.open(MAZE_RUN));

test('new bindings work at once, and the old ones are gone', async ({ phone, page }) => {
  await phone.changeSettings({ keyBindings: { KeyJ: 'star', KeyZ: null }, numpadByLabel: true });
  for (const code of ['KeyJ', 'KeyZ', 'Numpad7']) await page.keyboard.press(code);
  expect(await phone.keysSent()).toEqual(['+star', '-star', '+7', '-7']);
});

test('a bound Ctrl is a phone key, and makes no shortcut', async ({ phone, page }) => {
  await phone.changeSettings({ keyBindings: { ControlLeft: 'fire' } });
  await page.keyboard.press('ControlLeft+ArrowRight');
  expect(await phone.keysSent()).toEqual(['+fire', '+right', '-right', '-fire']);
  await expect(phone.handset).toHaveAttribute('data-handset', 'ruby');
  await page.keyboard.press('ControlRight+ArrowRight');
  await expect(phone.handset).toHaveAttribute('data-handset', 'mono');
});

test('with Tab bound, Shift+Tab still moves the focus', async ({ phone, page }) => {
  await phone.changeSettings({ keyBindings: { Tab: 'star' } });
  await phone.key('softLeft').focus();
  for (const code of ['Tab', 'Shift+Tab']) await page.keyboard.press(code);
  expect(await phone.keysSent()).toEqual(['+star', '-star']);
  await expect(phone.tool('Preferences')).toBeFocused();
});

test('? shows the bindings as on the layout, and Esc only puts them away', async ({
  phone,
  page,
}) => {
  await page.addInitScript(() => {
    const keyboard = { getLayoutMap: () => Promise.resolve(new Map([['KeyW', 'z']])) };
    Object.defineProperty(navigator, 'keyboard', { value: keyboard });
  });
  await phone.open();
  await phone.changeSettings({ keyBindings: { KeyJ: 'call', Delete: null } });
  await page.keyboard.press('Shift+?');
  const bindings = page.getByRole('list', { name: 'Keyboard keys' }).getByRole('listitem');
  await expect(bindings).toContainText(['Up: ↑ Z', 'Call: J R', /^End call: P End $/]);

  await page.keyboard.press('Escape');
  await expect(bindings).toHaveCount(0);
  expect(await phone.keysSent()).toEqual([]);
});
