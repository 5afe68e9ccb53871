// What a player plays.
import { readSound, TONE_SEQUENCE_TYPE } from '../../../sound/formats';
import { beepsToBytes, type Beep } from '../../../sound/formats/beeps';
import type { SoundFile } from '../../../sound/mix';
import type { Vm } from '../../vm/library';

/** Frozen, so that snapshots share it. */
export interface Clip extends SoundFile {
  readonly contentType: string;
}

const FUEL_PER_BYTE = 4;
/** Blocks that play blocks can last for longer than a number holds. */
const MAX_DURATION_MS = 2 ** 40;

/** Made anew each time. One constant would be two things after a reload, and count twice in the heap. */
export const noTones = (): Clip =>
  Object.freeze({
    bytes: new Uint8Array(),
    contentType: TONE_SEQUENCE_TYPE,
    durationMs: 0,
  });

/** Of a copy of the data. Null if it is in no format that is known, or is too damaged to play. */
export function readClip(
  vm: Vm,
  data: Uint8Array | Int8Array,
  namedType: string | null = null,
): Clip | null {
  vm.allocate(data.length);
  vm.spend(FUEL_PER_BYTE * data.length);
  const bytes = new Uint8Array(data);
  const sound = readSound(bytes);
  if (!sound) return null;
  const contentType =
    sound.types.find((type) => type === namedType?.toLowerCase()) ?? sound.types[0];
  return Object.freeze({
    bytes,
    contentType,
    durationMs: Math.min(sound.durationMs, MAX_DURATION_MS),
  });
}

export function clipOfBeeps(vm: Vm, beeps: readonly Beep[]): Clip {
  return readClip(vm, beepsToBytes(beeps)) ?? noTones();
}
