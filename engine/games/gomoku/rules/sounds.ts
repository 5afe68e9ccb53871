import { tune } from '../../../sound/tune';

export const SOUNDS = {
  // A pentatonic stroll, with a note for each of the cover's stones and a run for the five.
  cover: tune(`d5:220 -:60 a4:220 -:60 e5:220 -:60 b4:220 -:60 g5:220 -:60 e5:220 -:60
               a5:220 -:60 g5:220 -:60 b5:280 d6:90 e6:90 g6:90 a6:90 -:40 e6:140 g6:140 d6:520`),
  cursor: tune('d5:14'),
  /** Slate knocks lower than shell. */
  stone: { black: tune('d6:10 d4:40'), white: tune('a6:10 a4:40') },
  /** The same, with a warning for four in a row. */
  four: {
    black: tune('d6:10 d4:40 -:50 g5:45 a5:70'),
    white: tune('a6:10 a4:40 -:50 b5:45 d6:70'),
  },
  hintAsked: tune('g5:30 a5:30'),
  hint: tune('b5:50 d6:50 g6:110'),
};
