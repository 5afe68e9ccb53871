// Plays one JAR with seeded keys, and notes what came of it.
import { requireHandset } from '../../common/handsets';
import type { PhoneKey } from '../../common/keys';
import { randomBelow, randomItem, seedRandom } from '../../engine/base/random';
import { checksumOf } from '../../engine/base/checksum';
import { ticksIn } from '../../engine/base/time';
import { MidletMachine, type MidletRecipe } from '../../engine/java';
import type { Raster } from '../../engine/java/midp/graphics/raster';
import { snapshotFromBytes, snapshotToBytes } from '../../engine/java/vm/snapshot-bytes';
import { SILENCE } from '../../engine/sound/cues';
import { effectsOf } from '../../engine/timeline/playback';

const HANDSET = requireHandset('ruby').screen;
const LIVE = effectsOf(SILENCE, () => {});
export const SHOTS = 6;
const STEP_MS = 250;
/** Logos and loading come first. */
const QUIET_MS = 2000;
/** The first item of a menu is mostly New game, so the keys that choose come before those that wander. */
const CHOOSING: PhoneKey[] = ['fire', '5', 'softLeft'];
const CHOOSING_SHARE = 0.4;
const PLAYING: PhoneKey[] = [
  'up',
  'down',
  'left',
  'right',
  'fire',
  '2',
  '4',
  '6',
  '8',
  '5',
  '1',
  '3',
  '0',
];

export interface Trial {
  frames: number;
  /** A hash of the screen after each step. */
  pictures: number[];
  shots: Raster[];
  uncaught: string[];
  failure: string | null;
  hasEnded: boolean;
  /** Of its state at the end. */
  checksum: number;
}

interface Manner {
  seconds: number;
  /** Null presses nothing. */
  seed: number | null;
  /** Goes through a snapshot's bytes into a new machine at each shot. */
  reloads?: boolean;
}

function wait(machine: MidletMachine, ms: number): void {
  for (let tick = 0; tick < ticksIn(ms) && !machine.hasEnded; tick++) machine.tick(LIVE);
}

function reloaded(machine: MidletMachine): MidletMachine {
  const twin = machine.twin();
  twin.restore(snapshotFromBytes(snapshotToBytes(machine.snapshot())));
  return twin;
}

export function runTrial(recipe: MidletRecipe, { seconds, seed, reloads }: Manner): Trial {
  let machine = new MidletMachine(recipe);
  const random = seedRandom(seed ?? 0);
  const steps = (1000 * seconds) / STEP_MS;
  const [pictures, shots, uncaught]: [number[], Raster[], Set<string>] = [[], [], new Set()];
  for (let step = 1; step <= steps; step++) {
    const isQuiet = seed === null || step * STEP_MS <= QUIET_MS || machine.hasEnded;
    const isChoosing = step < CHOOSING_SHARE * steps || randomBelow(random, 12) === 0;
    const key = randomItem(random, isChoosing ? CHOOSING : PLAYING);
    for (const action of ['press', 'release'] as const) {
      if (!isQuiet) machine.take({ key, action }, LIVE);
      wait(machine, STEP_MS / 2);
    }
    const picture = machine.picture(HANDSET);
    pictures.push(checksumOf(new Uint8Array(picture.pixels.buffer)));
    for (const error of machine.takeNews().uncaught) uncaught.add(error);
    if (step < (steps * (shots.length + 1)) / SHOTS) continue;
    shots.push({ width: picture.width, height: picture.height, pixels: picture.pixels.slice() });
    if (reloads) machine = reloaded(machine);
  }
  const { frameCount: frames, failure, hasEnded } = machine;
  const checksum = checksumOf(snapshotToBytes(machine.snapshot()));
  return { frames, pictures, shots, uncaught: [...uncaught], failure, hasEnded, checksum };
}
