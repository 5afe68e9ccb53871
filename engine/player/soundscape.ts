import type { Soundscape } from '../sound/mix';
import type { Machine } from '../timeline/machine';

/** Faster than this, music is only noise. */
const FASTEST_HEARD = 2;

export function soundscapeOf(machine: Machine, rate: number): Soundscape | undefined {
  return machine.sounds && rate <= FASTEST_HEARD ? { sounds: machine.sounds(), rate } : undefined;
}
