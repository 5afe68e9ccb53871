import { CUES } from '../../../sound/cues';
import type { RuleContext, Rules } from '../../../kit/game';
import { randomBelow } from '../../../base/random';
import { playerWhoStarts } from '../../../kit/starter';
import { newTally, withRound } from '../../../kit/tally';
import { ticksIn } from '../../../base/time';
import { cursorRepeatOf, gridCursor } from '../../../kit/grid-cursor';
import { FIELD, layMines, SIDE } from './grid';
import { isGazeAtRest, lookAt, restingGaze, tickGaze } from './gaze';
import { dig, dropBomb, FIRST_DIG_TICKS } from './moves';
import { opponent } from '../opponent';
import type { DuelOptions } from '../options';
import { SOUNDS } from './sounds';
import { canBomb, isPhoneToMove, outcomeOf } from './standing';
import { LUCK_LIMIT, stateSchema, type DuelState } from './state';

/** Long enough for the slowest thing in `view/effects.ts` to finish. */
const EFFECT_TICKS = ticksIn(800);

const cursor = gridCursor(FIELD, SOUNDS.step);

function act(state: DuelState, key: 'fire' | 'hash', context: RuleContext): void {
  const square = cursor.squareOf(state);
  const isAllowed = key === 'fire' ? !state.cells[square]?.open : canBomb(state);
  if (!isAllowed || isPhoneToMove(state)) return context.play(CUES.refuse);
  context.markTurn();
  if (key === 'fire') dig(state, square, context);
  else dropBomb(state, square, context);
}

export const rules: Rules<DuelState, DuelOptions> = {
  stateSchema,
  isRealTime: false,
  opponent,
  outcome: outcomeOf,
  repeatOf: cursorRepeatOf,

  start(options, random, previous) {
    const starter = playerWhoStarts(options.starter);
    const middle = { x: SIDE / 2 - 1, y: SIDE / 2 - 1 };
    const hasBombs = options.bombs === 'on';
    const state: DuelState = {
      opponent: options.opponent,
      starter,
      tally: previous ? withRound(previous.tally, outcomeOf(previous)) : newTally(),
      cells: layMines(random),
      cursor: middle,
      turn: starter,
      scores: [0, 0],
      flags: [[], []],
      lastDigs: [null, null],
      bombs: [hasBombs, hasBombs],
      luck: randomBelow(random, LUCK_LIMIT),
      phoneWait: 0,
      effect: null,
      gaze: restingGaze(middle),
    };
    if (isPhoneToMove(state)) state.phoneWait = FIRST_DIG_TICKS;
    return state;
  },

  key(state, { key, action }, context) {
    if (action === 'release') return;
    if (key === 'fire' || key === 'hash') return act(state, key, context);
    if (cursor.move(state, key, context)) lookAt(state, cursor.squareOf(state));
  },

  point(state, square) {
    cursor.point(state, square);
    lookAt(state, square);
  },

  isMoving: (state) =>
    outcomeOf(state) === null &&
    (state.effect !== null || isPhoneToMove(state) || !isGazeAtRest(state)),

  tick(state) {
    const { effect } = state;
    if (effect && ++effect.ticks >= EFFECT_TICKS) state.effect = null;
    if (state.phoneWait > 0) state.phoneWait--;
    tickGaze(state);
  },
};
