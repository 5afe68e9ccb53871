// Plays through the simulator's keys, as a person would.
import type { Simulator } from '../../../simulator';
import { seedRandom } from '../../../base/random';
import { placeOfSquare } from '../../../kit/squares';
import { GRID_SIZE, SIDE, SQUARES } from '../rules/grid';
import { THINKING_MS } from '../opponent';
import { isOver, stateSchema } from '../rules/state';
import type { Mover } from './match';

export const stateOf = (simulator: Simulator) => stateSchema.parse(simulator.report().state);

export function placeAt(simulator: Simulator, square: number): void {
  const { cursor } = stateOf(simulator);
  const { x, y } = placeOfSquare(square, GRID_SIZE);
  for (let steps = (x - cursor.x + SIDE) % SIDE; steps > 0; steps--) simulator.tap('right');
  for (let steps = (y - cursor.y + SIDE) % SIDE; steps > 0; steps--) simulator.tap('down');
  simulator.tap('fire');
}

/** Makes so many moves against the phone, or fewer if the round ends, and waits for each reply. */
export function playMoves(simulator: Simulator, mover: Mover, moves = Infinity): void {
  const random = seedRandom(1);
  for (let move = 0; move < moves && !isOver(stateOf(simulator)); move++) {
    const { board, turn } = stateOf(simulator);
    placeAt(simulator, mover(board, turn, random));
    if (!isOver(stateOf(simulator))) simulator.wait(THINKING_MS);
  }
}

/** An order of all 225 squares in which nobody makes five: pairs across, and changing each row. */
export function drawnGame(): number[] {
  const isBlack = (square: number) => ((square % SIDE) + 2 * Math.floor(square / SIDE)) % 4 < 2;
  const whites = SQUARES.filter((square) => !isBlack(square));
  return SQUARES.filter(isBlack).flatMap((black, move) => [black, ...whites.slice(move, move + 1)]);
}
