// Plays through the simulator's keys, as a person would.
import type { Simulator } from '../../../simulator';
import { msIn } from '../../../base/time';
import { placeOfSquare } from '../../../kit/squares';
import { FIELD, SIDE, SQUARES } from '../rules/grid';
import { luckFrom } from '../opponent/luck';
import { positionOf } from '../opponent';
import { isPhoneToMove, outcomeOf } from '../rules/standing';
import { stateSchema, type DuelState } from '../rules/state';
import { phoneAt } from './match';

export const stateOf = (simulator: Simulator) => stateSchema.parse(simulator.report().state);

export function moveTo(simulator: Simulator, square: number): void {
  const { cursor } = stateOf(simulator);
  const { x, y } = placeOfSquare(square, FIELD);
  for (let steps = (x - cursor.x + SIDE) % SIDE; steps > 0; steps--) simulator.tap('right');
  for (let steps = (y - cursor.y + SIDE) % SIDE; steps > 0; steps--) simulator.tap('down');
}

export function digAt(simulator: Simulator, square: number): void {
  moveTo(simulator, square);
  simulator.tap('fire');
}

/** Peeks, and digs so many mines or safe squares. */
export function digKnown(simulator: Simulator, kind: 'mine' | 'safe', count = 1): void {
  for (let dug = 0; dug < count; dug++) {
    const { cells } = stateOf(simulator);
    const isWanted = (at: number) =>
      cells[at]?.open === false && cells[at].mine === (kind === 'mine');
    digAt(simulator, SQUARES.find(isWanted) ?? 0);
  }
}

/** Plays fairly, as Normal would, until the game ends or reaches the moment that is wanted. */
export function playUntil(simulator: Simulator, isReached: (state: DuelState) => boolean): void {
  const luck = luckFrom(1);
  for (
    let state = stateOf(simulator);
    !outcomeOf(state) && !isReached(state);
    state = stateOf(simulator)
  ) {
    if (isPhoneToMove(state)) simulator.wait(msIn(state.phoneWait));
    else digAt(simulator, phoneAt('normal')(positionOf(state), luck));
  }
}
