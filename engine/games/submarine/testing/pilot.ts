// A scripted pilot. It looks at the state a few times a second, as a player looks at the screen,
// and acts only through the keys.
import type { PhoneKey } from '../../../../common/keys';
import { clamp, type Point } from '../../../base/geometry';
import type { Simulator } from '../../../simulator';
import { distanceBetween, distanceToBox, hasClearLine, nearestTo } from '../../../kit/collision';
import { progressOf } from '../rules/goal';
import { stateSchema, type SubmarineState } from '../rules/state';
import { seaOf } from '../rules/sea';

const LOOK_AHEAD_SECONDS = [0.15, 0.3, 0.45, 0.6, 0.8];
const HULL = { width: 30, height: 15 };
const STILL = { x: 0, y: 0 };
const HELMS = [0, 1, -1].flatMap((x) => [0, 1, -1].map((y) => ({ x, y })));

/** It reads the live state. Checking it against the schema every time would be most of its work. */
export function stateOf(simulator: Simulator): SubmarineState {
  const state = simulator.phone.session?.run?.data.state;
  if (!isState(state)) throw new Error('No run of Submarine is open.');
  return state;
}

const checked = new WeakSet<object>();
function isState(state: unknown): state is SubmarineState {
  if (typeof state !== 'object' || state === null) return false;
  if (!checked.has(state) && stateSchema.safeParse(state).success) checked.add(state);
  return checked.has(state);
}

function danger(state: SubmarineState, at: Point, seconds: number): number {
  const within = (place: Point, radius: number) =>
    Math.max(0, 1 - distanceToBox(place, at, HULL) / radius);
  let sum = 0;
  for (const { kind, x, y, vx, vy } of state.torpedoes) {
    if (kind !== 'ours') sum += 2 * within({ x: x + vx * seconds, y: y + vy * seconds }, 12);
  }
  for (const { kind, x, y, vy, burstY } of state.charges) {
    if (kind === 'depthCharge' && burstY - y < vy * 1.6) sum += 2 * within({ x, y: burstY }, 30);
  }
  for (const mine of state.mines)
    sum += mine.burstsAt === null ? within(mine, 31) : 3 * within(mine, 46);
  for (const boss of state.enemies.filter(({ kind }) => kind === 'boss')) {
    const isRamming =
      state.ticks < boss.ramsUntil ||
      (boss.strikesAt !== null && boss.phase === 2 && boss.attacks % 4 === 0);
    if (isRamming) sum += Math.max(0, 1 - Math.abs(at.y - boss.y) / 36);
  }
  return sum;
}

/** Where it wants to be, and which way it wants to face there. */
function plan(state: SubmarineState): Point & { facing: number } {
  const { player, enemies, pickups, mines, ally } = state;
  const sea = seaOf(state.mission);
  // An escort keeps to what is near the boat that it guards.
  const post = ally?.x ?? player.x;
  const isNear = (place: Point, range: number) => Math.abs(place.x - post) < range;
  const canHit = (place: Point) => hasClearLine(sea.terrain, player, place, 8);
  const go = ({ x, y }: Point) => ({ x, y, facing: 0 });
  const engage = (target: Point, range: number) => {
    const facing = Math.sign(target.x - player.x);
    return {
      x: target.x - facing * Math.min(range, Math.abs(target.x - player.x)),
      y: target.y,
      facing,
    };
  };

  const foe = nearestTo(
    player,
    enemies.filter(
      (enemy) =>
        isNear(enemy, 170) &&
        (enemy.kind === 'destroyer' || canHit({ x: enemy.x, y: enemy.y - 6 })),
    ),
  );
  const wanted = pickups.filter(
    (pickup) => isNear(pickup, 200) && (pickup.kind !== 'repair' || player.hull < 90 || ally),
  );
  const goal =
    nearestTo(player, wanted) ?? nearestTo(player, progressOf(state).objectives) ?? player;
  let place = go(goal === ally ? { x: goal.x + 70, y: goal.y } : goal);
  if (foe?.kind === 'destroyer') place = go({ x: foe.x, y: Math.max(player.y, 150) });
  else if (foe?.kind === 'silo') place = go({ x: foe.x, y: foe.y - 90 });
  else if (foe) place = engage(foe, foe.kind === 'boss' ? 140 : 110);

  const heading = Math.sign(place.x - player.x);
  const mine = nearestTo(
    player,
    mines.filter(
      (moored) =>
        (moored.x - player.x) * heading > 0 &&
        distanceBetween(moored, player) < 95 &&
        Math.abs(moored.y - player.y) < 45 &&
        canHit(moored),
    ),
  );
  const inAllysWay =
    ally && mines.find(({ x, y }) => x > ally.x && x < ally.x + 170 && Math.abs(y - ally.y) < 45);
  const toShoot = mine ?? inAllysWay;
  return toShoot && place.facing === 0 ? engage(toShoot, 70) : place;
}

function chooseHelm(state: SubmarineState): Point {
  const { player } = state;
  const sea = seaOf(state.mission);
  const wish = plan(state);
  const x = clamp(wish.x, player.x - 60, player.x + 60);
  const y = clamp(wish.y, sea.topAt(x) + 12, sea.bottomAt(x) - 16);
  const costOf = (helm: Point) => {
    const after = (seconds: number) => {
      const lag = Math.min(seconds, 0.11);
      const across = player.x + player.vx * lag + helm.x * 78 * (seconds - lag);
      const down = player.y + player.vy * lag + helm.y * 70 * (seconds - lag);
      return { x: across, y: clamp(down, sea.topAt(across), sea.bottomAt(across) - 8) };
    };
    const risk = LOOK_AHEAD_SECONDS.reduce(
      (sum, seconds) => sum + danger(state, after(seconds), seconds),
      0,
    );
    const facesAway = wish.facing !== 0 && (helm.x || player.facing) !== wish.facing;
    const soon = after(0.25);
    return 40 * risk + Math.abs(soon.x - x) * 0.6 + Math.abs(soon.y - y) + (facesAway ? 15 : 0);
  };
  return HELMS.map((helm) => ({ helm, cost: costOf(helm) })).reduce((best, next) =>
    next.cost < best.cost ? next : best,
  ).helm;
}

function hold(simulator: Simulator, { x, y }: Point): void {
  const keys: [PhoneKey, boolean][] = [
    ['left', x < 0],
    ['right', x > 0],
    ['up', y < 0],
    ['down', y > 0],
    ['fire', true],
    ['0', true],
  ];
  for (const [key, isDown] of keys) simulator.phone.key(key, isDown);
}

/** Sets the keys for what is on the screen now. */
export function steer(simulator: Simulator): void {
  hold(simulator, chooseHelm(stateOf(simulator)));
}

interface Flight {
  /** Makes it act on what it saw two glances ago, which is about a person's reaction time. */
  isSlow?: boolean;
  until?: (state: SubmarineState) => boolean;
}

const GLANCE_MS = 150;
const LONGEST_FLIGHT_MS = 600_000;

/** Plays until the run ends, or `until`, or for ten minutes. */
export function fly(simulator: Simulator, { isSlow, until }: Flight = {}): SubmarineState {
  const state = stateOf(simulator);
  const intended = isSlow ? [STILL, STILL] : [];
  for (let ms = 0; ms < LONGEST_FLIGHT_MS && !state.result && !until?.(state); ms += GLANCE_MS) {
    intended.push(chooseHelm(state));
    for (const helm of intended.splice(0, 1)) hold(simulator, helm);
    simulator.wait(GLANCE_MS);
  }
  return state;
}
