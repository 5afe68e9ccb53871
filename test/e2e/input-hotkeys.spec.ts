import { jarFile } from '../java/altered-jars';
import { MAZE_RUN } from './phone-page';
import { expect, test, testInBothHosts } from './preferences-page';

test('a hotkey does not repeat, and is let go when the player turns away', async ({
  phone,
  page,
}) => {
  await phone.open(MAZE_RUN);
  for (const key of ['KeyK', 'KeyL']) await page.keyboard.press(key);
  for (let repeats = 0; repeats < 3; repeats++) await page.keyboard.down('KeyF');
  await phone.turnAway('blur');
  await phone.turnBack();
  await page.keyboard.down('KeyF');
  expect((await phone.keysSent()).join(' ')).toBe(
    '+quickSave -quickSave +quickLoad -quickLoad +fastForward -fastForward',
  );
});

test('in a text field P, K, L and F type, and Ctrl+Down pauses', async ({ phone, page }) => {
  await phone.open();
  await page.locator('input[type=file][data-add-games]').setInputFiles(jarFile('Diary'));
  await expect(phone.status).toContainText('Start 1');
  await phone.press('Digit1', 'Today');
  await expect(page.getByRole('textbox')).toBeFocused();
  await page.keyboard.type('pklf');
  await expect(phone.status).toContainText('pklf');
  await phone.press('ControlOrMeta+ArrowDown', 'Paused');
  expect(await phone.keysSent()).toEqual(['+1', '-1', '+end', '-end']);
});

testInBothHosts('a hotkey is rebound, and never takes the phone’s last key', async (prefs) => {
  await prefs.open('Keys');
  await prefs.phoneKey('Quick save').focus();
  await prefs.button('Remove K (keyboard)').click();
  await prefs.phoneKey('Quick save').click();
  await prefs.press('KeyR');
  await prefs.expectSaid('R is the last key');
  await prefs.phoneKey('Quick save').click();
  await prefs.press('KeyJ');
  await prefs.expectSaid('J presses “Quick save”.');
  await prefs.expectNoViolations();

  await prefs.backToPhone();
  const { page } = prefs.phone;
  await page.keyboard.press('?');
  await expect(page.getByRole('list', { name: 'Keys in a Java game' })).toContainText(
    'J Quick save',
  );
});
