// The built main process, killed at random moments of play and of saving, on one folder of saves.
import { setTimeout as sleep } from 'node:timers/promises';
import { randomBelow, seedRandom } from '../../engine/base/random';
import { soakSize } from '../soak/size';
import { afterTouches } from './desktop/mid-write';
import { Player } from './desktop/player';
import { expect, test } from './fixture';

const KILLS = soakSize({ share: 6, full: 500 });
const LONGEST_PLAY_MS = 4500;
const LONGEST_ROUND_MS = 30_000;
const STEP_MS = 60;
/** A write of both copies makes about this many events in the folder. */
const EVENTS_OF_A_SAVE = 10;
const MOST_RUN_LOST_MS = 3000;
/** A result has this long to reach the disk: its screen takes no keys until then. */
const RESULT_MS = 500;

/** Mazes won, and steps into the next. */
interface Progress {
  won: number;
  steps: number;
}

/** Progress that the LCD has shown, and when. */
type Sighting = Progress & { at: number };

const isBeyond = (a: Progress, b: Progress) => (a.won - b.won || a.steps - b.steps) > 0;

async function savedProgress(player: Player): Promise<Progress> {
  const { records, run } = await player.mazeFile();
  return { won: records['solo/easy']?.won ?? 0, steps: run?.state.playerWalk.steps ?? 0 };
}

/** Plays one maze after another, and ends only by throwing once the app is gone. */
async function playOn(player: Player, from: Progress, seen: Sighting[]): Promise<never> {
  let { won, steps } = from;
  if ((await player.shown()).includes('Paused'))
    await player.press('KeyQ', /^(?!.*(Paused|ready))/);
  for (;;) {
    if (!(await player.shown()).includes('Open:')) await player.startMaze();
    for await (const _ of player.walkMaze()) {
      steps++;
      if ((await player.shown()).includes('You win')) [won, steps] = [won + 1, 0];
      seen.push({ won, steps, at: performance.now() });
      await sleep(STEP_MS);
    }
    await sleep(RESULT_MS);
  }
}

test(`killed ${KILLS} times, it reopens with every result and all but 3 s of the run`, async ({
  desktop,
}) => {
  test.setTimeout(KILLS * LONGEST_ROUND_MS);
  const random = seedRandom(1);
  let player = await Player.at(desktop);
  await player.startMaze();
  await expect.poll(() => player.savedRoom()).toBeDefined();
  let saved = await savedProgress(player);
  const worst = { runMs: 0, resultMs: 0 };

  for (let kill = 0; kill < KILLS; kill++) {
    const seen: Sighting[] = [];
    const playing = playOn(player, saved, seen);
    await Promise.race([playing, sleep(randomBelow(random, LONGEST_PLAY_MS))]);
    const inMidSave = () =>
      afterTouches(desktop.saves(), 1 + randomBelow(random, EVENTS_OF_A_SAVE));
    if (kill % 2 === 1) await Promise.race([playing, inMidSave()]);
    const killedAt = performance.now();
    await player.app.kill();

    const before = saved;
    saved = await savedProgress(player);
    expect(isBeyond(before, saved), 'went back past the last start').toBe(false);
    for (const lost of seen.filter((sighting) => isBeyond(sighting, saved))) {
      worst.runMs = Math.max(worst.runMs, killedAt - lost.at);
      if (lost.won > saved.won) worst.resultMs = Math.max(worst.resultMs, killedAt - lost.at);
    }
    expect(worst.runMs).toBeLessThanOrEqual(MOST_RUN_LOST_MS);
    expect(worst.resultMs).toBeLessThanOrEqual(RESULT_MS);

    // After a result the next maze waits in the menu, and the phone opens on its idle screen.
    const room = (await player.mazeFile()).isOpen && (await player.savedRoom());
    player = await Player.at(desktop);
    if (room) await player.expectPausedIn(room);
    await expect(player.status).not.toContainText('Notice');
  }
  expect(await player.setAside()).toEqual([]);
  console.log(
    `${saved.won} mazes won. The oldest step lost was ${Math.round(worst.runMs)} ms old,`,
    `and the oldest result ${Math.round(worst.resultMs)} ms.`,
  );
});
