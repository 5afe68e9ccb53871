import type { Tone } from '../formats/score';
import { envelopeAt, Running, type Performer } from './performer';

const GAIN = 0.3;
const RAMP_MS = 3;
/** A phone's buzzer had little above this. */
const HIGHEST_HERTZ = 6000;
const MOST_HARMONICS = 8;

/** Square waves, made of their lower harmonics so that nothing aliases. */
export class TonePerformer implements Performer {
  private readonly running: Running<Tone>;

  constructor(
    tones: readonly Tone[],
    private readonly sampleRate: number,
  ) {
    this.running = new Running(tones);
  }

  seek(): void {
    this.running.rewind();
  }

  render(out: Float32Array, fromMs: number, stepMs: number): void {
    for (const { ms, lengthMs, hertz, volume } of this.running.between(
      fromMs,
      fromMs + out.length * stepMs,
    )) {
      if (2 * hertz >= this.sampleRate) continue;
      const harmonics = Math.min(
        MOST_HARMONICS,
        Math.max(1, Math.floor((HIGHEST_HERTZ / hertz + 1) / 2)),
      );
      const radiansPerMs = (2 * Math.PI * hertz) / (stepMs * this.sampleRate);
      for (let at = 0; at < out.length; at++) {
        const intoMs = fromMs + at * stepMs - ms;
        const level = GAIN * volume * envelopeAt(intoMs, lengthMs, RAMP_MS);
        let wave = 0;
        for (let odd = 1; odd < 2 * harmonics; odd += 2)
          wave += Math.sin(odd * radiansPerMs * intoMs) / odd;
        out[at] = (out[at] ?? 0) + level * wave;
      }
    }
  }
}
