// What each kind of enemy does.
import { clamp, type Point } from '../../../base/geometry';
import { hasClearLine } from '../../../kit/collision';
import { ticksIn } from '../../../base/time';
import type { EnemyKind } from './missions';
import { seaOf, SURFACE_Y, TILE } from './sea';
import { nextBossAttack } from './boss-phase';
import { bowOf, launch, leadOn } from './gunnery';
import type { Enemy, Friend, SubmarineState } from './state';

export interface Engagement {
  state: SubmarineState;
  enemy: Enemy;
  target: Friend;
}

interface Tactics {
  /** The velocity that it wants. */
  course(engagement: Engagement): Point;
  hasShot(engagement: Engagement): boolean;
  strike(engagement: Engagement): void;
}

/** No submarine attacks from further than the smallest screen shows ahead. */
const RANGE = { x: 150, y: 72 };
const NOTICE_RANGE = 210;
/** Units a second of speed for each unit from where it wants to be. */
const EAGERNESS = 1.5;

const PATROL = { beat: 80, speed: 24, climb: 22, standOff: 115, aimWithin: 24 };
const HUNTER = { speed: 62, climb: 40, standOff: 105, stations: [-44, -20, 44, 20] };
const DESTROYER = { beat: 260, speed: 44, dropWithin: 46, spread: [-26, 0, 26], sinkSpeed: 62 };
const SILO = { reach: 130, height: 260 };
const BOSS = { speed: 50, climb: 30, standOff: 135, ramSpeed: 185, ramMs: 1300 };
/** The slopes of the boss's fan of torpedoes, by phase. */
const FANS = [
  [-0.45, 0, 0.45],
  [-0.7, -0.22, 0.22, 0.7],
  [-0.95, -0.45, 0, 0.45, 0.95],
];

const towards = (from: number, to: number, speed: number) =>
  clamp((to - from) * EAGERNESS, -speed, speed);

/** Makes for a station beside the target, on the side where it already is. */
function shadow(
  { enemy, target }: Engagement,
  how: { speed: number; climb: number; standOff: number },
  below = 0,
): Point {
  const x = target.x + (enemy.x < target.x ? -how.standOff : how.standOff);
  return { x: towards(enemy.x, x, how.speed), y: towards(enemy.y, target.y + below, how.climb) };
}

function isInSights({ state, enemy, target }: Engagement, depthWithin = RANGE.y): boolean {
  return (
    Math.abs(target.x - enemy.x) < RANGE.x &&
    Math.abs(target.y - enemy.y) < depthWithin &&
    hasClearLine(seaOf(state.mission).terrain, enemy, target, TILE / 2)
  );
}

export function hasNoticed({ enemy, target }: Engagement): boolean {
  return enemy.kind !== 'patrol' || Math.abs(target.x - enemy.x) < NOTICE_RANGE;
}

function walkBeat({ enemy }: Engagement): Point {
  const strayed = enemy.x - (enemy.postX ?? enemy.x);
  const way = Math.abs(strayed) > PATROL.beat ? -Math.sign(strayed) : enemy.facing;
  return { x: way * PATROL.speed, y: 0 };
}

function strikeAsBoss({ state, enemy }: Engagement): void {
  const attack = nextBossAttack(enemy);
  if (attack === 'ram') enemy.ramsUntil = state.ticks + ticksIn(BOSS.ramMs);
  if (attack === 'homing') for (const y of [-1, 1]) launch(state, 'homing', enemy, { x: 0, y });
  if (attack !== 'fan') return;
  for (const y of FANS[enemy.phase] ?? [])
    launch(state, 'straight', bowOf(enemy), { x: enemy.facing, y });
}

export const TACTICS: Record<EnemyKind, Tactics> = {
  /** Comes to the target's depth and fires dead ahead. */
  patrol: {
    course: (engagement) =>
      hasNoticed(engagement) ? shadow(engagement, PATROL) : walkBeat(engagement),
    hasShot: (engagement) => isInSights(engagement, PATROL.aimWithin),
    strike: ({ state, enemy }) =>
      launch(state, 'straight', bowOf(enemy), { x: enemy.facing, y: 0 }),
  },

  /** Changes station after each shot, and aims where the target is going. */
  hunter: {
    course: (engagement) =>
      shadow(
        engagement,
        HUNTER,
        HUNTER.stations[engagement.enemy.attacks % HUNTER.stations.length],
      ),
    hasShot: (engagement) => isInSights(engagement),
    strike({ state, enemy, target }) {
      const bow = bowOf(enemy);
      const aim = leadOn(state, bow, target);
      launch(state, 'straight', bow, { x: aim.x - bow.x, y: aim.y - bow.y });
    },
  },

  /** Gets overhead, and drops charges that are set for the target's depth. */
  destroyer: {
    course({ enemy, target }) {
      const post = enemy.postX ?? enemy.x;
      return {
        x: towards(
          enemy.x,
          clamp(target.x, post - DESTROYER.beat, post + DESTROYER.beat),
          DESTROYER.speed,
        ),
        y: 0,
      };
    },
    hasShot: ({ enemy, target }) => Math.abs(target.x - enemy.x) < DESTROYER.dropWithin,
    strike({ state, enemy, target }) {
      for (const offset of DESTROYER.spread) {
        const burstY = Math.max(target.y, SURFACE_Y + 2 * TILE);
        state.charges.push({
          kind: 'depthCharge',
          x: enemy.x + offset,
          y: SURFACE_Y,
          vx: 0,
          vy: DESTROYER.sinkSpeed,
          burstY,
        });
      }
    },
  },

  /** Sits on the sea bed, and sends up homing torpedoes. */
  silo: {
    course: () => ({ x: 0, y: 0 }),
    hasShot: ({ enemy, target }) =>
      Math.abs(target.x - enemy.x) < SILO.reach && enemy.y - target.y < SILO.height,
    strike: ({ state, enemy }) =>
      launch(state, 'homing', { x: enemy.x, y: enemy.y - TILE }, { x: 0, y: -1 }),
  },

  boss: {
    course: (engagement) =>
      engagement.state.ticks < engagement.enemy.ramsUntil
        ? { x: engagement.enemy.facing * BOSS.ramSpeed, y: 0 }
        : shadow(engagement, BOSS),
    hasShot: ({ enemy, target }) =>
      Math.abs(target.x - enemy.x) < RANGE.x + 2 * TILE && Math.abs(target.y - enemy.y) < RANGE.y,
    strike: strikeAsBoss,
  },
};
