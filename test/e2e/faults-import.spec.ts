// The built main process, killed among the renames of an import.
import { watch } from 'node:fs';
import { cp, readdir, readFile } from 'node:fs/promises';
import { Player } from './desktop/player';
import { expect, test, type Desktop } from './fixture';

const SAMPLES = 'test/saves/1.0.0';

/** The import begins its renames with the journal, and ends them by removing it. */
function firstRename(desktop: Desktop): Promise<void> {
  return new Promise((resolve) => {
    const watcher = watch(desktop.saves(), (_, name) => {
      if (name !== 'import.journal') return;
      watcher.close();
      resolve();
    });
  });
}

test('an import that is killed is made whole or not at all, and leaves no litter', async ({
  desktop,
}) => {
  await cp(`${SAMPLES}/saves`, desktop.saves(), { recursive: true });
  const backup = JSON.parse(await readFile(`${SAMPLES}/backup.json`, 'utf8'));
  for (const save of Object.values(backup.saves)) save.records = {};
  const { app } = await Player.at(desktop);
  const killing = firstRename(desktop).then(() => app.kill());
  await app.page.evaluate((text) => void candybarHost.importData(text), JSON.stringify(backup));
  await killing;
  const isCutOff = (await readdir(desktop.saves())).includes('import.journal');

  const player = await Player.at(desktop);
  await expect(player.status).toContainText(isCutOff ? 'An import was cut off' : 'Paused');
  await player.app.quit();
  expect((await readdir(desktop.saves())).filter((name) => !name.endsWith('.json'))).toEqual([]);
  for (const game of Object.keys(backup.saves)) {
    const { records } = JSON.parse(await readFile(desktop.saves(`${game}.json`), 'utf8'));
    expect(Object.keys(records).length > 0).toBe(isCutOff);
  }
});
