// What the app makes of the files that it finds.
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { Player } from './desktop/player';
import { expect, test, type Desktop } from './fixture';

async function plant(desktop: Desktop, fileName: string, text: string): Promise<void> {
  await mkdir(desktop.saves(), { recursive: true });
  await writeFile(desktop.saves(fileName), text);
}

test('a damaged file is set aside, the last good copy is used, and the player is told', async ({
  desktop,
}) => {
  const player = await Player.at(desktop);
  await player.startMaze();
  const room = await player.step();
  await expect.poll(() => player.savedRoom()).toBe(room);
  await player.app.quit();
  const cutShort = (await readFile(desktop.saves('maze.json'), 'utf8')).slice(0, 100);
  await plant(desktop, 'maze.json', cutShort);

  const nextDay = await Player.at(desktop);
  await expect(nextDay.status).toContainText(/maze\.json was damaged.*last good copy/);
  await nextDay.press('Enter', 'Paused');
  await nextDay.app.quit();
  expect(await nextDay.setAside()).toEqual([cutShort]);

  await expect((await Player.at(desktop)).status).toContainText('Paused');
});

test('a damaged run does not cost the records', async ({ desktop }) => {
  const player = await Player.at(desktop);
  await player.startMaze();
  await expect.poll(() => player.savedRoom()).toBeDefined();
  const { run } = await player.mazeFile();
  await player.winMaze();
  await player.app.quit();
  const won = await player.mazeFile();
  expect(Object.values(won.records)).toMatchObject([{ won: 1 }]);
  await plant(desktop, 'maze.json', JSON.stringify({ ...won, run: { ...run, state: 'torn' } }));

  const nextDay = await Player.at(desktop);
  await expect(nextDay.status).toContainText('The fault is in run');
  await nextDay.app.quit();
  expect((await nextDay.mazeFile()).records).toEqual(won.records);
});

test('one bad setting does not cost the others', async ({ desktop }) => {
  const text = JSON.stringify({ version: 1, handset: 'ingot', volume: 'loud' });
  await plant(desktop, 'settings.json', text);
  const player = await Player.at(desktop);
  await expect(player.status).toContainText(
    'settings.json was damaged and is set aside. The fault is in volume.',
  );
  await expect(player.handset).toHaveAttribute('data-handset', 'ingot');
  await player.app.quit();
  expect(await player.setAside()).toEqual([text]);
});

test('settings from a Windows editor are no damage', async ({ desktop }) => {
  await plant(desktop, 'settings.json', '\uFEFF{\r\n"handset": "mono",\r\n"version": 1\r\n}\r\n');
  const player = await Player.at(desktop);
  await expect(player.handset).toHaveAttribute('data-handset', 'mono');
  await expect(player.status).not.toContainText('damaged');
});

test('files from a newer release are left untouched, and the phone still plays', async ({
  desktop,
}) => {
  const files = ['maze.json', 'settings.json'];
  const text = JSON.stringify({ version: 2, handset: 'hologram' });
  for (const file of files) await plant(desktop, file, text);

  const player = await Player.at(desktop);
  await expect(player.status).toContainText('settings.json is from a newer Candybar');
  await player.press('Enter', 'maze.json is from a newer Candybar');
  await player.press('Enter', /^(?!.*newer)/);
  await player.startMaze();
  await player.step();
  await player.app.clickMenu('handset-mono');
  await player.app.quit();

  expect((await readdir(desktop.saves())).toSorted()).toEqual(files);
  for (const file of files) expect(await readFile(desktop.saves(file), 'utf8')).toBe(text);
});

test('with no saves folder to be had, the phone plays and says that it is not saving', async ({
  desktop,
}) => {
  await writeFile(desktop.saves(), 'in the way');
  const player = await Player.at(desktop);
  await expect(player.page.getByRole('alert')).toContainText('Nothing is being saved');
  await player.startMaze();
  await player.step();
  expect(await player.app.quit()).toBe(0);
  expect(await readFile(desktop.saves(), 'utf8')).toBe('in the way');
});
