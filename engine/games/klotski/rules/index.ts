import type { Rules } from '../../../kit/game';
import { msIn } from '../../../base/time';
import { cursorRepeatOf } from '../../../kit/grid-cursor';
import { placeOfSquare } from '../../../kit/squares';
import { SHAKE_MS } from '../../../base/motion';
import { BOARD, canMove, isSolved } from './grid';
import { takeKey } from './controls';
import { adviser } from '../opponent';
import { levelOf, puzzleOf } from './levels';
import { glideMs } from './moves';
import type { KlotskiOptions } from '../options';
import { drag, lift, press } from './pointing';
import { starsFor } from './stars';
import { stateSchema, type KlotskiState } from './state';

function start({ layout }: KlotskiOptions): KlotskiState {
  const { pieces, par } = puzzleOf(layout);
  const movable = pieces.findLast((piece) => canMove(pieces, piece));
  return {
    level: levelOf(layout) ? Number(layout) : null,
    par,
    moves: 0,
    pieces,
    cursor: placeOfSquare(movable?.square ?? 0, BOARD),
    isHeld: false,
    grip: null,
    lastMoved: null,
    glide: null,
    bump: null,
    thinkingTicks: null,
    hint: null,
  };
}

export const rules: Rules<KlotskiState, KlotskiOptions> = {
  stateSchema,
  isRealTime: false,
  opponent: adviser,
  start,
  key: takeKey,
  point: press,
  drag,
  lift,
  repeatOf: cursorRepeatOf,
  canHint: ({ pieces }) => !isSolved(pieces),
  outcome: (state) => (isSolved(state.pieces) ? { result: 'won', score: starsFor(state) } : null),

  isMoving: ({ glide, bump, thinkingTicks, pieces }) =>
    (glide ?? bump ?? thinkingTicks) !== null && !isSolved(pieces),

  tick(state) {
    const { glide, bump } = state;
    if (glide && msIn(++glide.ticks) >= glideMs(glide.route)) state.glide = null;
    if (bump && msIn(++bump.ticks) >= SHAKE_MS) state.bump = null;
    if (state.thinkingTicks !== null) state.thinkingTicks++;
  },
};
