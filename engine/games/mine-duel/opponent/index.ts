// The phone's seat at the board. This is where the mines are hidden from it.
import type { Opponent } from '../../../kit/game';
import { rivalOf } from '../../../kit/players';
import { SQUARES } from '../rules/grid';
import { luckFrom } from './luck';
import { dig, dropBomb } from '../rules/moves';
import { hiddenIn, sightOf } from '../rules/sight';
import { canBomb, isPhoneToMove } from '../rules/standing';
import { seatOf, type DuelState } from '../rules/state';
import { chooseMove, type Position } from './strategy';

/** A move is the number of its square, with this added for a bomb. */
const BOMB_MOVE = SQUARES.length;

/** What the player to move can see. */
export function positionOf(state: DuelState): Position {
  const { cells, scores, turn } = state;
  return {
    sight: sightOf(cells),
    score: scores[seatOf(turn)],
    rivalScore: scores[seatOf(rivalOf(turn))],
    canBomb: canBomb(state),
  };
}

export const opponent: Opponent<DuelState> = {
  ticksUntilMove: (state) => (isPhoneToMove(state) ? state.phoneWait : null),

  *think(state) {
    if (state.opponent === 'human') throw new Error('The phone is not playing.');
    const position = positionOf(state);
    const luck = luckFrom(state.luck + hiddenIn(position.sight).length);
    const { square, isBomb } = yield* chooseMove(state.opponent, position, luck);
    return isBomb ? BOMB_MOVE + square : square;
  },

  move(state, move, context) {
    if (move < BOMB_MOVE) dig(state, move, context);
    else dropBomb(state, move - BOMB_MOVE, context);
  },
};
