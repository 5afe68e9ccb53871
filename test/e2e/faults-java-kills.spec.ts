// The built main process, killed while it writes a Java game's record stores and slots.
import path from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { LibraryStore } from '../../common/library/library-store';
import { FileLocker } from '../../electron/file-locker';
import { randomBelow, seedRandom } from '../../engine/base/random';
import { momentFromBytes, storesFromBytes } from '../../engine/java/keeping/formats';
import { jarFile } from '../java/altered-jars';
import { soakSize } from '../soak/size';
import { afterTouches } from './desktop/mid-write';
import { Player } from './desktop/player';
import { expect, test } from './fixture';

const KILLS = soakSize({ share: 4, full: 200 });
const LONGEST_PLAY_MS = 2500;
const LONGEST_ROUND_MS = 30_000;
const SAVE_GAP_MS = 150;
/** A write makes about this many events in its folder. */
const EVENTS_OF_A_WRITE = 4;
/** The MIDlet counts ten times a second. */
const MOST_COUNTS_LOST = { stores: 10, moment: 30 };

async function countShown(player: Player): Promise<number> {
  return Number(/Count (\d+)/.exec(await player.shown())?.[1] ?? 0);
}

/** Ends only by throwing once the app is gone. */
async function saveOnAndOn(player: Player, seen: { count: number }): Promise<never> {
  for (;;) {
    await player.page.keyboard.press('KeyK');
    seen.count = await countShown(player);
    await sleep(SAVE_GAP_MS);
  }
}

/** Reads the folder as the next start will, and checks that all of it is whole. */
async function storedCount(folder: string): Promise<number> {
  const library = new LibraryStore(new FileLocker(folder), { onNews() {}, onTrouble() {} });
  const [{ id }] = await library.listGames();
  const { stores, damage } = await library.openGame(id);
  expect(damage).toEqual([]);
  expect(momentFromBytes((await library.loadSlot(id, 'quick')).moment).hasOwnStores).toBe(true);
  const record = Buffer.from(storesFromBytes(stores)[0].records[0].bytes);
  expect(record.equals(Buffer.alloc(record.length, record.subarray(0, 4)))).toBe(true);
  return record.readInt32BE();
}

test(`killed ${KILLS} times in mid-write, a Java game reopens with its saves`, async ({
  desktop,
}) => {
  test.setTimeout(KILLS * LONGEST_ROUND_MS);
  const folder = path.join(desktop.userData, 'games');
  const random = seedRandom(1);
  const worst = { stores: 0, moment: 0 };
  let player = await Player.at(desktop);
  await player.page.locator('input[data-add-games]').setInputFiles(jarFile('Ledger'));
  await expect(player.status).toContainText(/Count \d\d/);
  await player.press('KeyK', 'Quick saved');

  for (let kill = 0; kill < KILLS; kill++) {
    const seen = { count: await countShown(player) };
    const playing = saveOnAndOn(player, seen);
    await Promise.race([playing, sleep(randomBelow(random, LONGEST_PLAY_MS))]);
    const written = path.join(folder, kill % 2 === 0 ? 'stores' : 'moments');
    await Promise.race([
      playing,
      afterTouches(written, 1 + randomBelow(random, EVENTS_OF_A_WRITE)),
    ]);
    await player.app.kill();
    worst.stores = Math.max(worst.stores, seen.count - (await storedCount(folder)));

    player = await Player.at(desktop);
    await expect(player.status).toContainText(/^Paused: Ledger/);
    await player.press('Enter', 'Count');
    worst.moment = Math.max(worst.moment, seen.count - (await countShown(player)));
    expect(worst.stores).toBeLessThanOrEqual(MOST_COUNTS_LOST.stores);
    expect(worst.moment).toBeLessThanOrEqual(MOST_COUNTS_LOST.moment);
  }
  console.log(
    `Lost at most: ${worst.stores / 10} s of record stores, ${worst.moment / 10} s of play.`,
  );
});
