// Plays the sample game by its keys.
import { readFileSync } from 'node:fs';
import { readGame } from '../../cli/sim/java-files';
import { ticksIn } from '../../engine/base/time';
import { MidletSimulator } from '../../engine/midlet-simulator';
import { SILENCE } from '../../engine/sound/cues';
import { SAMPLE } from './sample-files';

/** A fifth of a second, so that a route needs no finer timing than a person has. */
const FRAMES_A_BEAT = 6;
const EFFECTS = { ...SILENCE, isLive: true, markTurn() {} };

/** A line for each night and a letter for each beat: `J` presses, `-` holds on, `.` lets go. */
export const ROUTES = readFileSync('test/java/sample-routes.txt', 'utf8').trim().split(/\s+/);

export function startSample(width: number, height: number): MidletSimulator {
  const game = readGame(`${SAMPLE}/Sample.jar`);
  game.options = { ...game.options, screen: { width, height } };
  const simulator = new MidletSimulator(game, 1);
  simulator.wait(1000);
  return simulator;
}

/** From where the fox sits and waits. It plays the machine itself, as keeping history is slow. */
export function follow(simulator: MidletSimulator, route: string): void {
  const { machine } = simulator;
  const key = (action: 'press' | 'release') => machine.take({ key: '5', action }, EFFECTS);
  const waitFrames = (frames: number) => {
    const end = machine.frameCount + frames;
    for (let tick = 0; machine.frameCount < end; tick++) {
      if (tick > ticksIn(1000)) throw new Error('The game shows no more frames.');
      machine.tick(EFFECTS);
    }
  };
  waitFrames(1);
  key('press');
  waitFrames(1);
  for (const beat of route) {
    if (beat !== '-') key('release');
    if (beat === 'J') key('press');
    waitFrames(FRAMES_A_BEAT);
  }
  key('release');
}
