// How long a Standard MIDI File plays. A damaged one plays as far as it can be read.
const CHUNK_HEAD_BYTES = 8;
const DIVISION_AT = 12;
const TRACK_MARK = 0x4d54726b;
const USUAL_MICROSECONDS_PER_BEAT = 500_000;
const STATUS = { least: 0x80, program: 0xc0, bend: 0xe0, system: 0xf0, meta: 0xff };
const META = { endOfTrack: 0x2f, tempo: 0x51 };
const MAX_NUMBER_BYTES = 4;

interface Tempo {
  tick: number;
  microsecondsPerBeat: number;
}

/** Adds the track's changes of tempo to the list, and returns its last tick. */
function readTrack(track: Uint8Array, tempos: Tempo[]): number {
  let at = 0;
  const byte = () => track[at++] ?? 0;
  const number = () => {
    let value = 0;
    for (let count = 0; count < MAX_NUMBER_BYTES; count++) {
      const part = byte();
      value = (value << 7) | (part & 0x7f);
      if (part < 0x80) break;
    }
    return value;
  };

  let tick = 0;
  let running = 0;
  while (at < track.length) {
    tick += number();
    const status = (track[at] ?? 0) >= STATUS.least ? byte() : running;
    if (status < STATUS.system) {
      running = status;
      at += status >= STATUS.program && status < STATUS.bend ? 1 : 2;
      continue;
    }
    const type = status === STATUS.meta ? byte() : null;
    const length = number();
    const end = at + length;
    if (type === META.endOfTrack) break;
    if (type === META.tempo)
      tempos.push({ tick, microsecondsPerBeat: (byte() << 16) | (byte() << 8) | byte() });
    at = end;
  }
  return tick;
}

function microsecondsOf(ticks: number, ticksPerBeat: number, tempos: readonly Tempo[]): number {
  let sum = 0;
  let last = { tick: 0, microsecondsPerBeat: USUAL_MICROSECONDS_PER_BEAT };
  for (const tempo of tempos.toSorted((a, b) => a.tick - b.tick)) {
    sum += (tempo.tick - last.tick) * last.microsecondsPerBeat;
    last = tempo;
  }
  return (sum + (ticks - last.tick) * last.microsecondsPerBeat) / ticksPerBeat;
}

/** Null if it has no whole header. */
export function midiDurationMs(file: Uint8Array): number | null {
  if (file.length < DIVISION_AT + 2) return null;
  const view = new DataView(file.buffer, file.byteOffset, file.length);
  const tempos: Tempo[] = [];
  let ticks = 0;
  for (let at = 0; at + CHUNK_HEAD_BYTES <= file.length;) {
    const start = at + CHUNK_HEAD_BYTES;
    const end = start + view.getUint32(at + 4);
    if (view.getUint32(at) === TRACK_MARK)
      ticks = Math.max(ticks, readTrack(file.subarray(start, end), tempos));
    at = end;
  }
  const division = view.getInt16(DIVISION_AT);
  if (division > 0) return microsecondsOf(ticks, division, tempos) / 1000;
  // Otherwise it counts in film's frames a second, negated, and ticks in a frame.
  const ticksPerSecond = -view.getInt8(DIVISION_AT) * view.getUint8(DIVISION_AT + 1);
  return ticksPerSecond > 0 ? (1000 * ticks) / ticksPerSecond : null;
}
