// A disk that really is full or read-only: a small one in memory, which takes Linux and root.
import { execFileSync, spawnSync } from 'node:child_process';
import { mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { Player } from './desktop/player';
import { expect, test as base } from './fixture';
import { answerSaveDialogs } from './desktop/system';

const DISK_BYTES = 256 * 1024;

const test = base.extend<{ disk: string }>({
  disk: async ({ desktop }, provide) => {
    const folder = desktop.saves();
    mkdirSync(folder);
    const mount = spawnSync('mount', ['-t', 'tmpfs', '-o', `size=${DISK_BYTES}`, 'none', folder]);
    base.skip(mount.status !== 0, 'This user cannot mount a disk.');
    await provide(folder);
    await desktop.switchOff();
    execFileSync('umount', [folder]);
  },
});

const FAULTS = {
  full: {
    begin: (disk: string) =>
      expect(() => writeFileSync(`${disk}/filler`, Buffer.alloc(DISK_BYTES))).toThrow('ENOSPC'),
    end: (disk: string) => rmSync(`${disk}/filler`),
  },
  'read-only': {
    begin: (disk: string) => execFileSync('mount', ['-o', 'remount,ro', disk]),
    end: (disk: string) => execFileSync('mount', ['-o', 'remount,rw', disk]),
  },
};

for (const [fault, { begin, end }] of Object.entries(FAULTS)) {
  test(`on a ${fault} disk the save stays whole, and catches up later`, async ({
    desktop,
    disk,
  }) => {
    const yesterday = await Player.at(desktop);
    await yesterday.startMaze();
    const savedRoom = await yesterday.step();
    await yesterday.app.quit();

    begin(disk);
    const player = await Player.at(desktop);
    await player.expectPausedIn(savedRoom);
    await player.press('KeyQ', /^(?!.*(Paused|ready))/);
    await player.winMaze();
    const banner = player.page.getByRole('alert');
    await expect(banner).toContainText(`The disk is ${fault}`);
    expect(await player.savedRoom()).toBe(savedRoom);

    end(disk);
    await expect(banner).toBeHidden();
    expect(Object.values((await player.mazeFile()).records)).toMatchObject([{ won: 1 }]);
  });
}

test('a file that does not fit on the disk leaves the older one whole', async ({
  desktop,
  disk,
}) => {
  const file = `${disk}/backup.json`;
  writeFileSync(file, 'older');
  FAULTS.full.begin(disk);
  const app = await desktop.launch();
  await answerSaveDialogs(app, file);
  const offer = app.page.evaluate(() =>
    candybarHost.offerFile('backup.json', new Uint8Array(70_000)),
  );
  await expect(offer).rejects.toThrow('Could not save backup.json. The disk is full');
  expect(readFileSync(file, 'utf8')).toBe('older');
  expect(readdirSync(disk)).toEqual(['backup.json', 'filler']);
});
