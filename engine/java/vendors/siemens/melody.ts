import type { Beep } from '../../../sound/formats/beeps';
import { hertzOf } from '../../../sound/formats/score';
import { clipOfBeeps, noTones } from '../../midp/media/clip';
import { fail } from '../../vm/errors';
import { libraryClass, type Vm } from '../../vm/library';
import { JavaObject } from '../../vm/model';
import { doNothing, intConstants, numbered } from '../declaring';
import { playClipAlone, stopChannel } from '../sounds';

const NOTE_NAMES = ['C', 'CIS', 'D', 'DIS', 'E', 'F', 'FIS', 'G', 'GIS', 'A', 'AIS', 'H'];
const SIGNS = {
  TONE_PAUSE: 58,
  NO_TONE: 59,
  TONE_STOP: 60,
  TONE_REPEAT: 61,
  TONE_REPEV: 62,
  TONE_REPON: 63,
  TONE_MARK: 64,
  TONE_REPEAT_MARK: 65,
  TONE_REPEV_MARK: 66,
  TONE_REPON_MARK: 67,
};
const SHARES = [1, 2, 4, 8, 16, 32, 64];
const USUAL_BPM = 60;
const WHOLE_NOTE_MS_AT_ONE_BEAT = 240_000;
/** MIDI's number for the C of its octave 0. */
const LOWEST_NOTE = 48;
const SOUNDING_SHARE = 0.95;
const MOST = { notes: 32_768, beeps: 10_000 };
const NOTE_BYTES = 16;

type Note = [tone: number, length: number];

class Composer extends JavaObject {
  notes: Note[] = [];
  bpm = USUAL_BPM;
}

class Melody extends JavaObject {
  clip = noTones();
  isEndless = false;
}

function beepOf([tone, length]: Note, bpm: number): Beep {
  const stretch = length >= SHARES.length ? 1.5 : 1;
  const stepMs =
    (stretch * WHOLE_NOTE_MS_AT_ONE_BEAT) / bpm / (SHARES[length % SHARES.length] ?? 1);
  return {
    hertz: tone < SIGNS.TONE_PAUSE ? hertzOf(LOWEST_NOTE + tone) : 0,
    lengthMs: SOUNDING_SHARE * stepMs,
    stepMs,
  };
}

function melodyOf(vm: Vm, { notes, bpm }: Composer): Melody {
  const beeps: Beep[] = [];
  let [mark, isEndless] = [0, false];
  for (const [tone, length] of notes) {
    if (tone <= SIGNS.TONE_PAUSE) beeps.push(beepOf([tone, length], bpm));
    if (tone === SIGNS.TONE_MARK) mark = beeps.length;
    if (tone < SIGNS.TONE_STOP || tone === SIGNS.TONE_MARK) continue;
    isEndless = tone === SIGNS.TONE_REPEV;
    const passage =
      tone === SIGNS.TONE_STOP || isEndless ? [] : beeps.slice(tone > SIGNS.TONE_MARK ? mark : 0);
    const times = tone === SIGNS.TONE_REPEV_MARK ? Infinity : length;
    vm.spend(passage.length);
    for (let time = 0; time < times && passage.length > 0 && beeps.length < MOST.beeps; time++)
      beeps.push(...passage);
    if (tone !== SIGNS.TONE_REPON && tone !== SIGNS.TONE_REPON_MARK) break;
  }
  return Object.assign(vm.create(Melody), { clip: clipOfBeeps(vm, beeps), isEndless });
}

function append(vm: Vm, { notes }: Composer, tone: number, length: number): void {
  if (tone < 0 || tone > SIGNS.TONE_REPON_MARK || length < 0 || notes.length >= MOST.notes)
    fail('IllegalArgumentException');
  vm.allocate(NOTE_BYTES);
  notes.push([tone, length]);
}

const setBpm = (self: Composer, bpm: number) => void (self.bpm = Math.max(1, bpm));

export const COMPOSER = libraryClass('com.siemens.mp.game.MelodyComposer', {
  state: Composer,
  statics: {
    ...numbered(
      Array.from(
        { length: SIGNS.TONE_PAUSE },
        (_, tone) => `TONE_${NOTE_NAMES[tone % 12]}${Math.floor(tone / 12)}`,
      ),
    ),
    ...numbered(
      ['', 'DOTTED_'].flatMap((kind) => SHARES.map((share) => `TONELENGTH_${kind}1_${share}`)),
    ),
    ...intConstants({ ...SIGNS, BPM: USUAL_BPM }),
  },
  methods: {
    'new()': doNothing,
    'new(int[], int)'(vm, self, { data }, bpm) {
      setBpm(self, bpm);
      for (let at = 0; at + 1 < data.length; at += 2)
        append(vm, self, data[at] ?? 0, data[at + 1] ?? 0);
    },
    'void setBPM(int)': (_, self, bpm) => setBpm(self, bpm),
    'void appendNote(int, int)': append,
    'Melody getMelody()': melodyOf,
    'void resetMelody()': (_, self) => void (self.notes = []),
    'int length()': (_, self) => self.notes.length,
    'static int maxLength()': () => MOST.notes,
  },
});

export const MELODY = libraryClass('com.siemens.mp.game.Melody', {
  state: Melody,
  methods: {
    'void play()': (vm, { clip, isEndless }) => playClipAlone(vm, clip, isEndless ? Infinity : 1),
    'static void stop()': stopChannel,
  },
});

export const SOUND = libraryClass('com.siemens.mp.game.Sound', {
  methods: {
    'new()': doNothing,
    'static void playTone(int, int)': (vm, hertz, lengthMs) =>
      playClipAlone(vm, clipOfBeeps(vm, [{ hertz, lengthMs }])),
  },
});
