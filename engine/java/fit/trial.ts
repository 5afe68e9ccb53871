// A quick, silent run of a game. It is bounded by work done, so it always comes out the same.
import type { PhoneKey } from '../../../common/keys';
import type { Size } from '../../base/geometry';
import { ticksIn } from '../../base/time';
import { SILENCE } from '../../sound/cues';
import { effectsOf } from '../../timeline/playback';
import { MidletMachine } from '..';
import type { JavaGame } from '../game';
import { CanvasWatch } from './canvas-watch';

/** A phone of 2005, at a few frames a second. */
const THRIFT = { bytecodesPerMs: 5000, fps: 5 };
const STEP_MS = 600;
/** Logos come first, and then the first item of a menu is mostly New game. */
const STEPS: readonly (PhoneKey | null)[] = [
  ...Array<null>(5).fill(null),
  ...(['fire', 'softLeft', '5'] as const).flatMap((key) => [key, key, key]),
];
const LIVE = effectsOf(SILENCE, () => undefined);
const UNDECODED = '\ufffd';

export interface Trial {
  /** It showed a frame or is still working on one, and threw nothing. */
  isSound: boolean;
  hasDrawn: boolean;
  screenMeant: Size | undefined;
  /** It showed text that was not in the encoding that it was given. */
  hasGarbledText: boolean;
}

export function tryOut({ jar, jad, suite, options }: JavaGame): Trial {
  const watch = new CanvasWatch(options.screen);
  const recipe = { kind: 'midlet', jar, jad, options: { ...options, ...THRIFT } };
  const machine = new MidletMachine(recipe, suite, watch.hear);
  let hasGarbledText = false;
  for (const key of STEPS) {
    for (const action of ['press', 'release'] as const) {
      if (key && !machine.hasEnded) machine.take({ key, action }, LIVE);
      for (let tick = 0; tick < ticksIn(STEP_MS / 2) && !machine.hasEnded; tick++)
        machine.tick(LIVE);
    }
    hasGarbledText ||= machine.describe().includes(UNDECODED);
  }
  const { threads, nowMs } = machine.vm;
  const isAtWork = machine.frameCount > 0 || (!machine.hasEnded && threads.nextWorkMs <= nowMs);
  const isSound = isAtWork && machine.takeNews().uncaught.length === 0;
  return {
    isSound,
    hasDrawn: watch.hasSeenDrawing,
    screenMeant: watch.screenMeant(),
    hasGarbledText,
  };
}
