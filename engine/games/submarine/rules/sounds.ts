import { tune } from '../../../sound/tune';

export const SOUNDS = {
  dive: tune('d4:120 a4:120 d5:120 f5:180 e5:90 d5:90 a5:300'),
  torpedo: tune('a4:18 e4:18 c4:26'),
  launcher: tune('c4:20 g4:20 d5:30'),
  hit: tune('f3:22 c3:26'),
  deflect: tune('b6:14 g6:18'),
  explosion: tune('c3:30 g2:30 a#2:30 e2:40 f#2:40 c2:70'),
  hurt: tune('e3:50 a#2:50 e3:50 a2:110'),
  ping: tune('e6:45 -:170 e6:14'),
  lockOn: tune('b5:45 -:35 b5:45'),
  enemyShot: tune('d4:20 a3:30'),
  mineArmed: tune('g6:35 -:110 g6:35 -:110 g6:35'),
  repair: tune('c5:45 e5:45 g5:70'),
  upgrade: tune('e5:45 g#5:45 b5:45 e6:110'),
  diver: tune('g5:60 c6:60 e6:60 c6:60 g6:130'),
  alarm: tune('a4:140 f4:140 a4:140 f4:140 a4:140 f4:220'),
  wave: tune('d5:80 d5:80 a5:180'),
};
