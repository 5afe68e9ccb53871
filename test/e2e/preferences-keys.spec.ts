import { expect, test, testInBothHosts } from './preferences-page';

testInBothHosts('Tab and Esc can be bound, and a clash is asked about', async (prefs) => {
  await prefs.open('Keys');
  await prefs.phoneKey('Call').click();
  await prefs.expectSaid('Press a key');
  await prefs.press('Tab');
  await prefs.expectSaid('Tab presses “Call”.');

  await prefs.phoneKey('Star').click();
  await prefs.press('Escape');
  await expect(prefs.question).toContainText('Esc presses “Right soft key”. Move it to “Star”?');
  await prefs.expectNoViolations();
  await prefs.answer('Move');
  await expect(prefs.phoneKey('Star')).toBeFocused();
  await prefs.expectSaid('Esc presses “Star”.');
  await prefs.button('Remove Z (keyboard)').click();

  await prefs.backToPhone();
  await prefs.expectToPress('Escape', 'star');
  await prefs.expectToPress('Tab', 'call');
  await prefs.expectToPress('KeyZ', null);
});

test('choosing a key does not move the picture from under the pointer', async ({ panel }) => {
  await panel.open('Keys');
  const topOfUp = async () => (await panel.phoneKey('Up').boundingBox()).y;
  const before = await topOfUp();
  for (const key of ['Right soft key', 'Call', 'Up']) {
    await panel.phoneKey(key).focus();
    expect(await topOfUp()).toBe(before);
  }
});

test('a last key can be swapped but not removed, and a reset brings it back', async ({ panel }) => {
  await panel.open('Keys');
  await panel.phoneKey('Call').focus();
  await panel.button('Remove R (keyboard)').click();
  await panel.expectSaid('R stays');

  await panel.phoneKey('Hash').click();
  await panel.press('KeyR');
  await expect(panel.question.getByRole('button', { name: 'Cancel' })).toBeFocused();
  await panel.press('Escape');
  await expect(panel.question).toBeHidden();
  await expect(panel.phoneKey('Call')).toHaveAccessibleName('Call: R');

  await panel.phoneKey('Hash').click();
  await panel.press('KeyR');
  await panel.answer('Swap');
  await expect(panel.phoneKey('Call')).toHaveAccessibleName('Call: C');
  await expect(panel.phoneKey('Hash')).toHaveAccessibleName('Hash: R, Num /');

  await panel.button('Reset all keys').click();
  await panel.answer('Reset');
  await expect(panel.phoneKey('Call')).toHaveAccessibleName('Call: R');
});

test('the key that starts the listening is not bound, however long it is held', async ({
  panel,
}) => {
  await panel.open('Keys');
  await panel.phoneKey('Up').focus();
  await panel.page.keyboard.down('Enter');
  await panel.page.keyboard.down('Enter');
  await panel.page.keyboard.up('Enter');
  await panel.expectSaid('To change nothing, press ↑');
  await panel.press('ArrowUp');
  await panel.expectSaid('↑ presses “Up”.');
  await expect(panel.phoneKey('Up')).toHaveAccessibleName('Up: ↑, W');
});

test('a gamepad button can be bound', async ({ panel }) => {
  await panel.open('Keys');
  await panel.phoneKey('5').click();
  await panel.page.evaluate(() => {
    const buttons = Array.from({ length: 17 }, (_, button) => ({ pressed: button === 16 }));
    const pads = [{ index: 0, mapping: 'standard', buttons, axes: [] }];
    Object.defineProperty(navigator, 'getGamepads', { value: () => pads });
    dispatchEvent(new Event('gamepadconnected'));
  });
  await panel.expectSaid('Home presses the phone’s 5.');
  await expect(panel.button('Remove Home (gamepad)')).toBeVisible();
  expect(await panel.phone.keysSent()).toEqual([]);
});

test('a click goes by a key’s outline, where the boxes of keys overlap', async ({ panel }) => {
  await panel.open('Keys');
  const box = await panel.phoneKey('Up').boundingBox();
  if (!box) throw new Error('The picture has no Up key.');
  // Ruby's Up is a quarter of a ring. This end of it lies within the box of Left too.
  await panel.page.mouse.click(box.x + box.width * 0.2, box.y + box.height * 0.5);
  await expect(panel.phoneKey('Up')).toBeFocused();
});
