import { tune } from '../../../sound/tune';

export const SOUNDS = {
  cover: tune(`a4:150 a#4:150 c#5:150 d5:150 e5:300 f5:75 e5:75 d5:150
               c#5:150 d5:75 c#5:75 a#4:150 a4:400`),
  turn: tune('e4:12'),
  eat: tune('c6:30 g6:45'),
  bonusComes: tune('e6:40 -:30 e6:40 a6:70'),
  bonusEaten: tune('c6:40 e6:40 g6:40 c7:90'),
  crash: tune('d3:70 a2:140'),
};
