import { mkdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { shownBySystem, watchFileManager } from './desktop/system';
import { expect, SECTIONS, test, testInBothHosts } from './preferences-page';

testInBothHosts('every section passes axe, and needs only the keyboard', async (prefs) => {
  await prefs.open();
  const { page, phone } = prefs;
  const toggle = async (name: string) => {
    const control = page.getByRole('switch', { name });
    const wasOn = await control.isChecked();
    await prefs.tabTo(control);
    await prefs.press('Space');
    await expect(control).toBeChecked({ checked: !wasOn });
  };
  const nextSection = async () => {
    await prefs.expectNoViolations();
    await prefs.tabTo(page.getByRole('tab', { selected: true }));
    await prefs.press('ArrowRight');
  };

  await prefs.tabTo(page.getByRole('radio', { name: 'Ruby' }));
  await prefs.press('ArrowRight');
  await expect(phone.handset).toHaveAttribute('data-handset', 'mono');
  await prefs.tabTo(page.getByRole('radio', { name: 'Green' }));
  await prefs.press('ArrowRight');
  await expect(page.getByRole('radio', { name: 'Amber' })).toBeChecked();

  await nextSection();
  await expect(prefs.button('Add games…')).toBeVisible();

  await nextSection();
  await prefs.tabTo(prefs.phoneKey('Left soft key'));
  await prefs.press('ArrowRight', 'ArrowRight', 'Enter', 'KeyI');
  await expect(prefs.phoneKey('Up')).toHaveAccessibleName('Up: I, ↑, W');
  await toggle('Numpad by label');

  await nextSection();
  await prefs.tabTo(page.getByRole('slider', { name: 'Volume' }));
  await prefs.press('Home');
  await expect(page.getByRole('slider')).toHaveAttribute('aria-valuetext', 'Off');
  await toggle('Vibration');

  await nextSection();
  for (const effect of ['Pixel grid', 'Pixel shadow', 'Glare']) await toggle(effect);

  await nextSection();
  await prefs.show('Data');
  await prefs.tabTo(prefs.button('Export…'));
  await prefs.expectNoViolations();
  expect(JSON.parse(await prefs.exportTo(test.info().outputPath('all.json')))).toMatchObject({
    settings: {
      handset: 'mono',
      backlight: 'Amber',
      keyBindings: { KeyI: 'up' },
      numpadByLabel: true,
      volume: 0,
      vibration: false,
      lcdGrid: false,
      lcdShadow: false,
      lcdGlare: false,
    },
  });
});

testInBothHosts(
  'a section has the whole height from the moment that it is chosen',
  async (prefs) => {
    await prefs.open();
    // At each change of the page, since a look from outside could miss a single frame.
    const heights = await prefs.page.evaluateHandle(() => {
      const seen = new Set();
      new MutationObserver(() => {
        seen.add(document.querySelector('[role="tabpanel"]:not([inert])').clientHeight);
      }).observe(document.body, { childList: true, subtree: true });
      return seen;
    });
    for (const section of SECTIONS.toReversed()) await prefs.show(section);
    await expect(prefs.page.locator('[role="tabpanel"]')).toHaveCount(1);
    const whole = await prefs.page.getByRole('tabpanel').evaluate((panel) => panel.clientHeight);
    expect(await heights.evaluate((seen) => [...seen])).toEqual([whole]);
  },
);

test('the panel loads only when opened, keeps keys from the phone, and closes with Esc', async ({
  panel,
}) => {
  const { page, phone } = panel;
  const loaded = await page.evaluate(() =>
    performance.getEntriesByType('resource').map(({ name }) => new URL(name).pathname),
  );
  const scripts = loaded.filter((file) => file.endsWith('.js'));
  const code = await Promise.all(scripts.map((file) => readFile(`dist/web${file}`, 'utf8')));
  expect(code.join()).toContain('Keypad');
  expect(code.join().includes('tabpanel')).toBe(false);

  await panel.open();
  await panel.press('Digit5', 'Escape');
  await expect(page.getByRole('dialog')).toBeHidden();
  expect(await phone.keysSent()).toEqual([]);
  await panel.expectToPress('Digit5', '5');
});

test('the panel fits a narrow phone', async ({ panel }) => {
  await panel.page.setViewportSize({ width: 320, height: 568 });
  await panel.open();
  for (const section of SECTIONS) {
    await panel.show(section);
    await expect(panel.page.getByRole('tab', { name: section })).toBeInViewport({ ratio: 1 });
    const content = panel.page.getByRole('tabpanel', { name: section });
    expect(await content.evaluate((element) => element.scrollWidth)).toBeLessThanOrEqual(320);
  }
  await panel.backToPhone();
});

test('the window follows the menu and the phone', async ({ prefsWindow: prefs }) => {
  await prefs.open();
  await prefs.app?.clickMenu('handset-ingot');
  await expect(prefs.page.getByRole('radio', { name: 'Ingot' })).toBeChecked();

  await prefs.show('Sound');
  await prefs.phone.hearFromEngine({ type: 'settings', change: { volume: 4, vibration: false } });
  await expect(prefs.page.getByRole('slider')).toHaveValue('4');
  await expect(prefs.page.getByRole('switch', { name: 'Vibration' })).not.toBeChecked();
});

test('the window copies a handset, lists a bad skin and shows both folders', async ({
  desktop,
  prefsWindow: prefs,
}) => {
  const { app } = prefs;
  if (!app) throw new Error('The desktop app is not running.');
  await watchFileManager(app);
  await prefs.open();
  await prefs.button('Copy Ruby').click();
  await prefs.expectSaid('Ruby is copied');
  await expect(prefs.phone.handset).not.toHaveAttribute('data-handset', 'ruby');

  const skins = path.join(desktop.userData, 'skins');
  const mono: object = JSON.parse(await readFile('assets/skins/mono/skin.json', 'utf8'));
  await mkdir(path.join(skins, 'gold'));
  await writeFile(path.join(skins, 'gold/skin.json'), JSON.stringify({ ...mono, width: 'wide' }));
  const cells = prefs.page.getByRole('row', { name: 'gold' }).getByRole('cell');
  await expect(cells).toHaveText(['gold/skin.json', 'width', /number/]);
  await prefs.expectNoViolations();

  await prefs.button('Open skins folder').click();
  await expect.poll(() => shownBySystem(app)).toEqual([skins]);
  await prefs.show('Data');
  await prefs.button('Show saves folder').click();
  await expect.poll(() => shownBySystem(app)).toEqual([skins, desktop.saves()]);
});
