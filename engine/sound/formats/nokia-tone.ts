// A ringing tone of Nokia's Smart Messaging, which is packed bit by bit.
import { BitCursor } from './cursor';
import { hertzOf, MAX_TONES, type Score, type Tone } from './score';

const PART = { programming: 0x25, unicode: 0x22, sound: 0x1d };
const SONG = { basic: 1, temporary: 2 };
const INSTRUCTION = { note: 1, scale: 2, style: 3, tempo: 4, volume: 5 };
const FOR_EVER = 15;

const BEATS_A_MINUTE = [
  25, 28, 31, 35, 40, 45, 50, 56, 63, 70, 80, 90, 100, 112, 125, 140, 160, 180, 200, 225, 250, 285,
  320, 355, 400, 450, 500, 565, 635, 715, 800, 900,
];
const WHOLE_NOTE_MS_AT_ONE_BEAT = 240_000;
/** Plain, dotted, double dotted, and a triplet's. */
const STRETCHES = [1, 1.5, 1.75, 2 / 3];
/** Of its time, so much of a note sounds: natural, continuous, staccato. */
const STYLES = [0.875, 1, 0.5];
/** Middle C is the first note of the lowest scale. */
const NOTE_BEFORE_LOWEST = 59;
const LOUDEST = 15;
const USUAL = { scale: 1, style: 0, tempo: 8, volume: 7 };
/** The quietest level that sounds, as a share of the loudest. */
const QUIETEST_SHARE = 0.4;

type Manner = typeof USUAL;
type Instruction = Partial<Manner> | { note: number; share: number };

function readInstruction(cursor: BitCursor): Instruction | null {
  switch (cursor.bits(3)) {
    case INSTRUCTION.note:
      return {
        note: cursor.bits(4),
        share: 2 ** -cursor.bits(3) * (STRETCHES[cursor.bits(2)] ?? 1),
      };
    case INSTRUCTION.scale:
      return { scale: cursor.bits(2) };
    case INSTRUCTION.style:
      return { style: cursor.bits(2) };
    case INSTRUCTION.tempo:
      return { tempo: cursor.bits(5) };
    case INSTRUCTION.volume:
      return { volume: cursor.bits(4) };
    default:
      return null;
  }
}

/** With each pattern as often as it is played. One that is to go on for ever is played once. */
function* instructionsOf(cursor: BitCursor): Generator<Instruction> {
  const patterns = new Map<number, Instruction[]>();
  for (let left = cursor.bits(8); left > 0 && cursor.bitsLeft > 0 && cursor.bits(3) === 0; left--) {
    const [id, repeats, length] = [cursor.bits(2), cursor.bits(4), cursor.bits(8)];
    if (length > 0)
      patterns.set(
        id,
        Array.from({ length }, () => readInstruction(cursor) ?? {}),
      );
    for (let time = 0; time <= repeats % FOR_EVER; time++) yield* patterns.get(id) ?? [];
  }
}

/** False if it is no song. */
function skipHead(cursor: BitCursor): boolean {
  const partNext = () => cursor.bits(7);
  cursor.bits(8);
  if (partNext() !== PART.programming) return false;
  cursor.bits(1);
  let part = partNext();
  const isUnicode = part === PART.unicode;
  if (isUnicode) [, part] = [cursor.bits(1), partNext()];
  const song = cursor.bits(3);
  if (song === SONG.basic) cursor.bits(cursor.bits(4) * (isUnicode ? 16 : 8));
  return part === PART.sound && (song === SONG.basic || song === SONG.temporary);
}

const volumeOf = (level: number) =>
  level && QUIETEST_SHARE + ((1 - QUIETEST_SHARE) * level) / LOUDEST;

export function readNokiaTone(file: Uint8Array): Score | null {
  const cursor = new BitCursor(file);
  if (!skipHead(cursor)) return null;
  const tones: Tone[] = [];
  const manner = { ...USUAL };
  let ms = 0;
  for (const instruction of instructionsOf(cursor)) {
    if (tones.length >= MAX_TONES) break;
    if (!('note' in instruction)) {
      Object.assign(manner, instruction);
      continue;
    }
    const stepMs =
      (instruction.share * WHOLE_NOTE_MS_AT_ONE_BEAT) / (BEATS_A_MINUTE[manner.tempo] ?? 1);
    const hertz = hertzOf(NOTE_BEFORE_LOWEST + 12 * manner.scale + instruction.note);
    const lengthMs = stepMs * (STYLES[manner.style] ?? 1);
    if (instruction.note > 0) tones.push({ ms, lengthMs, hertz, volume: volumeOf(manner.volume) });
    ms += stepMs;
  }
  return { durationMs: ms, parts: () => ({ tones }) };
}
