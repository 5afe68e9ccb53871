import { randomBelow, randomItem } from '../../../base/random';
import { ticksIn } from '../../../base/time';
import type { Opponent } from '../../../kit/game';
import { SQUARES } from '../rules/grid';
import { place } from '../rules/moves';
import { isPhonesTurn, type CatRabbitState } from '../rules/state';
import { favouredSquares } from './strategy';

/** Long enough to read the phone's face and its remark. */
const REPLY_TICKS = ticksIn(750);

export const opponent: Opponent<CatRabbitState> = {
  ticksUntilMove: (state) =>
    isPhonesTurn(state) ? Math.max(0, REPLY_TICKS - state.turnTicks) : null,

  *think(state) {
    const squares = yield* favouredSquares(state.opponent, state.board, state.turn);
    return randomItem([...state.random], squares);
  },

  move(state, square, context) {
    // Thinking may only read, so it drew from a copy. This uses that number up.
    randomBelow(state.random, SQUARES.length);
    place(state, square, context);
  },
};
