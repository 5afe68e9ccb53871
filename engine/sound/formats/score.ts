// What every format of sound is read into.

export interface MidiEvent {
  ms: number;
  /** A channel's message, with its status byte. */
  bytes: readonly number[];
}

export interface Tone {
  ms: number;
  lengthMs: number;
  hertz: number;
  /** From 0 to 1. */
  volume: number;
}

/** One channel, from -1 to 1. */
export interface Pcm {
  rate: number;
  samples: Float32Array;
}

export interface Sample {
  ms: number;
  lengthMs: number;
  volume: number;
  pcm: Pcm;
}

/** Each list is in the order of time. */
export interface Parts {
  midi?: MidiEvent[];
  tones?: Tone[];
  samples?: Sample[];
  mp3?: Uint8Array;
}

export interface Score {
  durationMs: number;
  /** Only the loudspeaker asks, so the machine never decodes anything. */
  parts(): Parts;
}

/** Hours of any tune. Past it, one that multiplies itself is silent. */
export const MAX_TONES = 200_000;

const CONCERT_A = { note: 69, hertz: 440 };

export const hertzOf = (note: number) => CONCERT_A.hertz * 2 ** ((note - CONCERT_A.note) / 12);

export const lengthMsOf = ({ rate, samples }: Pcm) => (1000 * samples.length) / rate;

export const byTime = (a: { ms: number }, b: { ms: number }) => a.ms - b.ms;

export const viewOf = (bytes: Uint8Array) =>
  new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
