import { isDirectionKey } from '../../../../common/keys';
import { drift } from '../../../kit/collision';
import type { RuleContext, Rules } from '../../../kit/game';
import { TICKS_PER_SECOND, ticksIn } from '../../../base/time';
import { MISSIONS } from './missions';
import type { SubmarineOptions } from '../options';
import { SOUNDS } from './sounds';
import { isStillInPlay, tickEnemies } from './enemies';
import { progressOf } from './goal';
import { runPickup } from './pickups';
import { fireLauncher, fireTorpedoes, kick, tickPlayer } from './player';
import { sendHunter, sendWave } from './reinforcements';
import { start } from './start';
import { friendsOf, stateSchema, type SubmarineState } from './state';
import { runCharge, runMine, runTorpedo } from './weapons';

export const PING_TICKS = ticksIn(4000);
const EFFECT_TICKS = ticksIn(900);
const ALLY_SPEED = 29;
const SINKING_SHAKE_MS = 600;
const BONUS = { perHull: 10, perSecond: 10, parSeconds: 240 };

function settle(state: SubmarineState, context: RuleContext): void {
  if (friendsOf(state).some(({ hull }) => hull === 0)) {
    state.result = MISSIONS[state.mission].goal === 'survive' ? 'over' : 'lost';
    context.vibrate(SINKING_SHAKE_MS);
  } else if (progressOf(state).isDone) {
    const secondsSaved = Math.max(0, BONUS.parSeconds - Math.floor(state.ticks / TICKS_PER_SECOND));
    state.score += state.player.hull * BONUS.perHull + secondsSaved * BONUS.perSecond;
    state.result = 'won';
  }
}

/** The one tick. Each kind of object has a list, and leaves it here when it dies. */
function tick(state: SubmarineState, context: RuleContext): void {
  if (state.ticks === 0) context.play(SOUNDS.dive);
  state.ticks++;
  tickPlayer(state, context);
  if (state.ally) {
    state.ally.vx = ALLY_SPEED;
    drift(state.ally);
  }
  tickEnemies(state, context);
  state.torpedoes = state.torpedoes.filter((torpedo) => runTorpedo(state, torpedo, context));
  state.charges = state.charges.filter((charge) => runCharge(state, charge, context));
  state.mines = state.mines.filter((mine) => runMine(state, mine, context));
  state.pickups = state.pickups.filter((pickup) => runPickup(state, pickup, context));
  state.enemies = state.enemies.filter((enemy) => isStillInPlay(state, enemy));
  state.effects = state.effects.filter(({ at }) => state.ticks < at + EFFECT_TICKS);

  sendHunter(state);
  if (MISSIONS[state.mission].goal === 'survive') sendWave(state, context);
  if (state.ticks % PING_TICKS === 0) context.play(SOUNDS.ping);
  settle(state, context);
}

export const rules: Rules<SubmarineState, SubmarineOptions> = {
  stateSchema,
  isRealTime: true,
  start,
  tick,

  key(state, { key, action }, context) {
    if (action !== 'press') return;
    if (key === 'fire') fireTorpedoes(state, context);
    if (key === '0') fireLauncher(state, context);
    if (isDirectionKey(key)) kick(state, key);
  },

  isMoving: ({ result }) => result === null,
  outcome: ({ result, score }) => result && { result, score },
};
