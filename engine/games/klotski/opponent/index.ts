import { CUES } from '../../../sound/cues';
import type { Opponent, RuleContext } from '../../../kit/game';
import { ticksIn } from '../../../base/time';
import { SQUARE_COUNT } from '../rules/grid';
import { putCursor, slideAndPutDown } from '../rules/moves';
import { solve } from './solver';
import { SOUNDS } from '../rules/sounds';
import { chosenIndex, hintedRoute, type KlotskiState } from '../rules/state';

/** Ten frames for the search, and the hint is still on screen within 200 ms. */
const THINKING_TICKS = ticksIn(170);
const NO_WAY_OUT = -1;

/** With a hint already showing, this makes its move. */
export function askForHint(state: KlotskiState, context: RuleContext): void {
  const route = hintedRoute(state);
  if (route) {
    putCursor(state, route[0] ?? 0);
    slideAndPutDown(state, route, context);
  } else if (state.thinkingTicks === null) {
    state.thinkingTicks = 0;
    context.play(SOUNDS.think);
  }
}

/** Its move is to pick up the right piece, and show where that goes. */
export const adviser: Opponent<KlotskiState> = {
  ticksUntilMove: ({ thinkingTicks }) =>
    thinkingTicks === null ? null : Math.max(0, THINKING_TICKS - thinkingTicks),

  *think({ pieces, lastMoved }) {
    const solution = yield* solve(pieces, lastMoved === null ? undefined : pieces[lastMoved]);
    return solution ? solution.first.from * SQUARE_COUNT + solution.first.to : NO_WAY_OUT;
  },

  move(state, move, context) {
    state.thinkingTicks = null;
    if (move === NO_WAY_OUT) return context.play(CUES.refuse);
    putCursor(state, Math.floor(move / SQUARE_COUNT));
    state.hint = { piece: chosenIndex(state), square: move % SQUARE_COUNT };
    state.isHeld = true;
    context.play(SOUNDS.hint);
  },
};
