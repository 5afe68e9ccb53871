// What all enemies share: they wake, steer, warn, strike and reload.
import { boxesTouch, drift, isAground, nearestTo } from '../../../kit/collision';
import type { RuleContext } from '../../../kit/game';
import { ticksIn } from '../../../base/time';
import { seaOf } from './sea';
import { SOUNDS } from './sounds';
import { accelerate, ENEMY_CLASSES, FRIEND_SIZE, swim } from './boats';
import { phaseOf } from './boss-phase';
import { DIFFICULTIES } from './difficulty';
import { hurtFriend } from './harm';
import { friendsOf, type Enemy, type SubmarineState } from './state';
import { hasNoticed, TACTICS, type Engagement } from './tactics';

/** Further than this from us, an enemy lies still at its post. */
const WAKE_RANGE = 330;
/** A hunter that was sent after the player gives up once it is this far behind. */
const LOST_RANGE = 520;
/** The player draws fire from the escorted boat by coming this close. */
const DECOY_RANGE = 150;
/** Each wave of the endless patrol reloads this much sooner, down to a least share. */
const WAVE_HASTE = { perWave: 0.035, least: 0.3 };
const GRIP = 0.04;
/** Submarines closer than this ease apart, so that two never look like one. */
const ELBOW_ROOM = { width: 30, height: 18, speed: 30 };
const BOSS_WARNING_FACTOR = 1.5;
const NEW_PHASE_SHAKE_MS = 400;

function isSubmarine({ kind }: Enemy): boolean {
  return kind === 'patrol' || kind === 'hunter';
}

function steer(engagement: Engagement): void {
  const { state, enemy, target } = engagement;
  const isAiming = enemy.strikesAt !== null;
  const course = isAiming ? { x: 0, y: 0 } : TACTICS[enemy.kind].course(engagement);
  const crowder = state.enemies.find(
    (other) =>
      other !== enemy && isSubmarine(other) && boxesTouch(enemy, ELBOW_ROOM, other, ELBOW_ROOM),
  );
  if (crowder && isSubmarine(enemy)) course.y = (enemy.y < crowder.y ? -1 : 1) * ELBOW_ROOM.speed;
  accelerate(enemy, course, GRIP);

  if (isAiming || state.ticks < enemy.ramsUntil) return;
  const facesTarget = hasNoticed(engagement) && enemy.kind !== 'destroyer';
  const heading = facesTarget ? target.x - enemy.x : course.x;
  if (Math.abs(heading) > 10) enemy.facing = heading < 0 ? -1 : 1;
}

function move({ state, enemy }: Engagement): void {
  const sea = seaOf(state.mission);
  const size = ENEMY_CLASSES[enemy.kind];
  if (enemy.kind === 'silo') return;
  if (enemy.kind !== 'destroyer') return swim(enemy, size, sea);
  if (isAground(sea.terrain, enemy.x + Math.sign(enemy.vx), enemy.y, size)) enemy.vx = 0;
  drift(enemy);
}

function attack(engagement: Engagement, context: RuleContext): void {
  const { state, enemy } = engagement;
  const { ticks } = state;
  const { warningMs, patience } = DIFFICULTIES[state.difficulty];
  if (enemy.strikesAt === null) {
    if (
      ticks < enemy.readyAt ||
      ticks < enemy.ramsUntil ||
      !TACTICS[enemy.kind].hasShot(engagement)
    )
      return;
    enemy.strikesAt =
      ticks + ticksIn(warningMs * (enemy.kind === 'boss' ? BOSS_WARNING_FACTOR : 1));
    context.play(SOUNDS.lockOn);
  } else if (ticks >= enemy.strikesAt) {
    TACTICS[enemy.kind].strike(engagement);
    enemy.strikesAt = null;
    enemy.struckAt = ticks;
    const haste = Math.max(WAVE_HASTE.least, 1 - state.wave * WAVE_HASTE.perWave);
    enemy.readyAt = ticks + ticksIn(ENEMY_CLASSES[enemy.kind].reloadMs * patience * haste);
    enemy.attacks++;
    context.play(SOUNDS.enemyShot);
  }
}

function tickBoss({ state, enemy: boss, target }: Engagement, context: RuleContext): void {
  if (state.ticks < boss.ramsUntil && boxesTouch(boss, ENEMY_CLASSES.boss, target, FRIEND_SIZE)) {
    hurtFriend(state, target, context);
  }
  if (boss.strikesAt !== null || phaseOf(boss) === boss.phase) return;
  boss.phase = phaseOf(boss);
  boss.attacks = 0;
  state.pickups.push({ kind: 'repair', x: boss.x, y: boss.y });
  context.play(SOUNDS.alarm);
  context.vibrate(NEW_PHASE_SHAKE_MS);
}

export function tickEnemies(state: SubmarineState, context: RuleContext): void {
  const friends = friendsOf(state);
  for (const enemy of state.enemies) {
    const isDrawnOff = Math.abs(state.player.x - enemy.x) < DECOY_RANGE;
    const target = (!isDrawnOff && nearestTo(enemy, friends)) || state.player;
    const isAsleep = Math.abs(target.x - enemy.x) > WAKE_RANGE && enemy.strikesAt === null;
    if (isAsleep && enemy.postX !== null && state.wave === 0) continue;
    const engagement = { state, enemy, target };
    steer(engagement);
    move(engagement);
    attack(engagement, context);
    if (enemy.kind === 'boss') tickBoss(engagement, context);
  }
}

export function isStillInPlay({ player }: SubmarineState, enemy: Enemy): boolean {
  return enemy.hull > 0 && (enemy.postX !== null || Math.abs(enemy.x - player.x) < LOST_RANGE);
}
