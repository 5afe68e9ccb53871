// The samples of Java games' files. They come from playing two of our MIDlets on a phone.
import { readFile, writeFile } from 'node:fs/promises';
import path from 'node:path';
import { setTimeout as delay } from 'node:timers/promises';
import type { PhoneKey } from '../../common/keys';
import type { LibraryStore } from '../../common/library/library-store';
import { FileVault } from '../../electron/file-vault';
import { Simulator } from '../../engine/simulator';
import { startStores } from '../support/memory-stores';
import { newGame } from '../support/new-game';

/** Of the phone's time. It outlasts a count-in. */
const KEY_GAP_MS = 1100;
/** Of real time, for the library to answer. */
const SETTLE_MS = 500;
const SAVE_IN_FIRST_SLOT: PhoneKey[] = ['end', 'down', 'fire', 'fire', 'softRight'];
const OWN_HANDSET = ['skin.json', 'handset.svg'].map((name) => `skins/my-mono/${name}`);

async function play(library: LibraryStore, name: string, keys: PhoneKey[]): Promise<void> {
  const game = newGame(name, '1.0', await readFile(`test/java/midlets/${name}.jar`));
  await library.addGame(game);
  const simulator = new Simulator({ library });
  async function pause(): Promise<void> {
    await delay(SETTLE_MS);
    simulator.wait(KEY_GAP_MS);
    simulator.phone.scheduler.checkpoint();
  }
  simulator.phone.playJavaGame(game.facts.id);
  await pause();
  await pause();
  if (!simulator.phone.settings.openGame) throw new Error(`${name} did not open.`);
  for (const key of keys) {
    simulator.tap(key);
    await pause();
  }
  await library.flush();
}

/** Writes `games` and `backup.zip`. */
export async function writeJavaSamples(folder: string): Promise<void> {
  const { library, vault, exportZip } = await startStores();
  await play(library, 'Diary', ['end']);
  await play(library, 'Tiny', ['right', ...SAVE_IN_FIRST_SLOT, 'down', 'end']);
  for (const file of OWN_HANDSET)
    await vault.write(file, await readFile(`test/saves/1.0.0/${file}`));

  const disk = new FileVault(folder);
  for (const file of await vault.list('games')) {
    const bytes = await vault.read(file);
    if (bytes && !file.endsWith('.previous')) await disk.write(file, bytes);
  }
  await writeFile(path.join(folder, 'backup.zip'), (await exportZip()).zip);
}
