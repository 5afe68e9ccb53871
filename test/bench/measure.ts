import { requireHandset } from '../../common/handsets';

export const FRAME_MS = 1000 / 60;
/** Of the handsets that are played by their keys. */
export const SMALLEST_AND_LARGEST = ['mono', 'ruby'].map((id) => requireHandset(id));

/** One line of the bench's table. */
export interface Row {
  name: string;
  result: number;
  unit: string;
  /** The most that the result may be, or with `atLeast` the least. */
  target?: number;
  atLeast?: boolean;
  /** Its place in a table that has a line for each scene. */
  cell?: { scene: string; column: string };
  /** Whether the README shows it too. */
  isHeadline?: boolean;
}

/** The nearest-rank percentile, for `p` from 0 to 100: always one of the samples. */
export function percentile(samples: readonly number[], p: number): number {
  const rank = Math.max(1, Math.ceil((p * samples.length) / 100));
  const sample = samples.toSorted((a, b) => a - b)[rank - 1];
  if (sample === undefined) throw new Error(`No percentile ${p} of ${samples.length} samples.`);
  return sample;
}

/** Bytes on the heap and in array buffers, after a full collection. */
export function heapInUse(): number {
  if (!globalThis.gc) throw new Error('The bench must be run with node --expose-gc.');
  globalThis.gc();
  const { heapUsed, arrayBuffers } = process.memoryUsage();
  return heapUsed + arrayBuffers;
}

/** In milliseconds. */
export function timeOf(work: () => unknown): number {
  const start = performance.now();
  work();
  return performance.now() - start;
}
