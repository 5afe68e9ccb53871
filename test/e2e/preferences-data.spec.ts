import { copyFile, cp, readdir, readFile, writeFile } from 'node:fs/promises';
import { MAX_BACKUP_BYTES } from '../../common/backup';
import { Player } from './desktop/player';
import { MAZE_RUN } from './phone-page';
import { expect, PreferencesPage, test, testInBothHosts } from './preferences-page';

function backupOf(settings: object, saves = {}): string {
  const version = 1;
  return JSON.stringify({
    format: 'candybar-backup',
    version,
    settings: { version, ...settings },
    saves,
  });
}

test('a game goes from a browser to the desktop, and what it replaced is kept', async ({
  panel,
  prefsWindow,
  desktop,
}) => {
  await panel.phone.open(`${MAZE_RUN}&skin=mono`);
  const room = await panel.phone.step();
  await panel.open('Data');
  const backup = await panel.exportTo(test.info().outputPath('backup.json'));

  await prefsWindow.open('Data');
  await prefsWindow.chooseImport(backup);
  await expect(prefsWindow.question.getByRole('cell')).toHaveText([
    'Ruby, volume 2, default keys',
    'Mono, volume 2, default keys',
    'Nothing saved',
    '0 games played, one waiting',
  ]);
  await prefsWindow.answer('Replace');
  await prefsWindow.expectSaid('before-import.1.json');
  expect(await readFile(desktop.saves('before-import.1.json'), 'utf8')).toContain('"ruby"');
  await expect(prefsWindow.phone.status).toContainText(room);
});

testInBothHosts('an import asks first, and can be undone', async (prefs) => {
  const { handset } = prefs.phone;
  await prefs.open('Data');
  await prefs.chooseImport(backupOf({ handset: 'ingot' }));
  await expect(prefs.question).toContainText('Import mine.json?');
  await prefs.expectNoViolations();
  await prefs.answer('Cancel');
  await expect(prefs.button('Restore…')).toBeHidden();

  // As an editor may leave it, and with every key for Select taken away.
  const keyBindings = { Enter: null, Space: null, NumpadEnter: null };
  await prefs.chooseImport(`\uFEFF${backupOf({ handset: 'mono', keyBindings })}\r\n`);
  await prefs.answer('Replace');
  await expect(handset).toHaveAttribute('data-handset', 'mono');
  await prefs.expectToPress('Enter', 'fire');

  await prefs.open('Data');
  await prefs.button('Restore…').click();
  await prefs.answer('Restore');
  await expect(handset).toHaveAttribute('data-handset', 'ruby');
});

const SAMPLES = 'test/saves/1.0.0';

testInBothHosts('after two imports, the first state is restored exactly', async (prefs) => {
  const exported = () => prefs.exportTo(test.info().outputPath('backup.json'));
  /** In a browser the page reloads, and the phone says how it went. */
  async function goAhead(answer: string, news: string): Promise<void> {
    await prefs.answer(answer);
    if (prefs.app) return prefs.expectSaid(news);
    await expect(prefs.phone.status).toContainText(news);
    await expect(prefs.phone.handset).toBeVisible();
    await prefs.open('Data');
  }
  await prefs.open('Data');
  const original = await exported();
  for (const text of [await readFile(`${SAMPLES}/backup.json`, 'utf8'), backupOf({ volume: 0 })]) {
    await prefs.chooseImport(text);
    await goAhead('Replace', 'The backup is imported');
  }
  await expect(prefs.page.getByRole('listitem')).toHaveText([
    /20\d\d.*import\.2/,
    /20\d\d.*import\.1/,
  ]);
  await prefs.expectNoViolations();
  await prefs.button('Restore…').last().click();
  await expect(prefs.question.getByRole('cell', { name: 'Nothing saved' })).toHaveCount(8);
  await goAhead('Restore', 'The earlier state is restored');
  expect(await exported()).toBe(original);
});

test('stray files are no games, and what 1.0.0 kept with one in it is restored', async ({
  desktop,
}) => {
  const backup = JSON.parse(await readFile(`${SAMPLES}/backup.json`, 'utf8'));
  await cp(`${SAMPLES}/saves/maze.json`, desktop.saves('maze-old.json'));
  await copyFile(`${SAMPLES}/backup.json`, desktop.saves('candybar-2004.json'));
  const saves = { snake: backup.saves.snake, 'maze-old': backup.saves.maze };
  await writeFile(desktop.saves('before-import.1.json'), backupOf({ handset: 'mono' }, saves));
  const player = await Player.at(desktop);
  const prefs = new PreferencesPage(player, player.app);
  await prefs.open('Data');
  expect(JSON.parse(await prefs.exportTo(desktop.saves('export.json'))).saves).toEqual({});

  await expect(prefs.page.getByRole('listitem')).toHaveText(/20\d\d/);
  await prefs.button('Restore…').click();
  await expect(prefs.question).toContainText('no such game: maze-old');
  await prefs.answer('Restore');
  await expect(player.handset).toHaveAttribute('data-handset', 'mono');
  expect(await readdir(desktop.saves())).toEqual(
    expect.arrayContaining(['snake.json', 'maze-old.json']),
  );
});

test('a backup in UTF-16 is imported', async ({ panel }) => {
  await panel.open('Data');
  const buffer = Buffer.from(`\uFEFF${backupOf({ handset: 'Ingot' })}`, 'utf16le');
  const file = { name: 'mine.json', mimeType: 'application/json', buffer };
  await panel.page.locator('input[accept*="json"]').setInputFiles(file);
  await panel.answer('Replace');
  await expect(panel.phone.handset).toHaveAttribute('data-handset', 'ingot');
});

test('a bad file is refused whole, with its cause', async ({ panel }) => {
  const mono = { handset: 'mono' };
  const refusals = [
    ['{"format": "candybar-ba', 'not a whole Candybar backup'],
    [backupOf({ ...mono, volume: 11 }), 'The fault is in volume'],
    [backupOf(mono, { maze: { version: 1, run: 7 } }), /Maze: The fault is in/],
    [
      '{"format":"candybar-backup","version":1,"saves":{"golf":{"version":1}}}',
      'no such game: golf',
    ],
    [' '.repeat(MAX_BACKUP_BYTES + 1), 'at most'],
  ] as const;
  await panel.open('Data');
  for (const [text, cause] of refusals) {
    await panel.chooseImport(text);
    await panel.expectSaid(cause);
  }
  await panel.expectSaid('mine.json was not imported.');
  await panel.expectNoViolations();
  await expect(panel.phone.handset).toHaveAttribute('data-handset', 'ruby');
});
