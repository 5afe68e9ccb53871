// ToneControl's sequences: pairs of a note or a command, and its value.
import { hertzOf, MAX_TONES, type Score, type Tone } from './score';

export const TONE = {
  silence: -1,
  version: -2,
  tempo: -3,
  resolution: -4,
  blockStart: -5,
  blockEnd: -6,
  playBlock: -7,
  setVolume: -8,
  repeat: -9,
};
export const MAX_VOLUME = 100;

const USUAL = { tempo: 30, resolution: 64 };
const LEAST_TEMPO = 5;
/** Its tempo is in whole notes a minute. */
const MINUTE_MS = 60_000;

/** A gap before the next note, so that two of one pitch are heard as two. */
const GAP_MS = 6;

/** Lengths are in the sequence's own units. */
type Event =
  | { kind: 'note'; note: number; length: number; times: number }
  | { kind: 'volume'; volume: number }
  | Phrase;

interface Phrase {
  kind: 'phrase';
  events: Event[];
  length: number;
}

class Pairs {
  private at = 0;

  constructor(private readonly values: Int8Array) {}

  get isAtEnd(): boolean {
    return this.at === this.values.length;
  }

  get nextKind(): number | undefined {
    return this.values[this.at];
  }

  /** The next pair's value, if it is of a kind from `least` to `most`. */
  take(least: number, most = least): number | undefined {
    const kind = this.nextKind;
    if (kind === undefined || kind < least || kind > most) return undefined;
    this.at += 2;
    return this.values[this.at - 1];
  }
}

function lengthOf(event: Event): number {
  if (event.kind === 'volume') return 0;
  return event.kind === 'note' ? event.length * event.times : event.length;
}

/** Null if no sound event is next. */
function readEvent(pairs: Pairs, blocks: ReadonlyMap<number, Phrase>): Event | 'wrong' | null {
  const block = pairs.take(TONE.playBlock);
  if (block !== undefined) return blocks.get(block) ?? 'wrong';
  const volume = pairs.take(TONE.setVolume);
  if (volume !== undefined)
    return volume >= 0 && volume <= MAX_VOLUME ? { kind: 'volume', volume } : 'wrong';
  const repeat = pairs.take(TONE.repeat);
  const note = pairs.nextKind ?? TONE.silence;
  const length = pairs.take(TONE.silence, Infinity);
  if (length === undefined) return repeat === undefined ? null : 'wrong';
  const times = repeat ?? 1;
  return length > 0 && times > 0 ? { kind: 'note', note, length, times } : 'wrong';
}

/** Null if there are no events, or one is wrong. */
function readPhrase(pairs: Pairs, blocks: ReadonlyMap<number, Phrase>): Phrase | null {
  const phrase: Phrase = { kind: 'phrase', events: [], length: 0 };
  for (let event; (event = readEvent(pairs, blocks));) {
    if (event === 'wrong') return null;
    phrase.events.push(event);
    phrase.length += lengthOf(event);
  }
  return phrase.events.length > 0 ? phrase : null;
}

function tonesOf(whole: Phrase, unitMs: number): Tone[] {
  const tones: Tone[] = [];
  const open = [whole.events.values()];
  let [ms, volume] = [0, 1];
  for (let work = 0; work < MAX_TONES && open.length > 0; work++) {
    const event = open.at(-1)?.next().value;
    if (!event) open.pop();
    else if (event.kind === 'phrase') open.push(event.events.values());
    else if (event.kind === 'volume') volume = event.volume / MAX_VOLUME;
    else {
      const stepMs = event.length * unitMs;
      const lengthMs = Math.max(stepMs / 2, stepMs - GAP_MS);
      for (let time = 0; time < event.times; time++, work++, ms += stepMs)
        if (event.note !== TONE.silence)
          tones.push({ ms, lengthMs, hertz: hertzOf(event.note), volume });
    }
  }
  return tones;
}

/** Null if it breaks the grammar. */
export function readToneSequence(sequence: Uint8Array): Score | null {
  const pairs = new Pairs(new Int8Array(sequence.buffer, sequence.byteOffset, sequence.length));
  if (pairs.take(TONE.version) !== 1) return null;
  const tempo = pairs.take(TONE.tempo) ?? USUAL.tempo;
  const resolution = pairs.take(TONE.resolution) ?? USUAL.resolution;
  if (tempo < LEAST_TEMPO || resolution < 1) return null;

  const blocks = new Map<number, Phrase>();
  for (let block; (block = pairs.take(TONE.blockStart)) !== undefined;) {
    const phrase = readPhrase(pairs, blocks);
    if (block < 0 || !phrase || pairs.take(TONE.blockEnd) !== block) return null;
    blocks.set(block, phrase);
  }
  const whole = readPhrase(pairs, blocks);
  if (!whole || !pairs.isAtEnd) return null;
  return {
    durationMs: (whole.length * MINUTE_MS) / (resolution * tempo),
    parts: () => ({ tones: tonesOf(whole, MINUTE_MS / (resolution * tempo)) }),
  };
}
