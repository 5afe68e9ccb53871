// Formats that are a row of frames, which need only be counted here.
import type { Score } from './score';

const ID3 = { mark: 0x494433, headBytes: 10, sizeAt: 6 };
/** Of layer III, in kilobits a second. */
const BIT_RATES = {
  first: [0, 32, 40, 48, 56, 64, 80, 96, 112, 128, 160, 192, 224, 256, 320],
  later: [0, 8, 16, 24, 32, 40, 48, 56, 64, 80, 96, 112, 128, 144, 160],
};
const SAMPLE_RATES = [44_100, 48_000, 32_000];
/** By the header's version field: MPEG 2.5, none, MPEG 2 and MPEG 1. */
const RATE_SHARES = [0.25, 0, 0.5, 1];
const LAYER_3 = 1;

function tagBytesOf(file: Uint8Array): number {
  const [i = 0, d = 0, three = 0] = file;
  if (((i << 16) | (d << 8) | three) !== ID3.mark) return 0;
  const size = file
    .subarray(ID3.sizeAt, ID3.headBytes)
    .reduce((sum, byte) => (sum << 7) | (byte & 0x7f), 0);
  return ID3.headBytes + size;
}

function mp3FrameAt(file: Uint8Array, at: number): { bytes: number; ms: number } | null {
  if (file[at] !== 0xff) return null;
  const [kind = 0, rates = 0] = file.subarray(at + 1, at + 3);
  if (kind >> 5 !== 7 || ((kind >> 1) & 3) !== LAYER_3) return null;
  const share = RATE_SHARES[(kind >> 3) & 3] ?? 0;
  const sampleRate = share * (SAMPLE_RATES[(rates >> 2) & 3] ?? 0);
  const kilobits = BIT_RATES[share === 1 ? 'first' : 'later'][rates >> 4] ?? 0;
  if (sampleRate === 0 || kilobits === 0) return null;
  const samples = share === 1 ? 1152 : 576;
  const padding = (rates >> 1) & 1;
  return {
    bytes: Math.floor((125 * samples * kilobits) / sampleRate) + padding,
    ms: (1000 * samples) / sampleRate,
  };
}

/** Null if it has no frame. */
export function readMp3(file: Uint8Array): Score | null {
  let durationMs = 0;
  for (let at = tagBytesOf(file); at < file.length;) {
    const frame = mp3FrameAt(file, at);
    at += frame?.bytes ?? 1;
    durationMs += frame?.ms ?? 0;
  }
  return durationMs > 0 ? { durationMs, parts: () => ({ mp3: file }) } : null;
}

const AMR_FRAME_MS = 20;
/** After the byte that names its mode, by that mode. */
const AMR_FRAME_BYTES = {
  narrow: [12, 13, 15, 17, 19, 20, 26, 31, 5],
  wide: [17, 23, 32, 36, 40, 46, 50, 58, 60, 5],
};
const NARROW_MARK = '#!AMR\n';

/** It keeps its length in silence. */
export function readAmr(file: Uint8Array): Score {
  const start = file.indexOf(0x0a) + 1;
  const sizes = AMR_FRAME_BYTES[start > NARROW_MARK.length ? 'wide' : 'narrow'];
  let frames = 0;
  for (let at = start; at < file.length; frames++)
    at += 1 + (sizes[((file[at] ?? 0) >> 3) & 0xf] ?? 0);
  return { durationMs: frames * AMR_FRAME_MS, parts: () => ({}) };
}
