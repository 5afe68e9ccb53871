// Plays one JAR with seeded keys, and notes what came of it.
import type { PhoneKey } from '../../common/keys';
import { checksumOf } from '../../engine/base/checksum';
import { randomBelow, randomItem, seedRandom } from '../../engine/base/random';
import { MidletMachine, type MidletRecipe } from '../../engine/java';
import type { Raster } from '../../engine/java/midp/graphics/raster';
import { snapshotFromBytes, snapshotToBytes } from '../../engine/java/vm/snapshot-bytes';
import { pictureOf, STEP_MS, takeStep, type Step } from './steps';

/** In seconds from the start of play. One more is taken at the end. */
const SHOTS_AT = [0, 2, 5, 10, 20];
export const SHOTS = SHOTS_AT.length + 1;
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
/** These lead out of play, so they wait for the shots. */
const STRAYING: PhoneKey[] = ['softLeft', 'softRight', 'star', 'hash', '7', '9'];
const STEPS_PER_STRAY = 20;

export interface Trial {
  frames: number;
  /** A hash of the screen after each step. */
  pictures: number[];
  shots: Raster[];
  uncaught: string[];
  failure: string | null;
  /** Of its state at the end. */
  checksum: number;
}

interface Manner {
  wayIn: readonly Step[];
  seconds: number;
  /** Null presses nothing. */
  seed: number | null;
  /** Goes through a snapshot's bytes into a new machine at each shot. */
  reloads?: boolean;
}

const bytesOf = (machine: MidletMachine) => snapshotToBytes(machine.snapshot());

function machineFrom(model: MidletMachine, bytes: Uint8Array): MidletMachine {
  const twin = model.twin();
  twin.restore(snapshotFromBytes(bytes));
  return twin;
}

/** A game that the keys quit is put back at the start of play. */
export function runTrial(recipe: MidletRecipe, { wayIn, seconds, seed, reloads }: Manner): Trial {
  let machine = new MidletMachine(recipe);
  const random = seedRandom(seed ?? 0);
  const pictures = wayIn.map((key) => takeStep(machine, seed === null ? null : key));
  const start = machine.snapshot();
  const steps = (1000 * seconds) / STEP_MS;
  const shotSteps = [...SHOTS_AT.map((at) => (1000 * at) / STEP_MS), steps - 1];
  const [shots, uncaught]: [Raster[], Set<string>] = [[], new Set()];
  for (let step = 0; step < steps && !machine.failure; step++) {
    const strays = shots.length >= SHOTS_AT.length && randomBelow(random, STEPS_PER_STRAY) === 0;
    const key = randomItem(random, strays ? STRAYING : PLAYING);
    if (machine.hasEnded) machine.restore(start);
    pictures.push(takeStep(machine, seed === null ? null : key));
    for (const error of machine.takeNews().uncaught) uncaught.add(error);
    if (!shotSteps.includes(step)) continue;
    const { width, height, pixels } = pictureOf(machine);
    shots.push({ width, height, pixels: pixels.slice() });
    if (reloads) machine = machineFrom(machine, bytesOf(machine));
  }
  const { frameCount: frames, failure } = machine;
  return {
    frames,
    pictures,
    shots,
    uncaught: [...uncaught],
    failure,
    checksum: checksumOf(bytesOf(machine)),
  };
}
