// A Java game on the bare engine's phone.
import { readGame } from '../../../cli/sim/java-files';
import { requireHandset } from '../../../common/handsets';
import type { Size } from '../../../engine/base/geometry';
import type { JavaGame } from '../../../engine/java/game';
import { bestHandset } from '../../../engine/phone/best-handset';
import { MidletSimulator } from '../../../engine/midlet-simulator';
import { FRAME_MS, timeOf } from '../measure';
import { jarNamed } from './sim';

export const USUAL_SCREEN = { width: 240, height: 320 };
const START_MS = 1000;

export function phoneWith(game: JavaGame): MidletSimulator {
  const simulator = new MidletSimulator(game, 1);
  const { handsets, settings } = simulator.phone;
  const { id } = bestHandset(game.options.screen, handsets, requireHandset(settings.handset));
  simulator.phone.applySettings({ handset: id, acceptedAids: ['rewind'] });
  simulator.wait(START_MS);
  return simulator;
}

export function phoneWithOurs(name: string, screen: Size = USUAL_SCREEN): MidletSimulator {
  const game = readGame(jarNamed(name));
  return phoneWith({ ...game, options: { ...game.options, screen } });
}

/** The time of each of so many frames: their ticks, history, and the LCD's pixels. */
export function timeFrames(
  simulator: MidletSimulator,
  count: number,
  frameMs = FRAME_MS,
): number[] {
  return Array.from({ length: count }, () =>
    timeOf(() => {
      simulator.wait(frameMs);
      simulator.phone.frame();
    }),
  );
}
