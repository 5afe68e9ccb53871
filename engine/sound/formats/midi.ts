// A Standard MIDI File. A damaged one plays as far as it can be read.
import { chunksOf } from './chunks';
import { ByteCursor } from './cursor';
import { viewOf, type MidiEvent, type Score } from './score';

const DIVISION_AT = 12;
const USUAL_MICROSECONDS_PER_BEAT = 500_000;
const META = { endOfTrack: 0x2f, tempo: 0x51 };

export const STATUS = {
  noteOff: 0x80,
  noteOn: 0x90,
  keyPressure: 0xa0,
  controller: 0xb0,
  program: 0xc0,
  pressure: 0xd0,
  bend: 0xe0,
  system: 0xf0,
  meta: 0xff,
};
export const DRUM_CHANNEL = 9;

export const dataBytesOf = (status: number) =>
  status >= STATUS.program && status < STATUS.bend ? 1 : 2;

/** A message, a change of tempo, or with neither the end of a track. */
interface Happening {
  tick: number;
  bytes?: number[];
  microsecondsPerBeat?: number;
}

function* happeningsOf(track: Uint8Array): Generator<Happening> {
  const cursor = new ByteCursor(track);
  let tick = 0;
  let running = 0;
  while (!cursor.isAtEnd) {
    tick += cursor.number();
    const status = cursor.peek() >= STATUS.noteOff ? cursor.byte() : running;
    if (status < STATUS.system) {
      running = status;
      const data = Array.from({ length: dataBytesOf(status) }, () => cursor.byte() & 0x7f);
      if (status !== 0) yield { tick, bytes: [status, ...data] };
      continue;
    }
    const type = status === STATUS.meta ? cursor.byte() : null;
    const [high = 0, middle = 0, low = 0] = cursor.take(cursor.number());
    if (type === META.endOfTrack) break;
    if (type === META.tempo)
      yield { tick, microsecondsPerBeat: (high << 16) | (middle << 8) | low };
  }
  yield { tick };
}

/** Null if it has no whole header. */
export function readMidi(file: Uint8Array): Score | null {
  if (file.length < DIVISION_AT + 2) return null;
  const view = viewOf(file);
  const ticksPerBeat = view.getInt16(DIVISION_AT);
  // Otherwise it counts in film's frames a second, negated, and ticks in a frame.
  const ticksPerSecond = -view.getInt8(DIVISION_AT) * view.getUint8(DIVISION_AT + 1);
  if (ticksPerBeat <= 0 && ticksPerSecond <= 0) return null;

  const happenings = chunksOf(file)
    .flatMap(({ name, body }) => (name === 'MTrk' ? [...happeningsOf(body)] : []))
    .sort((a, b) => a.tick - b.tick);
  const midi: MidiEvent[] = [];
  let since = { tick: 0, ms: 0, microsecondsPerBeat: USUAL_MICROSECONDS_PER_BEAT };
  let ms = 0;
  for (const { tick, bytes, microsecondsPerBeat } of happenings) {
    ms =
      ticksPerBeat > 0
        ? since.ms + ((tick - since.tick) * since.microsecondsPerBeat) / ticksPerBeat / 1000
        : (1000 * tick) / ticksPerSecond;
    if (bytes) midi.push({ ms, bytes });
    if (microsecondsPerBeat !== undefined) since = { tick, ms, microsecondsPerBeat };
  }
  return { durationMs: ms, parts: () => ({ midi }) };
}

interface Note {
  channel: number;
  program: number;
  key: number;
  velocity: number;
  /** Under 16,384. */
  lengthMs: number;
}

/** A file of one track, with a tick for each millisecond. */
export function midiOfNote({ channel, program, key, velocity, lengthMs }: Note): Uint8Array {
  const chunk = (name: string, body: number[]) => [
    ...Array.from(name, (letter) => letter.charCodeAt(0)),
    0,
    0,
    0,
    body.length,
    ...body,
  ];
  const ticksPerBeat = USUAL_MICROSECONDS_PER_BEAT / 1000;
  const track = [
    [0, STATUS.program | channel, program],
    [0, STATUS.noteOn | channel, key, velocity],
    [0x80 | (lengthMs >> 7), lengthMs & 0x7f, key, 0],
  ];
  const header = [0, 0, 0, 1, ticksPerBeat >> 8, ticksPerBeat & 0xff];
  return Uint8Array.from([...chunk('MThd', header), ...chunk('MTrk', track.flat())]);
}
