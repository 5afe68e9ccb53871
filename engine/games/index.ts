import type { Game } from '../kit/game';
import { bricks } from './bricks';
import { catRabbit } from './cat-rabbit';
import { gomoku } from './gomoku';
import { klotski } from './klotski';
import { maze } from './maze';
import { mineDuel } from './mine-duel';
import { snake } from './snake';
import { submarine } from './submarine';

/** The games, in the launcher's order. */
export const GAMES: readonly Game[] = [
  maze,
  snake,
  bricks,
  catRabbit,
  gomoku,
  mineDuel,
  klotski,
  submarine,
];
