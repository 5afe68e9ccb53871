import { tune } from '../../../sound/tune';

export const SOUNDS = {
  // The cat tiptoes up, the rabbit hops back, and they end together.
  cover: tune(`c5:90 -:70 e5:90 -:70 g5:90 -:70 a5:80 g#5:80 g5:240 -:80
               g4:60 g5:60 -:40 a4:60 a5:60 -:40 b4:60 b5:60 -:40 d6:240 -:160
               e6:120 c6:120 a5:120 f5:120 d6:120 b5:120 g5:120 b5:120 c6:160 g5:80 c6:360`),
  cursor: tune('e5:16'),
  /** A mew and a hop. */
  piece: { cat: tune('a5:25 c6:30 d6:45 b5:40'), rabbit: tune('g4:30 -:15 d5:25 g5:50') },
  /** The same, with a flourish for two in a row. */
  threat: {
    cat: tune('a5:25 c6:30 d6:45 b5:40 -:40 e6:45 f#6:80'),
    rabbit: tune('g4:30 -:15 d5:25 g5:50 -:40 b5:35 -:20 b5:60'),
  },
};
