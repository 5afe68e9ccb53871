import * as z from 'zod/mini';
import { randomSchema } from '../../../base/random';
import { ENEMY_KINDS, MISSION_IDS, PICKUP_KINDS } from './missions';
import { DIFFICULTY_NAMES } from './difficulty';

export const FULL_HULL = 100;
export const MAX_POWER = 3;

/** Far beyond any sea and any speed in it. */
const bounded = (limit: number) => z.number().check(z.gte(-limit), z.lte(limit));
const count = z.int().check(z.nonnegative());
/** The tick at which something happened, or will. */
const tick = z.int();
const list = <Item>(item: z.ZodMiniType<Item>) => z.array(item).check(z.maxLength(1000));

const place = { x: bounded(20_000), y: bounded(2000) };
const body = { ...place, vx: bounded(1000), vy: bounded(1000) };
const facing = z.literal([-1, 1]);

/** A boat on our side. It cannot be hurt again for a moment after `hurtAt`. */
const friend = { ...body, hull: count.check(z.lte(FULL_HULL)), hurtAt: z.nullable(tick) };

const enemy = z.object({
  kind: z.enum(ENEMY_KINDS),
  ...body,
  facing,
  hull: count.check(z.lte(1000)),
  /** Where it was posted. A hunter that was sent after the player has no post. */
  postX: z.nullable(place.x),
  readyAt: tick,
  /** Set while it is warning of an attack. */
  strikesAt: z.nullable(tick),
  struckAt: z.nullable(tick),
  attacks: count,
  /** For the boss: it moves on only between attacks, so a warning is always of what follows. */
  phase: count,
  ramsUntil: tick,
});

export const stateSchema = z.object({
  mission: z.enum(MISSION_IDS),
  difficulty: z.enum(DIFFICULTY_NAMES),
  random: randomSchema,
  ticks: count,
  score: count,
  sunk: count,
  result: z.nullable(z.enum(['won', 'lost', 'over'])),

  player: z.object({
    ...friend,
    facing,
    /** How far ahead of the boat the view is centred. */
    lookAhead: bounded(100),
    power: count.check(z.lte(MAX_POWER)),
    tubesReadyAt: tick,
    launcherReadyAt: tick,
  }),
  ally: z.nullable(z.object(friend)),

  enemies: list(enemy),
  mines: list(z.object({ ...place, burstsAt: z.nullable(tick) })),
  torpedoes: list(
    z.object({ kind: z.enum(['ours', 'straight', 'homing']), ...body, firedAt: tick }),
  ),
  /** What goes straight up or down, until it hits something or gets to `burstY`. */
  charges: list(
    z.object({ kind: z.enum(['rocket', 'bomb', 'depthCharge']), ...body, burstY: place.y }),
  ),
  pickups: list(z.object({ kind: z.enum(PICKUP_KINDS), ...place })),
  /** Only to be seen: they have already done their harm. */
  effects: list(
    z.object({
      kind: z.enum(['spark', 'blast', 'bigBlast', 'glint']),
      ...place,
      at: tick,
      points: count,
    }),
  ),

  nextHunterAt: tick,
  wave: count,
  waveAt: tick,
});

export type SubmarineState = z.infer<typeof stateSchema>;
export type Friend = NonNullable<SubmarineState['ally']>;
export type Enemy = z.infer<typeof enemy>;
export type Mine = SubmarineState['mines'][number];
export type Torpedo = SubmarineState['torpedoes'][number];
export type Charge = SubmarineState['charges'][number];
export type Pickup = SubmarineState['pickups'][number];
export type Effect = SubmarineState['effects'][number];

export function friendsOf({ player, ally }: SubmarineState): Friend[] {
  return ally ? [player, ally] : [player];
}
