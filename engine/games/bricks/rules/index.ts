import type { Outcome, RuleContext, Rules } from '../../../kit/game';
import type { KeyEvent, Repeat } from '../../../stage/stage';
import { ticksIn } from '../../../base/time';
import { deal, newFall } from './dealing';
import { tickClassic, tickModern } from './falling';
import { depthOf, hasFinishedSprint } from './modes';
import { bump, hardDrop, hold, softDrop, step, turn } from './moves';
import type { BricksOptions } from '../options';
import { newPiece, type Kind } from './pieces';
import { stateSchema, type BricksState } from './state';
import { emptyRows } from './well';

/** The delay is just long enough for a quick tap to move one row and no more. */
const DOWN_REPEAT: Repeat = { delay: ticksIn(117), interval: ticksIn(25) };
const TOP_OUT_SHAKE_MS = 300;

function outcome(state: BricksState): Outcome | null {
  if (hasFinishedSprint(state)) return { result: 'won', score: state.score };
  if (!state.hasToppedOut) return null;
  return { result: state.mode === 'sprint' ? 'lost' : 'over', score: state.score };
}

function shakeIfToppedOut(state: BricksState, context: RuleContext): void {
  if (state.hasToppedOut) context.vibrate(TOP_OUT_SHAKE_MS);
}

/** With left and right both held, the later one wins. */
function steer(state: BricksState, { key, action }: KeyEvent, context: RuleContext): void {
  if (key !== context.held.findLast((held) => held === 'left' || held === 'right')) return;
  const way = key === 'left' ? -1 : 1;
  if (!step(state, way, context) && action === 'press') bump(state, way, context);
}

export const rules: Rules<BricksState, BricksOptions> = {
  stateSchema,
  isRealTime: true,
  outcome,

  start({ mode, speed }, random) {
    const { visible, hidden } = depthOf(mode);
    const queue: Kind[] = [];
    const piece = newPiece(mode, deal({ mode, queue, random }));
    return {
      mode,
      firstLevel: Number(speed),
      random,
      ticks: 0,
      hasToppedOut: false,
      above: emptyRows(hidden),
      well: emptyRows(visible),
      piece,
      fall: newFall(piece.y),
      queue,
      hold: null,
      canHold: true,
      score: 0,
      lines: 0,
      streak: 0,
      wasDifficult: false,
      effects: { landing: null, award: null, bump: null },
    };
  },

  repeatOf(key, { delay, repeat }) {
    if (key === 'down') return DOWN_REPEAT;
    if (key !== 'left' && key !== 'right') return null;
    return { delay: ticksIn(Number(delay)), interval: ticksIn(Number(repeat)) };
  },

  key(state, event, context) {
    const { key, action } = event;
    if (action === 'release') return;
    if (key === 'left' || key === 'right') steer(state, event, context);
    else if (key === 'down') softDrop(state, context);
    else if (key === 'up' || key === '0') turn(state, 1, context);
    else if (key === 'star') turn(state, -1, context);
    else if (key === 'fire') hardDrop(state, context);
    else if (key === 'hash') hold(state, context);
    shakeIfToppedOut(state, context);
  },

  isMoving: (state) => outcome(state) === null,

  tick(state, context) {
    state.ticks++;
    if (state.mode === 'classic') tickClassic(state, context);
    else tickModern(state, context);
    shakeIfToppedOut(state, context);
  },
};
