// Yamaha's SMAF, or `.mmf`. Its notes are played on General MIDI's instruments, not on its own FM voices.
import { chunksOf, type Chunk } from '../chunks';
import { byTime, type Score } from '../score';
import { readHandyScore, readPcmSequence } from './handy';
import { expand } from './huffman';
import { readMobileScore } from './mobile';
import { Sheet, type Timing } from './sheet';
import { audioTrackWave, streamWave, type Wave } from './waves';

const FILE_HEAD_BYTES = 8;
const FORMAT = { handy: 0, compressed: 1, mobile: 2 };
/** Before a track's own chunks. */
const HEAD_BYTES = { handy: 6, mobile: 20, audio: 6 };
const CHANNELS_IN_HANDY_TRACK = 4;
/** In milliseconds, by their codes. */
const TIME_BASES = new Map([
  [0x00, 1],
  [0x01, 2],
  [0x02, 4],
  [0x03, 5],
  [0x10, 10],
  [0x11, 20],
  [0x12, 40],
  [0x13, 50],
]);

function timingAt(track: Uint8Array, at: number): Timing {
  const [stepMs = 1, gateMs = 1] = Array.from(track.subarray(at, at + 2), (code) =>
    TIME_BASES.get(code),
  );
  return { stepMs, gateMs };
}

const bodyOf = (chunks: readonly Chunk[], wanted: string) =>
  chunks.find(({ name }) => name === wanted)?.body ?? new Uint8Array();

/** By the number that is the last byte of each one's name. */
function wavesOf(chunks: readonly Chunk[], kind: string, read: (body: Uint8Array) => Wave) {
  const found = chunks.filter(({ name }) => name.startsWith(kind));
  return new Map(found.map(({ name, body }) => [name.charCodeAt(3), read(body)]));
}

function readScoreTrack(sheet: Sheet, track: Uint8Array, place: number): void {
  const [format] = track;
  const timing = timingAt(track, 2);
  const chunks = chunksOf(
    track.subarray(format === FORMAT.handy ? HEAD_BYTES.handy : HEAD_BYTES.mobile),
  );
  const sequence = bodyOf(chunks, 'Mtsq');
  if (format === FORMAT.handy)
    return readHandyScore(sheet, sequence, timing, place * CHANNELS_IN_HANDY_TRACK);
  const waves = wavesOf(chunksOf(bodyOf(chunks, 'Mtsp')), 'Mwa', streamWave);
  readMobileScore(sheet, format === FORMAT.compressed ? expand(sequence) : sequence, timing, waves);
}

function readAudioTrack(sheet: Sheet, track: Uint8Array): void {
  const chunks = chunksOf(track.subarray(HEAD_BYTES.audio));
  const waves = wavesOf(chunks, 'Awa', (body) => audioTrackWave(track.subarray(2, 4), body));
  readPcmSequence(sheet, bodyOf(chunks, 'Atsq'), timingAt(track, 4), waves);
}

/** One with no track that is known has no length. */
export function readSmaf(file: Uint8Array): Score {
  const sheet = new Sheet();
  const chunks = chunksOf(file.subarray(FILE_HEAD_BYTES));
  const tracksOf = (kind: string) =>
    chunks.flatMap(({ name, body }) => (name.startsWith(kind) ? [body] : []));
  const scores = tracksOf('MTR').filter(([format = 0]) => format <= FORMAT.mobile);
  // A file may hold the same tune for an older chip too.
  const mobile = scores.find(([format]) => format !== FORMAT.handy);
  (mobile ? [mobile] : scores).forEach((track, place) => readScoreTrack(sheet, track, place));
  for (const track of tracksOf('ATR')) readAudioTrack(sheet, track);
  return {
    durationMs: sheet.endMs,
    parts: () => ({
      midi: sheet.midi.toSorted(byTime),
      samples: sheet.samples.map(({ wave, ...play }) => ({ ...play, pcm: wave() })).sort(byTime),
    }),
  };
}
