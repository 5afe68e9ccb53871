import { randomBelow } from '../../../base/random';
import { ticksIn } from '../../../base/time';
import type { Rules } from '../../../kit/game';
import { cursorRepeatOf, tickRefusal } from '../../../kit/grid-cursor';
import { placeOfSquare } from '../../../kit/squares';
import { playerWhoStarts } from '../../../kit/starter';
import { newTally } from '../../../kit/tally';
import { opponent } from '../opponent';
import type { GomokuOptions } from '../options';
import { CENTRE, EMPTY, GRID_SIZE, SQUARES } from './grid';
import { askForHint, cursor, outcome, placeAtCursor } from './moves';
import { isOver, isThinking, LANDING_MS, LUCK_LIMIT, stateSchema, type GomokuState } from './state';

export const rules: Rules<GomokuState, GomokuOptions> = {
  stateSchema,
  isRealTime: false,
  opponent,
  outcome,
  repeatOf: cursorRepeatOf,
  canHint: (state) => !isThinking(state),

  start(options, random, previous) {
    const starter = playerWhoStarts(options.starter);
    return {
      opponent: options.opponent,
      board: SQUARES.map(() => EMPTY),
      turn: starter,
      cursor: placeOfSquare(CENTRE, GRID_SIZE),
      starter,
      tally: { ...(previous?.tally ?? newTally()) },
      luck: randomBelow(random, LUCK_LIMIT),
      lastSquare: null,
      hint: null,
      hintTicks: null,
      turnTicks: 0,
      refusalTicks: null,
    };
  },

  key(state, { key, action }, context) {
    if (action === 'release') return;
    if (key === 'fire') return placeAtCursor(state, context);
    if (key === 'hash') return askForHint(state, context);
    cursor.move(state, key, context);
  },

  point: cursor.point,

  isMoving(state) {
    const isLanding = state.lastSquare !== null && state.turnTicks < ticksIn(LANDING_MS);
    return !isOver(state) && (isLanding || state.refusalTicks !== null || isThinking(state));
  },

  tick(state) {
    state.turnTicks++;
    if (state.hintTicks !== null) state.hintTicks++;
    tickRefusal(state);
  },
};
