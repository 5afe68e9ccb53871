// The formats that a Java game's sound may be in. Games often name the wrong one, so the bytes decide.
import { BEEPS_MARK, readBeeps } from './beeps';
import { readAmr, readMp3 } from './framed';
import { readMidi } from './midi';
import { readNokiaTone } from './nokia-tone';
import type { Score } from './score';
import { readSmaf } from './smaf';
import { readToneSequence } from './tone-sequence';
import { readWav } from './wav';

const MARK_BYTES = 12;

export const TONE_SEQUENCE_TYPE = 'audio/x-tone-seq';

interface Format {
  /** The usual one first. */
  types: [string, ...string[]];
  /** Its first bytes, one character for each. */
  mark: RegExp;
  read(bytes: Uint8Array): Score | null;
}

const FORMATS: readonly Format[] = [
  {
    types: ['audio/midi', 'audio/x-midi', 'audio/mid', 'audio/sp-midi'],
    mark: /^MThd/,
    read: readMidi,
  },
  { types: ['audio/x-wav', 'audio/wav'], mark: /^RIFF.{4}WAVE/s, read: readWav },
  { types: [TONE_SEQUENCE_TYPE], mark: /^\xFE/, read: readToneSequence },
  { types: ['audio/amr', 'audio/amr-wb'], mark: /^#!AMR/, read: readAmr },
  { types: ['audio/mpeg', 'audio/mp3'], mark: /^(ID3|\xFF[\xE0-\xFF])/, read: readMp3 },
  { types: ['application/vnd.smaf', 'audio/mmf'], mark: /^MMMD/, read: readSmaf },
  { types: ['application/vnd.nokia.ringing-tone'], mark: /^.J[:;D]/s, read: readNokiaTone },
  { types: ['audio/x-beeps'], mark: new RegExp(`^${BEEPS_MARK}`), read: readBeeps },
];

export const CONTENT_TYPES = FORMATS.flatMap(({ types }) => types);

/** Null if the bytes are in no format that is known, or are too damaged to play. */
export function readSound(bytes: Uint8Array): (Score & Pick<Format, 'types'>) | null {
  const start = String.fromCharCode(...bytes.subarray(0, MARK_BYTES));
  const format = FORMATS.find(({ mark }) => mark.test(start));
  const score = format?.read(bytes);
  return format && score ? { ...score, types: format.types } : null;
}
