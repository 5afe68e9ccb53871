// Our own bytes for tones that a program asks for one by one, so that they are a clip like any other.
import { viewOf, type Score, type Tone } from './score';

export const BEEPS_MARK = 'BEEP';
/** Each is three numbers: its pitch, how long it sounds, and how long it is until the next. */
const BEEP_BYTES = 24;

export interface Beep {
  /** Zero for a rest. */
  hertz: number;
  lengthMs: number;
  stepMs?: number;
}

export function beepsToBytes(beeps: readonly Beep[]): Uint8Array {
  const bytes = new Uint8Array(BEEPS_MARK.length + BEEP_BYTES * beeps.length);
  bytes.set(new TextEncoder().encode(BEEPS_MARK));
  const view = viewOf(bytes);
  beeps
    .flatMap(({ hertz, lengthMs, stepMs = lengthMs }) => [hertz, lengthMs, stepMs])
    .forEach((value, at) => view.setFloat64(BEEPS_MARK.length + 8 * at, value));
  return bytes;
}

export function readBeeps(bytes: Uint8Array): Score | null {
  const view = viewOf(bytes);
  const tones: Tone[] = [];
  let ms = 0;
  for (let at = BEEPS_MARK.length; at + BEEP_BYTES <= bytes.length; at += BEEP_BYTES) {
    const values = [0, 8, 16].map((offset) => view.getFloat64(at + offset));
    if (!values.every((value) => value >= 0 && value < Infinity)) return null;
    const [hertz = 0, lengthMs = 0, stepMs = 0] = values;
    if (hertz > 0) tones.push({ ms, lengthMs, hertz, volume: 1 });
    ms += stepMs;
  }
  return { durationMs: ms, parts: () => ({ tones }) };
}
