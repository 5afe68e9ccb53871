import { readdir, readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { unzipSync } from 'fflate';
import { startStores } from '../support/memory-stores';
import { newGame } from '../support/new-game';
import { expect, test, testInBothHosts, type PreferencesPage } from './preferences-page';

const GAME = newGame('Moth');
const { id } = GAME.facts;
const SKIN_FILES = ['skin.json', 'handset.svg'].map((name) => `skins/my-mono/${name}`);

async function archive(mark: number): Promise<Uint8Array> {
  const { library, store, vault, exportZip } = await startStores();
  store.changeSettings({ handset: 'own:my-mono' });
  await store.flush();
  await library.addGame(GAME);
  await library.keepStores(id, Uint8Array.of(mark));
  for (const file of SKIN_FILES)
    await vault.write(file, await readFile(`test/saves/1.0.0/${file}`));
  return (await exportZip()).zip;
}

/** In a browser the page reloads. */
async function goAhead(prefs: PreferencesPage, answer: string, news: string): Promise<void> {
  const reloaded = prefs.app ? undefined : prefs.page.waitForEvent('load');
  await prefs.answer(answer);
  if (prefs.app) return prefs.expectSaid(news);
  await reloaded;
  await expect(prefs.phone.handset).toBeVisible();
  await prefs.open('Data');
}

testInBothHosts('games and handsets are imported, undone and exported again', async (prefs) => {
  const first = await archive(1);
  await prefs.open('Data');
  await prefs.chooseImport(first);
  await expect(prefs.question.getByRole('row', { name: 'Own handsets' })).toContainText('1 added');
  await prefs.expectNoViolations();
  await goAhead(prefs, 'Replace', 'before-import.1.json');
  await expect(prefs.phone.handset).toHaveAttribute('data-handset', 'own:my-mono');

  await prefs.chooseImport(await archive(2));
  await expect(prefs.question.getByRole('row', { name: 'own saves' })).toContainText('1 replaced');
  await goAhead(prefs, 'Replace', 'before-import.2.json');
  await prefs.button('Restore…').first().click();
  await goAhead(prefs, 'Restore', 'before-import.3.json');

  const file = test.info().outputPath('backup.zip');
  await prefs.exportTo(file);
  expect(unzipSync(await readFile(file))).toEqual(unzipSync(first));
});

test('an export replaces an older file, and leaves no other', async ({ prefsWindow, desktop }) => {
  const file = path.join(desktop.userData, 'older.zip');
  await writeFile(file, 'older');
  await prefsWindow.open('Data');
  expect(await prefsWindow.exportTo(file)).toContain('candybar-backup');
  const names = await readdir(desktop.userData);
  expect(names.filter((name) => name.startsWith('older'))).toEqual(['older.zip']);
});
