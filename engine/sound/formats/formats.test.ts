import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { midiDurationMs } from './midi';
import { toneSequenceDurationMs } from './tone-sequence';
import { wavDurationMs } from './wav';

const hex = (text) => Buffer.from(text.replaceAll(' ', ''), 'hex');

function chunk(name, body, write = 'writeUInt32BE') {
  const head = Buffer.from(`${name}....`);
  head[write](body.length, 4);
  return Buffer.concat([head, body]);
}

const midiOf = (division, ...tracks) =>
  Buffer.concat([
    chunk('MThd', hex(`0001 0002 ${division}`)),
    ...tracks.map((track) => chunk('MTrk', hex(track))),
  ]);

/** Two beats of 96 ticks: a program, a system message, and a note ended in running status. */
const NOTES = '00 c005  00 f0 02 7ef7  00 903c40  8140 3c00  00 ff2f00';

describe('a MIDI file', () => {
  test('plays 120 beats a minute unless it says otherwise', () => {
    expect(midiDurationMs(midiOf('0060', NOTES))).toBe(1000);
  });

  test('follows a change of tempo in another track', () => {
    expect(midiDurationMs(midiOf('0060', NOTES, '60 ff5103 0f4240  00 ff2f00'))).toBe(1500);
  });

  test('may count in frames', () => {
    expect(midiDurationMs(midiOf('e728', NOTES))).toBe(192);
  });
});

const riff = (name, body) => chunk(name, body, 'writeUInt32LE');
/** Half a second of 8,000 bytes a second, after a chunk of odd length. */
const WAV = Buffer.concat([
  Buffer.from('RIFF....WAVE'),
  riff('fmt ', hex('0100 0100 401f0000 401f0000 0100 0800')),
  riff('note', hex('01')),
  hex('00'),
  riff('data', Buffer.alloc(4000)),
]);

test('a WAV file lasts as long as the samples that it has', () => {
  expect([WAV, WAV.subarray(0, -2000), WAV.subarray(0, 20)].map(wavDurationMs)).toEqual([
    500,
    250,
    null,
  ]);
});

test.each([
  [[-2, 1, 60, 16], 500],
  [[-2, 1, -3, 15, -4, 96, -1, 24], 1000],
  [[-2, 1, -5, 0, 60, 8, -9, 3, 62, 8, -6, 0, -7, 0, -8, 50, -7, 0], 2000],
  [[-2, 2, 60, 16], null],
  [[-2, 1], null],
  [[-2, 1, 60], null],
  [[-2, 1, 60, 0], null],
  [[-2, 1, -3, 4, 60, 16], null],
  [[-2, 1, -8, 101], null],
  [[-2, 1, -5, 0, -7, 0, -6, 0, -7, 0], null],
  [[-2, 1, -5, 0, 60, 8, -6, 1, 60, 8], null],
])('the tone sequence %j lasts %s ms', (values, ms) => {
  expect(toneSequenceDurationMs(Uint8Array.from(values))).toBe(ms);
});

test.each([
  ['MIDI', midiDurationMs, midiOf('0060', NOTES, '60 ff5103 0f4240')],
  ['WAV', wavDurationMs, WAV.subarray(0, 60)],
  ['tones', toneSequenceDurationMs, Uint8Array.of(-2, 1, -5, 0, -9, 3, 62, 8, -6, 0, -7, 0)],
])('damaged %s has a length or none', (_, durationOf, whole) => {
  const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)));
  fc.assert(
    fc.property(damage, fc.nat(whole.length), (changes, length) => {
      const bytes = Uint8Array.from(whole);
      for (const [at, byte] of changes) bytes[at] = byte;
      expect(durationOf(bytes.subarray(0, length)) ?? 0).toSatisfy(
        (ms) => ms >= 0 && ms < Infinity,
      );
    }),
  );
});
