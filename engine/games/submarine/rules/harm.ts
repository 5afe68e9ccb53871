import type { Point } from '../../../base/geometry';
import { distanceBetween, distanceToBox } from '../../../kit/collision';
import type { RuleContext } from '../../../kit/game';
import { ticksIn } from '../../../base/time';
import { SOUNDS } from './sounds';
import { ENEMY_CLASSES, FRIEND_SIZE } from './boats';
import { isBossExposed } from './boss-phase';
import { DIFFICULTIES } from './difficulty';
import { friendsOf, type Effect, type Enemy, type Friend, type SubmarineState } from './state';

const GRACE_TICKS = ticksIn(1200);
const CHAIN_TICKS = ticksIn(180);
/** The escorted boat cannot dodge, so it is built to take more. */
const ALLY_ARMOUR = 3;
const BLAST_DAMAGE = 3;
const SHAKE_MS = { hurt: 220, sinking: 70 };

export function addEffect(
  state: SubmarineState,
  kind: Effect['kind'],
  { x, y }: Point,
  points = 0,
): void {
  state.score += points;
  state.effects.push({ kind, x, y, at: state.ticks, points });
}

export function isInGrace({ ticks }: SubmarineState, { hurtAt }: Friend): boolean {
  return hurtAt !== null && ticks < hurtAt + GRACE_TICKS;
}

export function hurtFriend(state: SubmarineState, friend: Friend, context: RuleContext): void {
  if (isInGrace(state, friend)) return;
  const isPlayer = friend === state.player;
  const { damage } = DIFFICULTIES[state.difficulty];
  friend.hull = Math.max(0, friend.hull - Math.round(isPlayer ? damage : damage / ALLY_ARMOUR));
  friend.hurtAt = state.ticks;
  context.play(SOUNDS.hurt);
  if (isPlayer) context.vibrate(SHAKE_MS.hurt);
}

export function hurtEnemy(
  state: SubmarineState,
  enemy: Enemy,
  damage: number,
  context: RuleContext,
): void {
  if (enemy.hull === 0) return;
  if (enemy.kind === 'boss' && !isBossExposed(state, enemy)) return context.play(SOUNDS.deflect);
  enemy.hull = Math.max(0, enemy.hull - damage);
  if (enemy.hull > 0) return context.play(SOUNDS.hit);

  state.sunk++;
  // Hunters that keep coming are worth little, or the best score would come from never finishing.
  const points = ENEMY_CLASSES[enemy.kind].points / (enemy.postX === null ? 4 : 1);
  addEffect(
    state,
    enemy.kind === 'patrol' || enemy.kind === 'hunter' ? 'blast' : 'bigBlast',
    enemy,
    points,
  );
  context.play(SOUNDS.explosion);
  context.vibrate(SHAKE_MS.sinking);
}

/** A blast that harms friend and foe alike, and sets off the mines near it. */
export function explode(
  state: SubmarineState,
  centre: Point,
  radius: number,
  context: RuleContext,
): void {
  context.play(SOUNDS.explosion);
  for (const friend of friendsOf(state)) {
    if (distanceToBox(centre, friend, FRIEND_SIZE) < radius) hurtFriend(state, friend, context);
  }
  for (const enemy of state.enemies) {
    const isCaught =
      enemy.kind !== 'destroyer' &&
      distanceToBox(centre, enemy, ENEMY_CLASSES[enemy.kind]) < radius;
    if (isCaught) hurtEnemy(state, enemy, BLAST_DAMAGE, context);
  }
  for (const mine of state.mines) {
    if (distanceBetween(centre, mine) < radius) mine.burstsAt ??= state.ticks + CHAIN_TICKS;
  }
}
