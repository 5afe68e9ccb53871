import { tune } from '../../../sound/tune';

export const SOUNDS = {
  cover: tune(`d5:110 f#5:110 a5:110 f#5:110 g5:110 b5:110 d6:220 -:60
               c#6:110 a5:110 e5:110 a5:110 b5:110 c#6:110 d6:330`),
  leftFoot: tune('g5:16'),
  rightFoot: tune('a5:16'),
  retrace: tune('d5:16'),
  bump: tune('a2:45'),
  map: tune('c6:25 g6:35'),
  robotIsNear: tune('e6:50 -:40 e6:50'),
};
