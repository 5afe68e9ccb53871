// Real games: a whole run of the command, and then each title in play on the bare engine.
import type { PhoneKey } from '../../../common/keys';
import { ticksIn } from '../../../engine/base/time';
import type { MidletSimulator } from '../../../engine/midlet-simulator';
import { STEP_MS, type Step } from '../../compat/steps';
import { findWayIn } from '../../compat/way-in';
import { FRAME_MS, percentile, timeOf, type Row } from '../measure';
import { collection, titles, type Collected } from './collection';
import { phoneWith, timeFrames } from './phone';
import { cpuSecondsOf } from './sim';

/** Half of what FreeJ2ME-Plus took on a machine of this kind. */
const MOST_CPU_SECONDS = 0.33;
const OPENING_KEYS: PhoneKey[] = ['fire', 'softLeft', 'fire', '5', 'right', 'left', 'up', 'fire'];
const PLAYING_KEYS: PhoneKey[] = ['right', 'fire', 'left', 'up', '6', '5', '4', 'down'];
const PLAY_MS = 10_000;
const SAMPLES = 30;
const SLOWEST = 10;

const median = (samples: readonly number[]) => percentile(samples, 50);
const medianTimeOf = (work: () => unknown, before = () => {}) =>
  median(Array.from({ length: SAMPLES }, () => (before(), timeOf(work))));

export function commandRows(): Row[] {
  const input = OPENING_KEYS.map((key) => `wait 900; down ${key}; wait 100; up ${key}\n`).join('');
  const seconds = collection().map(({ file, options: { screen } }) =>
    cpuSecondsOf(file, `${screen.width}x${screen.height}`, input),
  );
  const name = `\`candybar sim\`, start and 8 s of play, median of ${seconds.length} JARs`;
  return [{ name, result: median(seconds), unit: 's', target: MOST_CPU_SECONDS }];
}

function play(simulator: MidletSimulator, steps: readonly Step[]): void {
  for (const key of steps) {
    for (const isDown of [true, false]) {
      if (key && !simulator.machine.hasEnded) simulator.phone.key(key, isDown);
      simulator.wait(STEP_MS / 2);
    }
  }
}

/** Nothing if it quits, or only waits for keys, since it would flatter every figure. */
function measureTitle(game: Collected) {
  const simulator = phoneWith(game);
  const { machine, phone } = simulator;
  play(simulator, findWayIn(machine.recipe));
  const steps = Array.from(
    { length: PLAY_MS / STEP_MS },
    (_, step) => PLAYING_KEYS[step % PLAYING_KEYS.length] ?? null,
  );
  const speed = PLAY_MS / timeOf(() => play(simulator, steps));
  if (machine.hasEnded || !machine.isMoving) return [];

  phone.key('call', true);
  const rewind = median(timeFrames(simulator, ticksIn(1000) / ticksIn(FRAME_MS)));
  phone.key('call', false);
  const snapshot = medianTimeOf(
    () => machine.snapshot(),
    () => simulator.wait(100),
  );
  const last = machine.snapshot();
  return [{ speed, rewind, snapshot, restore: medianTimeOf(() => machine.restore(last)) }];
}

export function titleRows(): Row[] {
  const measured = titles().flatMap(measureTitle);
  const speeds = measured.map(({ speed }) => speed).sort((a, b) => a - b);
  const ofMedian = (name: string, key: 'snapshot' | 'restore' | 'rewind'): Row => ({
    name: `${name}, median title`,
    result: median(measured.map((title) => title[key])),
    unit: 'ms',
    target: 2,
  });
  const fast = { unit: '× real time', atLeast: true };
  return [
    {
      ...fast,
      name: `Fast-forward, median of ${speeds.length} titles`,
      result: median(speeds),
      target: 50,
    },
    { ...fast, name: 'The same of the slowest', result: speeds[0] ?? NaN, target: 1 },
    { ...fast, name: 'The same of the tenth slowest', result: speeds[SLOWEST - 1] ?? NaN },
    ofMedian('Snapshot', 'snapshot'),
    ofMedian('Restore', 'restore'),
    ofMedian('Rewind step plus draw', 'rewind'),
  ];
}
