// A MIDlet is played in steps of a quarter of a second, each with one key or none.
import { requireHandset } from '../../common/handsets';
import type { PhoneKey } from '../../common/keys';
import { checksumOf } from '../../engine/base/checksum';
import { ticksIn } from '../../engine/base/time';
import type { MidletMachine } from '../../engine/java';
import { SILENCE } from '../../engine/sound/cues';
import { effectsOf } from '../../engine/timeline/playback';

export const STEP_MS = 250;
const HANDSET = requireHandset('ruby').screen;
const LIVE = effectsOf(SILENCE, () => {});

export type Step = PhoneKey | null;

export const pause = (ms: number) => Array<Step>(ms / STEP_MS).fill(null);
export const pictureOf = (machine: MidletMachine) => machine.picture(HANDSET);

/** Returns a hash of the screen. */
export function takeStep(machine: MidletMachine, key: Step): number {
  for (const action of ['press', 'release'] as const) {
    if (key && !machine.hasEnded) machine.take({ key, action }, LIVE);
    for (let tick = 0; tick < ticksIn(STEP_MS / 2) && !machine.hasEnded; tick++) machine.tick(LIVE);
  }
  return checksumOf(new Uint8Array(pictureOf(machine).pixels.buffer));
}
