import { seedRandom } from '../../../base/random';
import { ticksIn } from '../../../base/time';
import type { Opponent } from '../../../kit/game';
import { stoneCount } from '../rules/grid';
import { place, showHint } from '../rules/moves';
import { isPhonesTurn, isThinking, YOU, type GomokuState } from '../rules/state';
import { chooseMove } from './strategy';

/** At 60 frames a second this is 126 slices of thought, and Expert needs at most 100. */
export const THINKING_MS = 700;

/** A hint is the move that Expert would make. */
export const opponent: Opponent<GomokuState> = {
  ticksUntilMove(state) {
    if (!isThinking(state)) return null;
    return Math.max(0, ticksIn(THINKING_MS) - (state.hintTicks ?? state.turnTicks));
  },

  think({ opponent: name, board, turn, luck }) {
    const level = name === 'human' || turn === YOU ? 'expert' : name;
    return chooseMove(level, board, turn, seedRandom(luck + stoneCount(board)));
  },

  move: (state, square, context) =>
    (isPhonesTurn(state) ? place : showHint)(state, square, context),
};
