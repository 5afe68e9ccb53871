import { tune, type Tune } from '../../../sound/tune';
import type { Award } from './state';

export const SOUNDS = {
  cover: tune(`c5:110 e5:110 g5:110 a5:110 c6:110 d6:220 -:110
               e6:110 d6:110 c6:110 a5:110 g5:110 e5:110 d5:110 -:50
               c4:60 g5:70 c6:70 e6:70 g6:180 e6:90 a6:90 g6:330`),
  step: tune('e5:12'),
  sink: tune('a4:10'),
  turnRight: tune('a5:14 d6:18'),
  turnLeft: tune('d6:14 a5:18'),
  spin: tune('a5:16 e6:16 a6:30'),
  bump: tune('a2:35'),
  hold: tune('g5:25 c5:25 e5:35'),
  touch: tune('e4:16'),
  lock: tune('c4:20 g3:30'),
  slam: tune('g4:12 c4:14 g3:18 c3:45'),
};

const LEVEL_UP = tune('-:40 g5:60 c6:60 g5:60 c6:60 e6:60 g6:170');

/** By the number of lines. A T-spin that clears none has the first. */
const CHIMES = [
  'e5:45 a5:80',
  'c5:45 g5:80',
  'c5:45 e5:45 g5:90',
  'c5:45 e5:45 g5:45 c6:100',
  'c5:45 e5:45 g5:45 c6:45 g5:45 c6:45 e6:180',
].map(tune);

const HIGHEST_COMBO_STEP = 6;
const WHOLE_TONE = 2 ** (1 / 6);

/** Longer for more lines, and a tone higher for each step of a combo. */
export function awardSound({ lines, spin, combo, isLevelUp }: Award): Tune {
  const rise = WHOLE_TONE ** Math.min(combo, HIGHEST_COMBO_STEP);
  const chime = (CHIMES[lines] ?? []).map((note) => ({ ...note, hertz: note.hertz * rise }));
  return [...(spin === 'none' ? [] : SOUNDS.spin), ...chime, ...(isLevelUp ? LEVEL_UP : [])];
}
