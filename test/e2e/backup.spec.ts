import { readFile } from 'node:fs/promises';
import path from 'node:path';
import type { Page } from '@playwright/test';
import { Player } from './desktop/player';
import { answerSaveDialogs } from './desktop/system';
import { expect, MAZE_RUN, test } from './phone-page';

const press = (page: Page, name: string) => page.getByRole('button', { name, exact: true }).click();
const showData = (page: Page) => page.getByRole('tab', { name: 'Data' }).click();

async function importFile(page: Page, file: string): Promise<void> {
  await page.locator('input[accept*="json"]').setInputFiles(file);
  await press(page, 'Replace');
}

test('a run goes from a browser to the desktop, where the import is undone', async ({
  phone,
  desktop,
}) => {
  await phone.open(`${MAZE_RUN}&skin=mono`);
  const room = await phone.step();
  await press(phone.page, 'Preferences');
  await showData(phone.page);
  const [download] = await Promise.all([
    phone.page.waitForEvent('download'),
    press(phone.page, 'Export…'),
  ]);
  expect(download.suggestedFilename()).toMatch(/^candybar-.*\d\.zip$/);

  const player = await Player.at(desktop);
  await player.startMaze();
  const preferences = await player.app.openPreferences();
  await showData(preferences);
  await importFile(preferences, await download.path());
  await expect(player.handset).toHaveAttribute('data-handset', 'mono');
  await player.expectPausedIn(room);

  await press(preferences, 'Restore…');
  await press(preferences, 'Restore');
  await expect(player.handset).toHaveAttribute('data-handset', 'ruby');
  await player.expectPausedIn('Row 1, column 1');
  expect(await readFile(desktop.saves('before-import.2.json'), 'utf8')).toContain('"mono"');
});

test('a run goes from the desktop to a browser, over the one in play', async ({
  phone,
  desktop,
}) => {
  const player = await Player.at(desktop);
  await player.startMaze();
  const room = await player.step();
  const file = path.join(desktop.userData, 'backup.zip');
  await answerSaveDialogs(player.app, file);
  const preferences = await player.app.openPreferences();
  await showData(preferences);
  await press(preferences, 'Export…');
  await expect(preferences.getByText('are exported')).toBeVisible();

  await phone.open(MAZE_RUN);
  await press(phone.page, 'Preferences');
  await showData(phone.page);
  await importFile(phone.page, file);
  await expect(phone.status.filter({ hasText: 'The backup is imported' })).toBeVisible();
  await expect(phone.status).toContainText('Done');

  await phone.open();
  await expect(phone.status).toContainText('Paused');
  expect(await phone.room()).toBe(room);
  await press(phone.page, 'Preferences');
  await showData(phone.page);
  await expect(phone.page.getByRole('button', { name: 'Restore…' })).toBeVisible();
});
