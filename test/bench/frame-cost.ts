import { Simulator } from '../../engine/simulator';
import { FRAME_MS, percentile, SMALLEST_AND_LARGEST, type Row } from './measure';

const WARM_UP_FRAMES = 600;
const FRAMES = 3000;

/** Brings a phone to the scene, and returns what the player does before each frame. */
export type BusyScene = (simulator: Simulator) => (frame: number) => void;

function frameTimes(scene: BusyScene, handset: string): number[] {
  const simulator = new Simulator();
  simulator.phone.applySettings({ handset });
  const act = scene(simulator);
  const times = Array.from({ length: WARM_UP_FRAMES + FRAMES }, (_, frame) => {
    act(frame);
    if (simulator.phone.session?.stageName !== 'run')
      throw new Error('The measured run has ended.');
    const start = performance.now();
    simulator.wait(FRAME_MS);
    simulator.phone.frame();
    return performance.now() - start;
  });
  return times.slice(WARM_UP_FRAMES);
}

/** Two ticks and a frame, on the smallest screen and the largest. */
export function frameCostRows(name: string, scene: BusyScene, target = 1): Row[] {
  return SMALLEST_AND_LARGEST.map((handset) => ({
    name: `Tick plus draw, p99: ${name}, ${handset.name}`,
    cell: { scene: name, column: handset.name },
    result: percentile(frameTimes(scene, handset.id), 99),
    unit: 'ms',
    target,
  }));
}
