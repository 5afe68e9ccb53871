// What snapshots and history cost a MIDlet with a large heap, a large screen or a long run.
import type { PhoneKey } from '../../../common/keys';
import { labelOfSize } from '../../../common/library/game-options';
import type { Size } from '../../../engine/base/geometry';
import { msIn } from '../../../engine/base/time';
import { FRAME_MS, heapInUse, percentile, type Row } from '../measure';
import { phoneWithOurs, timeFrames, USUAL_SCREEN } from './phone';

const MINUTE_MS = 60_000;
const LARGEST_SCREEN = { width: 360, height: 640 };
const FRAMES = { played: 600, rewound: 60 };

function largeHeapRows(contents: string, key: PhoneKey): Row[] {
  const simulator = phoneWithOurs('Extremes');
  simulator.tap(key);
  simulator.wait(2000);
  const played = timeFrames(simulator, FRAMES.played);
  simulator.phone.key('call', true);
  const rewound = timeFrames(simulator, FRAMES.rewound);
  const frame = { unit: 'ms', target: FRAME_MS };
  return [
    { ...frame, name: `A 16 MB heap of ${contents}, slowest frame`, result: Math.max(...played) },
    { ...frame, name: 'The same, rewind step', result: percentile(rewound, 50) },
  ];
}

/** Every pixel changes in every frame. */
function scrollingOn(screen: Size) {
  const before = heapInUse();
  const simulator = phoneWithOurs('Busy', screen);
  simulator.tap('right', 'right', 'right');
  return (minutes: number) => {
    simulator.wait(minutes * MINUTE_MS);
    const { start, now } = simulator.history;
    return { megabytes: (heapInUse() - before) / 1e6, seconds: msIn(now - start) / 1000 };
  };
}

function historyRows(screen: Size, { seconds, megabytes }: Record<string, number>): Row[] {
  const name = `Rewind's reach, scrolling at ${labelOfSize(screen)}`;
  return [
    { name, result: seconds ?? NaN, unit: 's', target: 60, atLeast: true },
    { name: 'Its memory, the game included', result: megabytes ?? NaN, unit: 'MB', target: 64 },
  ];
}

export function heapRows(): Row[] {
  const playFor = scrollingOn(USUAL_SCREEN);
  const [early, late] = [playFor(10), playFor(50)];
  const growth = late.megabytes - early.megabytes;
  return [
    ...historyRows(USUAL_SCREEN, late),
    { name: 'Its growth, from ten minutes to an hour', result: growth, unit: 'MB', target: 1 },
    ...historyRows(LARGEST_SCREEN, scrollingOn(LARGEST_SCREEN)(3)),
    ...largeHeapRows('arrays', '1'),
    ...largeHeapRows('524,288 objects', '3'),
  ];
}
