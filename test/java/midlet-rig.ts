// One of the test MIDlets as a machine, with nothing of the phone round it.
import { readFileSync } from 'node:fs';
import { requireHandset } from '../../common/handsets';
import type { PhoneKey } from '../../common/keys';
import { ticksIn } from '../../engine/base/time';
import { MidletMachine } from '../../engine/java';
import { DEFAULT_OPTIONS, type MidletOptions } from '../../engine/java/options';
import { SILENCE } from '../../engine/sound/cues';
import { Recording } from '../../engine/timeline/recording';

export function jarOf(name: string): Uint8Array {
  return readFileSync(`${import.meta.dirname}/midlets/${name}.jar`);
}

export function startMidlet(name: string, options: Partial<MidletOptions> = {}) {
  const recipe = { kind: 'midlet', jar: jarOf(name), options: { ...DEFAULT_OPTIONS, ...options } };
  const machine = new MidletMachine(recipe);
  const recording = new Recording(machine, SILENCE);
  const wait = (ms: number) => {
    for (let tick = 0; tick < ticksIn(ms); tick++) recording.tick();
  };
  wait(100);
  return {
    machine,
    recording,
    wait,
    /** Each key is given 50 ms to be answered. */
    tap: (...keys: PhoneKey[]) => {
      for (const key of keys) {
        for (const action of ['press', 'release'] as const) recording.key({ key, action });
        wait(50);
      }
    },
    picture: (handset = 'ruby') => recording.machine.picture(requireHandset(handset).screen),
  };
}
