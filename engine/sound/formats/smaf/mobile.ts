// The Mobile Standard's sequences, which are MIDI's but for a note saying how long it is.
import { ByteCursor } from '../cursor';
import { dataBytesOf, STATUS } from '../midi';
import { CONTROLLER, type Played, type Sheet, type Timing } from './sheet';
import type { Wave } from './waves';

const END_OF_SEQUENCE = 0x2f;
const DRUM_BANK = 0x7d;
const USUAL_VELOCITY = 64;
const USUAL_DRUM_CHANNEL = 9;
/** Among the drums, the lowest keys and those from here on play the track's own samples. */
const SAMPLE_KEYS = { lowCount: 13, firstHigh: 92 };

function waveNumberOf(key: number): number | null {
  if (key < SAMPLE_KEYS.lowCount) return key + 1;
  return key >= SAMPLE_KEYS.firstHigh
    ? key - SAMPLE_KEYS.firstHigh + SAMPLE_KEYS.lowCount + 1
    : null;
}

export function readMobileScore(
  sheet: Sheet,
  sequence: Uint8Array,
  { stepMs, gateMs }: Timing,
  waves: ReadonlyMap<number, Wave>,
): void {
  const cursor = new ByteCursor(sequence);
  const velocities = new Map<number, number>();
  const drums = new Set([USUAL_DRUM_CHANNEL]);
  let ms = 0;

  function play(channel: number, key: number, played: Played): void {
    const wave = drums.has(channel) && waves.get(waveNumberOf(key) ?? -1);
    if (wave) sheet.sample(wave, played);
    else sheet.note(drums.has(channel) ? null : channel, key, played);
  }

  function control(channel: number, kind: number, [first = 0, ...rest]: Uint8Array): void {
    const isController = kind === STATUS.controller;
    if (isController && first === CONTROLLER.bank)
      drums[rest[0] === DRUM_BANK ? 'add' : 'delete'](channel);
    else if (!(isController && first === CONTROLLER.bankLow) && !drums.has(channel))
      sheet.send(ms, channel, kind, first, ...rest);
  }

  while (!cursor.isAtEnd) {
    ms += cursor.number() * stepMs;
    const status = cursor.byte();
    const [kind, channel] = [status & 0xf0, status & 0xf];
    if (status === STATUS.meta) {
      if (cursor.byte() === END_OF_SEQUENCE) break;
    } else if (kind === STATUS.system) {
      cursor.take(cursor.number());
    } else if (kind === STATUS.noteOff || kind === STATUS.noteOn) {
      const key = cursor.byte();
      if (kind === STATUS.noteOn) velocities.set(channel, cursor.byte());
      const velocity = velocities.get(channel) ?? USUAL_VELOCITY;
      play(channel, key, { ms, lengthMs: cursor.number() * gateMs, velocity });
    } else if (kind > STATUS.noteOn) {
      control(channel, kind, cursor.take(dataBytesOf(kind)));
    }
  }
  sheet.reach(ms);
}
