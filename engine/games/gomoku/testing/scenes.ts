import type { Scene, Simulator } from '../../../simulator';
import { squaresNamed } from '../rules/grid';
import type { OpponentName } from '../rules/state';
import { THINKING_MS } from '../opponent';
import { beginner, phoneAt } from './match';
import { drawnGame, placeAt, playMoves, stateOf } from './pilot';

const normal = phoneAt('normal');

function against(opponent: OpponentName, then: Scene): Scene {
  return (simulator) => {
    simulator.start('gomoku', { opponent }, 1);
    then(simulator);
  };
}

function twoPlayers(squares: readonly number[], ms: number): Scene {
  return against('human', (simulator) => {
    for (const square of squares) placeAt(simulator, square);
    simulator.wait(ms);
  });
}

function midGame(simulator: Simulator): void {
  playMoves(simulator, normal, 9);
  simulator.wait(500);
}

const CORNER_WIN = squaresNamed('H8 A1 I9 B1 G9 C1 H10 D1 O15 E1');
const CROWDED_WIN = 'H8 H9 I8 G8 I9 I10 J8 F7 E6 K8 G7 G9 J10 F6 J9 J7 H7 I7 K11';

export const SCENES: Record<string, Scene> = {
  opponents: against('normal', (simulator) => simulator.tap('softRight', 'down', 'fire')),
  'your turn': against('normal', (simulator) => {
    midGame(simulator);
    simulator.tap('left', 'left');
  }),
  thinking: against('normal', (simulator) => {
    midGame(simulator);
    placeAt(simulator, squaresNamed('D12')[0] ?? 0);
    simulator.wait(600);
  }),
  hint: against('normal', (simulator) => {
    simulator.phone.applySettings({ acceptedAids: ['hint'] });
    midGame(simulator);
    simulator.tap('hash');
    simulator.wait(THINKING_MS);
  }),
  'two players': twoPlayers(CORNER_WIN.slice(0, -1), 50),
  won: against('easy', (simulator) => {
    playMoves(simulator, normal);
    simulator.wait(2000);
  }),
  lost: against('normal', (simulator) => {
    playMoves(simulator, beginner);
    simulator.wait(2000);
  }),
  'won in a crowd': twoPlayers(squaresNamed(CROWDED_WIN), 2000),
  winning: twoPlayers(CORNER_WIN, 350),
  draw: twoPlayers(drawnGame(), 2000),
  widest: against('normal', (simulator) => {
    simulator.arrange({ ...stateOf(simulator), tally: { won: 888, lost: 888, draw: 888 } });
  }),
  records(simulator) {
    twoPlayers(CORNER_WIN, 2000)(simulator);
    simulator.tap('down');
  },
};
