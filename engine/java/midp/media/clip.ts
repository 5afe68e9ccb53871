// What a player plays, and the formats that it may be in.
import type { Vm } from '../../vm/library';
import { midiDurationMs } from './midi';
import { toneSequenceDurationMs } from './tone-sequence';
import { wavDurationMs } from './wav';

/** Frozen, so that snapshots share it. */
export interface Clip {
  readonly bytes: Uint8Array;
  readonly contentType: string;
  readonly durationMs: number;
}

interface Format {
  /** The usual one first. */
  types: [string, ...string[]];
  /** Its first bytes, one character for each. */
  mark: RegExp;
  durationMs(bytes: Uint8Array): number | null;
}

export const TONE_SEQUENCE_TYPE = 'audio/x-tone-seq';
const MARK_BYTES = 12;
const FUEL_PER_BYTE = 4;
/** Blocks that play blocks can last for longer than a number holds. */
const MAX_DURATION_MS = 2 ** 40;

const estimateAt = (bitsPerSecond: number) => (bytes: Uint8Array) =>
  (8000 * bytes.length) / bitsPerSecond;

const FORMATS: readonly Format[] = [
  {
    types: ['audio/midi', 'audio/x-midi', 'audio/mid', 'audio/sp-midi'],
    mark: /^MThd/,
    durationMs: midiDurationMs,
  },
  { types: ['audio/x-wav', 'audio/wav'], mark: /^RIFF.{4}WAVE/s, durationMs: wavDurationMs },
  { types: [TONE_SEQUENCE_TYPE], mark: /^\xFE/, durationMs: toneSequenceDurationMs },
  { types: ['audio/amr'], mark: /^#!AMR/, durationMs: estimateAt(12_800) },
  {
    types: ['audio/mpeg', 'audio/mp3'],
    mark: /^(ID3|\xFF[\xE0-\xFF])/,
    durationMs: estimateAt(64_000),
  },
  { types: ['application/vnd.smaf', 'audio/mmf'], mark: /^MMMD/, durationMs: estimateAt(4000) },
];

export const CONTENT_TYPES = FORMATS.flatMap(({ types }) => types);

export const NO_TONES: Clip = Object.freeze({
  bytes: new Uint8Array(),
  contentType: TONE_SEQUENCE_TYPE,
  durationMs: 0,
});

/**
 * Takes the bytes as its own. Games often name the wrong type, so the bytes decide. Null if they
 * are in no format that is known, or are too damaged to play.
 */
export function readClip(vm: Vm, bytes: Uint8Array, namedType: string | null): Clip | null {
  vm.spend(FUEL_PER_BYTE * bytes.length);
  const start = String.fromCharCode(...bytes.subarray(0, MARK_BYTES));
  const format = FORMATS.find(({ mark }) => mark.test(start));
  const durationMs = format?.durationMs(bytes) ?? null;
  if (!format || durationMs === null) return null;
  const contentType =
    format.types.find((type) => type === namedType?.toLowerCase()) ?? format.types[0];
  return Object.freeze({ bytes, contentType, durationMs: Math.min(durationMs, MAX_DURATION_MS) });
}
