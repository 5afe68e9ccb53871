import { ticksIn } from '../../../base/time';
import { ENEMY_CLASSES } from './boats';
import type { Enemy, SubmarineState } from './state';

const EXPOSED_TICKS = ticksIn(900);

export type BossAttack = 'fan' | 'homing' | 'ram';

/** The attacks that it goes round in each third of its hull. */
const PHASES: readonly (readonly BossAttack[])[] = [
  ['fan'],
  ['homing', 'fan', 'fan'],
  ['ram', 'fan', 'homing', 'fan'],
];

export function phaseOf(boss: Enemy): number {
  const lost = 1 - boss.hull / ENEMY_CLASSES.boss.hull;
  return Math.max(0, Math.min(PHASES.length - 1, Math.floor(lost * PHASES.length)));
}

/** What it is warning of, or will do next. */
export function nextBossAttack(boss: Enemy): BossAttack {
  const attacks = PHASES[boss.phase] ?? [];
  return attacks[boss.attacks % attacks.length] ?? 'fan';
}

/** Its armour turns torpedoes aside, except while its jaws are open to attack. */
export function isBossExposed({ ticks }: SubmarineState, { strikesAt, struckAt }: Enemy): boolean {
  return strikesAt !== null || (struckAt !== null && ticks < struckAt + EXPOSED_TICKS);
}
