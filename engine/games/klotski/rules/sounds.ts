import { tune } from '../../../sound/tune';

export const SOUNDS = {
  // A pentatonic march: the guards tramp, and the general tiptoes past them.
  cover: tune(`d4:110 -:60 d4:110 -:60 a4:160 g4:80 a4:80 d5:260 -:80
               e5:90 -:50 g5:90 -:50 a5:90 -:50 g5:70 e5:70 d5:200 -:80
               a4:90 d5:90 e5:90 a5:180 b5:90 a5:90 g5:90 e5:90 g5:90 a5:90 d6:380`),
  cursor: tune('d5:16'),
  pickUp: tune('a4:22 e5:34'),
  putDown: tune('e5:18 a4:30'),
  /** The heavier the piece, the lower it scrapes. */
  slide: {
    soldier: tune('g5:18 a5:18 d6:26'),
    upright: tune('d5:22 e5:22 a5:30'),
    lying: tune('a4:22 b4:22 e5:30'),
    general: tune('d4:34 e4:34 a4:56'),
  },
  think: tune('b5:20'),
  hint: tune('e6:40 -:20 a6:70'),
};
