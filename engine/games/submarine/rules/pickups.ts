import { distanceToBox } from '../../../kit/collision';
import type { RuleContext } from '../../../kit/game';
import { SOUNDS } from './sounds';
import { FRIEND_SIZE } from './boats';
import { addEffect } from './harm';
import { friendsOf, FULL_HULL, MAX_POWER, type Pickup, type SubmarineState } from './state';

const REACH = 12;
const REPAIR = 30;
const POINTS = { repair: 50, upgrade: 100, diver: 500 };

/** Says whether the pick-up is still there. A repair mends the escorted boat too. */
export function runPickup(state: SubmarineState, pickup: Pickup, context: RuleContext): boolean {
  const { player } = state;
  if (player.hull === 0 || distanceToBox(pickup, player, FRIEND_SIZE) > REACH) return true;
  if (pickup.kind === 'upgrade') player.power = Math.min(MAX_POWER, player.power + 1);
  if (pickup.kind === 'repair') {
    for (const friend of friendsOf(state)) friend.hull = Math.min(FULL_HULL, friend.hull + REPAIR);
  }
  addEffect(state, 'glint', pickup, POINTS[pickup.kind]);
  context.play(SOUNDS[pickup.kind]);
  return false;
}
