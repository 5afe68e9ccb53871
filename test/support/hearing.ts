// What can be said of a sound without ears.
import { readFileSync } from 'node:fs';
import { readSound } from '../../engine/sound/formats';
import { Mixer } from '../../engine/sound/mixer';

export const RATE = 22_050;
const SEMITONE = 2 ** (1 / 12);
const CANDIDATES = Array.from({ length: 61 }, (_, step) => 110 * SEMITONE ** step);

const bank = async () => Uint8Array.from(readFileSync('assets/sound/general-midi.sf2')).buffer;

export const newMixer = () => new Mixer(RATE, bank);

export function render(mixer: Mixer, ms: number): Float32Array {
  const samples = new Float32Array(Math.round((ms * RATE) / 1000));
  mixer.render(samples);
  return samples;
}

const mixer = newMixer();
let plays = 0;

/** A file, played once from its start. */
export async function heard(bytes: Uint8Array, ms: number): Promise<Float32Array> {
  const key = ++plays;
  await mixer.follow({ rate: 1, volumes: [], started: [] });
  render(mixer, 20);
  const file = { bytes, durationMs: readSound(bytes)?.durationMs ?? 0 };
  const sound = { key, fileId: key, file, elapsedMs: 0, plays: 1, volume: 1 };
  await mixer.follow({ rate: 1, volumes: [[key, 1]], started: [sound] });
  return render(mixer, ms);
}

export const during = (samples: Float32Array, fromMs: number, toMs: number) =>
  samples.subarray((fromMs * RATE) / 1000, (toMs * RATE) / 1000);

export const peakOf = (samples: Float32Array) =>
  samples.reduce((most, value) => Math.max(most, Math.abs(value)), 0);

/** The amplitude of one pitch. */
export function strengthOf(samples: Float32Array, hertz: number): number {
  const sumWith = (wave: (angle: number) => number) =>
    samples.reduce((sum, value, at) => sum + value * wave((2 * Math.PI * hertz * at) / RATE), 0);
  return (2 * Math.hypot(sumWith(Math.sin), sumWith(Math.cos))) / samples.length;
}

/** The lowest note that is strong, in whole hertz. Zero for silence. */
export function pitchOf(samples: Float32Array): number {
  const strengths = CANDIDATES.map((hertz) => strengthOf(samples, hertz));
  const most = Math.max(...strengths);
  return most < 0.001
    ? 0
    : Math.round(CANDIDATES[strengths.findIndex((each) => each > 0.6 * most)] ?? 0);
}
