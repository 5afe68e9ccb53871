import { lengthMsOf, type Sample } from '../formats/score';
import { envelopeAt, Running, type Performer } from './performer';

const GAIN = 0.6;
const RAMP_MS = 1.5;

/** By a Catmull-Rom curve, since straight lines between samples at 8 kHz hiss. */
function valueAt(samples: Float32Array, place: number): number {
  const index = Math.floor(place);
  const share = place - index;
  const before = samples[index - 1] ?? 0;
  const from = samples[index] ?? 0;
  const to = samples[index + 1] ?? 0;
  const after = samples[index + 2] ?? 0;
  const cubic = 3 * (from - to) + after - before;
  const square = 2 * before - 5 * from + 4 * to - after;
  return from + 0.5 * share * (to - before + share * (square + share * cubic));
}

export class SamplePerformer implements Performer {
  private readonly running: Running<Sample>;

  constructor(samples: readonly Sample[]) {
    this.running = new Running(samples);
  }

  seek(): void {
    this.running.rewind();
  }

  render(out: Float32Array, fromMs: number, stepMs: number): void {
    for (const { ms, lengthMs, volume, pcm } of this.running.between(
      fromMs,
      fromMs + out.length * stepMs,
    )) {
      const heardMs = Math.min(lengthMs, lengthMsOf(pcm));
      for (let at = 0; at < out.length; at++) {
        const intoMs = fromMs + at * stepMs - ms;
        const level = GAIN * volume * envelopeAt(intoMs, heardMs, RAMP_MS);
        if (level > 0)
          out[at] = (out[at] ?? 0) + level * valueAt(pcm.samples, (intoMs * pcm.rate) / 1000);
      }
    }
  }
}
