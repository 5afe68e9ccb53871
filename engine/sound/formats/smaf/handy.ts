// The Handy Phone Standard's sequences: four channels, and a note in one byte.
import { ByteCursor } from '../cursor';
import { STATUS } from '../midi';
import { CONTROLLER, LOUDEST, type Sheet, type Timing } from './sheet';
import type { Wave } from './waves';

const ESCAPE = { control: 0x00, system: 0xff, exclusive: 0xf0 };
/** A control's kind is in two bits. The long kind has a number and a byte of value. */
const LONG_KIND = 3;
const CONTROL = {
  program: 0,
  bank: 1,
  octave: 2,
  modulation: 3,
  bend: 4,
  volume: 7,
  pan: 10,
  expression: 11,
};
/** What each short kind stands for, and its value for each step of fourteen. */
const SHORT_CONTROLS = [
  (step: number) => [CONTROL.expression, step === 1 ? 0 : 15 + 8 * step],
  (step: number) => [CONTROL.bend, 8 * step],
  (step: number) => [CONTROL.modulation, 9 * (step - 1)],
];
const CONTROLLERS = new Map([
  [CONTROL.modulation, CONTROLLER.modulation],
  [CONTROL.volume, CONTROLLER.volume],
  [CONTROL.pan, CONTROLLER.pan],
  [CONTROL.expression, CONTROLLER.expression],
]);
/** In a bank, it means drums; in an octave shift, down. */
const HIGH_BIT = 0x80;
const KEY_BEFORE_LOWEST = 36;
const VELOCITY = 100;

type Event = { ms: number; channel: number } & (
  { code: number; lengthMs: number } | { control: number; value: number }
);

function readTime(cursor: ByteCursor): number {
  const first = cursor.byte();
  return first & HIGH_BIT
    ? (((first & LOUDEST) << 7) | (cursor.byte() & LOUDEST)) + HIGH_BIT
    : first;
}

function* eventsOf(
  sheet: Sheet,
  sequence: Uint8Array,
  { stepMs, gateMs }: Timing,
): Generator<Event> {
  const cursor = new ByteCursor(sequence);
  let ms = 0;
  while (!cursor.isAtEnd) {
    ms += readTime(cursor) * stepMs;
    const first = cursor.byte();
    if (first === ESCAPE.system) {
      if (cursor.byte() === ESCAPE.exclusive) cursor.take(cursor.byte());
    } else if (first === ESCAPE.control) {
      const second = cursor.byte();
      if (second === 0) break;
      const [kind, number] = [(second >> 4) & 3, second & 0xf];
      const [control = 0, value = 0] =
        kind === LONG_KIND ? [number, cursor.byte()] : (SHORT_CONTROLS[kind]?.(number) ?? []);
      yield { ms, channel: second >> 6, control, value };
    } else {
      yield { ms, channel: first >> 6, code: first & 0x3f, lengthMs: readTime(cursor) * gateMs };
    }
  }
  sheet.reach(ms);
}

export function readHandyScore(
  sheet: Sheet,
  sequence: Uint8Array,
  timing: Timing,
  firstChannel: number,
): void {
  const settings = new Map<number, Map<number, number>>();
  for (const event of eventsOf(sheet, sequence, timing)) {
    const { ms } = event;
    const channel = firstChannel + event.channel;
    const setting = settings.get(channel) ?? new Map<number, number>();
    settings.set(channel, setting);
    if ('control' in event) {
      const { control, value } = event;
      const controller = CONTROLLERS.get(control);
      setting.set(control, value);
      if (controller !== undefined) sheet.send(ms, channel, STATUS.controller, controller, value);
      if (control === CONTROL.program) sheet.send(ms, channel, STATUS.program, value);
      if (control === CONTROL.bend) sheet.send(ms, channel, STATUS.bend, 0, value);
      continue;
    }
    const played = { ms, lengthMs: event.lengthMs, velocity: VELOCITY };
    const shift = setting.get(CONTROL.octave) ?? 0;
    const octave = (event.code >> 4) + (shift & HIGH_BIT ? -(shift & LOUDEST) : shift);
    // A drum channel plays one drum, which its program names.
    if ((setting.get(CONTROL.bank) ?? 0) & HIGH_BIT)
      sheet.note(null, setting.get(CONTROL.program) ?? 0, played);
    else sheet.note(channel, KEY_BEFORE_LOWEST + 12 * octave + (event.code & 0xf), played);
  }
}

export function readPcmSequence(
  sheet: Sheet,
  sequence: Uint8Array,
  timing: Timing,
  waves: ReadonlyMap<number, Wave>,
): void {
  for (const event of eventsOf(sheet, sequence, timing)) {
    const wave = 'code' in event && waves.get(event.code);
    if (wave) sheet.sample(wave, { ms: event.ms, lengthMs: event.lengthMs, velocity: LOUDEST });
  }
}
