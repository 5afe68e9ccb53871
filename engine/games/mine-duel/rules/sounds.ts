import { tune, type Tune } from '../../../sound/tune';
import type { Player } from '../../../kit/players';
import { WINNING_SCORE } from './grid';

export const SOUNDS = {
  cover: tune(`e5:90 -:30 e5:90 g5:120 b5:240 a5:120 g5:120 -:60
               b4:90 -:30 b4:90 d5:120 f#5:240 e5:120 d5:120 -:60
               e5:100 g5:100 b5:100 d6:100 e6:360`),
  step: tune('e5:14'),
  miss: tune('g3:35 d3:55'),
  opening: tune('d3:40 a3:35 d4:35 f4:35 a4:35 d5:70'),
  bomb: tune('e6:40 b5:40 e5:40 c3:70 f#2:70 a#2:60 e2:90 g2:70 c2:220'),
};

const FLAG_CALLS = { 1: tune('c5:40 g5:40 c6:80'), 2: tune('a4:40 f4:40 c5:80') };

/** Each player has a call of their own, which climbs an octave on the way to the win. */
export function mineSound(player: Player, score: number): Tune {
  const rise = 2 ** (score / WINNING_SCORE);
  return FLAG_CALLS[player].map(({ hertz, ms }) => ({ hertz: hertz * rise, ms }));
}
