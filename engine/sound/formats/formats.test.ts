import { readFileSync } from 'node:fs';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { during, heard, peakOf, pitchOf, strengthOf } from '../../../test/support/hearing';
import { SOAK_TIMEOUT_MS, soakSize } from '../../../test/soak/size';
import { readSound } from '.';

const durationOf = (bytes) => readSound(bytes)?.durationMs ?? null;
const sample = (name) => readFileSync(`test/support/sounds/${name}`);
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
    expect(durationOf(midiOf('0060', NOTES))).toBe(1000);
  });

  test('follows a change of tempo in another track', () => {
    expect(durationOf(midiOf('0060', NOTES, '60 ff5103 0f4240  00 ff2f00'))).toBe(1500);
  });

  test('may count in frames', () => {
    expect(durationOf(midiOf('e728', NOTES))).toBe(192);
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
  expect([WAV, WAV.subarray(0, -2000), WAV.subarray(0, 20)].map(durationOf)).toEqual([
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
  expect(durationOf(Uint8Array.from(values))).toBe(ms);
});

/** Half a second of 440 Hz at half of full scale, as FFmpeg encodes it. */
const ENCODED = [
  'eight-bit.wav',
  'stereo.wav',
  'ima.wav',
  'ima-stereo.wav',
  'tone.mmf',
  'tone.mp3',
];

test.each(ENCODED)('%s decodes to the tone that went in', async (name) => {
  const sound = await heard(sample(name), 800);
  const middle = during(sound, 150, 400);
  expect(strengthOf(middle, 440)).toSatisfy((strength) => strength > 0.2 && strength < 0.32);
  expect(peakOf(middle) / strengthOf(middle, 440)).toBeLessThan(1.15);
  expect(peakOf(during(sound, 650, 800))).toBe(0);
  expect(durationOf(sample(name))).toSatisfy((ms) => ms >= 495 && ms < 620);
});

test('AMR keeps its length, in silence', async () => {
  const file = Buffer.concat([Buffer.from('#!AMR\n'), Buffer.alloc(50 * 32, 0x3c)]);
  expect([durationOf(file), peakOf(await heard(file, 100))]).toEqual([1000, 0]);
});

const bits = (text) =>
  Uint8Array.from(text.replaceAll(' ', '').match(/.{1,8}/g), (byte) =>
    Number.parseInt(byte.padEnd(8, '0'), 2),
  );
const smafOf = (head, sequence) =>
  chunk('MMMD', chunk('MTR\0', Buffer.concat([hex(head), chunk('Mtsq', sequence)])));
const MOBILE_HEAD = `00 10 10 ${'00'.repeat(16)}`;
/** With one fork, so that only two bytes can be told. */
const TWO_LEAVES = '1 0 00011110 0 10000000';

/** Each is an A for 300 ms, and then the E above it for as long. */
const TUNES = {
  MIDI: midiOf('0032', '00 c049  00 904564  1e 4500  00 4c64  1e 4c00'),
  'a tone sequence': Uint8Array.of(-2, 1, -3, 25, 69, 8, 76, 8),
  "Nokia's tone": bits(
    '00000010 0100101 0 0011101 001 0001 01000001 00000001 000 00 0000 00000101' +
      '100 01100  010 00  001 1010 011 00  010 01  001 0101 011 00',
  ),
  "SMAF's Handy Phone Standard": smafOf(
    '00 00 10 10 0000',
    hex('00 00 30 49  00 29 1e  1e 34 1e  1e 000000'),
  ),
  "SMAF's Mobile Standard": smafOf(
    `02 ${MOBILE_HEAD}`,
    hex('00 c049  00 904564 1e  1e 804c 1e  1e ff2f00'),
  ),
};

test.each(Object.entries(TUNES))('%s has its pitches at their times', async (_, file) => {
  const sound = await heard(file, 600);
  expect(durationOf(file)).toBeCloseTo(600);
  expect([pitchOf(during(sound, 80, 250)), pitchOf(during(sound, 380, 550))]).toEqual([440, 659]);
});

test('a compressed SMAF is expanded', () => {
  // A wait of 30, and then a note of the key 30 that lasts 30.
  const packed = Buffer.concat([hex('00000004'), bits(`${TWO_LEAVES} 0 1 0 0`)]);
  expect(readSound(smafOf(`01 ${MOBILE_HEAD}`, packed)).parts().midi).toEqual([
    { ms: 300, bytes: [0x90, 30, 64] },
    { ms: 600, bytes: [0x80, 30, 0] },
  ]);
});

test.each([
  ...Object.entries(TUNES),
  ...ENCODED.map((name) => [name, sample(name).subarray(0, 300)]),
])(
  'damaged, %s is refused or plays within full scale',
  async (_, whole) => {
    const damage = fc.array(fc.tuple(fc.nat(whole.length - 1), fc.nat(255)), { maxLength: 4 });
    await fc.assert(
      fc.asyncProperty(damage, fc.nat(4), async (changes, cut) => {
        const bytes = Uint8Array.from(whole.subarray(0, whole.length - cut));
        for (const [at, byte] of changes) bytes[at] = byte;
        expect(durationOf(bytes) ?? 0).toSatisfy((ms) => ms >= 0 && ms < Infinity);
        expect(peakOf(await heard(bytes, 30))).toBeLessThan(1);
      }),
      { numRuns: soakSize({ share: 100, full: 20_000 }) },
    );
  },
  SOAK_TIMEOUT_MS,
);
