import { decodeYamaha } from '../adpcm';
import { viewOf, type Pcm } from '../score';

/** Decoded once, when it is first played. */
export type Wave = () => Pcm;

type Coding = 'signed' | 'unsigned' | 'adpcm' | undefined;

const STREAM_CODINGS: readonly Coding[] = ['signed', 'unsigned', 'adpcm'];
const TRACK_CODINGS: readonly Coding[] = ['signed', 'adpcm'];
const TRACK_RATES = [4000, 8000, 11_025, 22_050, 44_100];
const SIXTEEN_BITS = 3;
const STREAM_HEAD_BYTES = 3;

function samplesOf(data: Uint8Array, coding: Coding, depth: number): Float32Array {
  if (coding === 'adpcm') return decodeYamaha(data);
  const view = viewOf(data);
  const size = depth === SIXTEEN_BITS ? 2 : 1;
  const valueAt = (_: unknown, at: number) =>
    coding === 'signed' ? view.getInt8(at * size) / 0x80 : view.getUint8(at * size) / 0x80 - 1;
  return Float32Array.from({ length: coding ? data.length / size : 0 }, valueAt);
}

function waveOf(data: Uint8Array, coding: Coding, depth: number, rate: number): Wave {
  let pcm: Pcm | undefined;
  return () => (pcm ??= { rate: Math.max(1, rate), samples: samplesOf(data, coding, depth) });
}

/** One of a score track's, which says what it is in its first bytes. */
export function streamWave(body: Uint8Array): Wave {
  const [type = 0, high = 0, low = 0] = body;
  return waveOf(
    body.subarray(STREAM_HEAD_BYTES),
    STREAM_CODINGS[(type >> 4) & 7],
    type & 0xf,
    (high << 8) | low,
  );
}

export function audioTrackWave([type = 0, depth = 0]: Uint8Array, body: Uint8Array): Wave {
  return waveOf(body, TRACK_CODINGS[(type >> 4) & 7], depth >> 4, TRACK_RATES[type & 0xf] ?? 0);
}
