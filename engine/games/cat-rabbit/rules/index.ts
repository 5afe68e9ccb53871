import type { PhoneKey } from '../../../../common/keys';
import { randomItem } from '../../../base/random';
import { ticksIn } from '../../../base/time';
import { LANDING_MS } from '../../../base/motion';
import type { Rules } from '../../../kit/game';
import { tickRefusal } from '../../../kit/grid-cursor';
import { PLAYERS } from '../../../kit/players';
import { newTally } from '../../../kit/tally';
import { opponent } from '../opponent';
import type { CatRabbitOptions } from '../options';
import { EMPTY, isOver, SQUARES } from './grid';
import { chooseSquare, cursor, outcome } from './moves';
import { isPhonesTurn, stateSchema, type CatRabbitState } from './state';

/** The digits lie on the keypad as the squares do on the board. */
function squareChosenBy(key: PhoneKey, state: CatRabbitState): number | undefined {
  if (key === 'fire') return cursor.squareOf(state);
  return SQUARES.find((square) => String(square + 1) === key);
}

export const rules: Rules<CatRabbitState, CatRabbitOptions> = {
  stateSchema,
  isRealTime: false,
  usesDigits: true,
  opponent,
  outcome,

  start: (options, random, previous) => ({
    animal: options.animal,
    opponent: options.opponent,
    board: SQUARES.map(() => EMPTY),
    turn: randomItem(random, PLAYERS),
    cursor: { x: 1, y: 1 },
    tally: { ...(previous?.tally ?? newTally()) },
    random,
    lastSquare: null,
    turnTicks: 0,
    refusalTicks: null,
  }),

  key(state, { key, action }, context) {
    if (action !== 'press') return;
    const square = squareChosenBy(key, state);
    if (square !== undefined) return chooseSquare(state, square, context);
    cursor.move(state, key, context);
  },

  point: cursor.point,

  isMoving(state) {
    const isSettling = state.turnTicks < ticksIn(LANDING_MS) || state.refusalTicks !== null;
    return isPhonesTurn(state) || (isSettling && !isOver(state.board));
  },

  tick(state) {
    state.turnTicks++;
    tickRefusal(state);
  },
};
