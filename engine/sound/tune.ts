/** A tone, or a rest if `hertz` is 0. */
export interface Note {
  hertz: number;
  ms: number;
}

/** Only dialling tones are sines. */
export type Wave = 'square' | 'sine';

export type Tune = readonly Note[];

const SEMITONES = ['c', 'c#', 'd', 'd#', 'e', 'f', 'f#', 'g', 'g#', 'a', 'a#', 'b'];
const A4 = { hertz: 440, semitone: SEMITONES.indexOf('a') + 12 * 4 };
const NOTE = /^(?:-|(?<name>[a-g]#?)(?<octave>[1-8])):(?<ms>[1-9]\d{0,3})$/;

function parseNote(word: string): Note {
  const { name, octave, ms } = NOTE.exec(word)?.groups ?? {};
  if (ms === undefined || (name !== undefined && !SEMITONES.includes(name))) {
    throw new Error(`"${word}" is not a note. Write notes as c#5:120, and rests as -:120.`);
  }
  if (name === undefined) return { hertz: 0, ms: Number(ms) };
  const semitone = SEMITONES.indexOf(name) + 12 * Number(octave);
  return { hertz: A4.hertz * 2 ** ((semitone - A4.semitone) / 12), ms: Number(ms) };
}

/** Reads notes such as `c5:80 f#5:80 -:40`: pitch, octave and milliseconds, with `-` for a rest. */
export function tune(score: string): Tune {
  return score.trim().split(/\s+/).map(parseNote);
}
