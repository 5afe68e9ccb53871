// Torpedoes, charges and mines. Each function steps one of them, and says whether it lives on.
import type { Point, Size } from '../../../base/geometry';
import {
  boxesTouch,
  distanceBetween,
  distanceToBox,
  drift,
  nearestTo,
} from '../../../kit/collision';
import type { RuleContext } from '../../../kit/game';
import { ticksIn } from '../../../base/time';
import { seaOf, SURFACE_Y } from './sea';
import { SOUNDS } from './sounds';
import { ENEMY_CLASSES, FRIEND_SIZE } from './boats';
import { DIFFICULTIES } from './difficulty';
import { HOMING_SPEED, velocityAlong } from './gunnery';
import { addEffect, explode, hurtEnemy, hurtFriend } from './harm';
import { friendsOf, type Charge, type Mine, type SubmarineState, type Torpedo } from './state';

const SHOT_SIZE: Size = { width: 8, height: 4 };
/** Ours are given the benefit of the doubt. */
const OWN_SHOT_SIZE: Size = { width: 10, height: 8 };
const MINE_SIZE: Size = { width: 14, height: 14 };

const RUN_TICKS = { ours: ticksIn(850), straight: ticksIn(3000), homing: ticksIn(6500) };
/** How much of its speed a homing torpedo turns towards its target each tick. */
const HOMING_TURN = 0.014;
const DAMAGE = { torpedo: 1, charge: 3 };

const MINE_TRIGGER_RADIUS = 30;
/** A mine's fuse is longer than other warnings by the time that it takes to turn about. */
const TURNING_MS = 200;
export const BLAST_RADIUS = { mine: 36, depthCharge: 20 };
const POINTS = { mine: 25, torpedo: 10 };

/** Whether one of our shots hits an enemy or a mine. */
function strikes(
  state: SubmarineState,
  shot: Point,
  damage: number,
  context: RuleContext,
): boolean {
  const enemy = state.enemies.find(
    (boat) => boat.hull > 0 && boxesTouch(shot, OWN_SHOT_SIZE, boat, ENEMY_CLASSES[boat.kind]),
  );
  if (enemy) {
    hurtEnemy(state, enemy, damage, context);
    return true;
  }
  const mine = state.mines.find((moored) => boxesTouch(shot, OWN_SHOT_SIZE, moored, MINE_SIZE));
  if (mine) mine.burstsAt = state.ticks;
  return mine !== undefined;
}

function hitsFriend(state: SubmarineState, shot: Point, context: RuleContext): boolean {
  const friend = friendsOf(state).find((boat) => boxesTouch(shot, SHOT_SIZE, boat, FRIEND_SIZE));
  if (friend) hurtFriend(state, friend, context);
  return friend !== undefined;
}

/** Only a homing torpedo is slow enough to be shot down. The shot that does it runs on. */
function isShotDown(state: SubmarineState, torpedo: Torpedo): boolean {
  const touches = (shot: Point) => boxesTouch(shot, OWN_SHOT_SIZE, torpedo, OWN_SHOT_SIZE);
  return (
    torpedo.kind === 'homing' &&
    (state.torpedoes.some((shot) => shot.kind === 'ours' && touches(shot)) ||
      state.charges.some((shot) => shot.kind !== 'depthCharge' && touches(shot)))
  );
}

function home(state: SubmarineState, torpedo: Torpedo): void {
  const target = nearestTo(torpedo, friendsOf(state)) ?? state.player;
  const pull = velocityAlong(
    { x: target.x - torpedo.x, y: target.y - torpedo.y },
    HOMING_SPEED * HOMING_TURN,
  );
  Object.assign(
    torpedo,
    velocityAlong({ x: torpedo.vx + pull.vx, y: torpedo.vy + pull.vy }, HOMING_SPEED),
  );
}

export function runTorpedo(state: SubmarineState, torpedo: Torpedo, context: RuleContext): boolean {
  if (torpedo.kind === 'homing') home(state, torpedo);
  drift(torpedo);
  if (isShotDown(state, torpedo)) {
    addEffect(state, 'blast', torpedo, POINTS.torpedo);
    context.play(SOUNDS.hit);
    return false;
  }
  const hasHit =
    seaOf(state.mission).terrain.isSolid(torpedo.x, torpedo.y) ||
    (torpedo.kind === 'ours'
      ? strikes(state, torpedo, DAMAGE.torpedo, context)
      : hitsFriend(state, torpedo, context));
  if (hasHit) addEffect(state, 'spark', torpedo);
  return (
    !hasHit &&
    torpedo.y > SURFACE_Y - SHOT_SIZE.height &&
    state.ticks < torpedo.firedAt + RUN_TICKS[torpedo.kind]
  );
}

export function runCharge(state: SubmarineState, charge: Charge, context: RuleContext): boolean {
  drift(charge);
  const isSpent =
    (charge.y - charge.burstY) * charge.vy >= 0 ||
    seaOf(state.mission).terrain.isSolid(charge.x, charge.y);
  if (charge.kind === 'depthCharge') {
    if (!isSpent) return true;
    addEffect(state, 'blast', charge);
    explode(state, charge, BLAST_RADIUS.depthCharge, context);
    return false;
  }
  if (!strikes(state, charge, DAMAGE.charge, context) && !isSpent) return true;
  addEffect(state, 'spark', charge);
  return false;
}

export function runMine(state: SubmarineState, mine: Mine, context: RuleContext): boolean {
  if (mine.burstsAt === null) {
    if (
      friendsOf(state).some((boat) => distanceToBox(mine, boat, FRIEND_SIZE) < MINE_TRIGGER_RADIUS)
    ) {
      mine.burstsAt = state.ticks + ticksIn(DIFFICULTIES[state.difficulty].warningMs + TURNING_MS);
      context.play(SOUNDS.mineArmed);
    }
    return true;
  }
  if (state.ticks < mine.burstsAt) return true;
  const isClear = distanceBetween(mine, state.player) > BLAST_RADIUS.mine + FRIEND_SIZE.width / 2;
  addEffect(state, 'bigBlast', mine, isClear ? POINTS.mine : 0);
  explode(state, mine, BLAST_RADIUS.mine, context);
  return false;
}
