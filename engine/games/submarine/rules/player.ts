import type { DirectionKey } from '../../../../common/keys';
import { clamp, lerp } from '../../../base/geometry';
import type { RuleContext } from '../../../kit/game';
import { ticksIn } from '../../../base/time';
import { seaOf, SURFACE_Y } from './sea';
import { SOUNDS } from './sounds';
import { accelerate, FRIEND_SIZE, swim } from './boats';
import type { SubmarineState } from './state';

export const TOP_SPEED = { x: 78, y: 70 };
const GRIP = { steering: 0.075, coasting: 0.035 };
/** A push as a key goes down, so that the boat answers at once in spite of its weight. */
const KICK = 22;
const LOOK_AHEAD = { units: 38, grip: 0.018 };

const BOSS_IN_VIEW = { range: 260, share: 0.58, most: 82 };

const TORPEDO_SPEED = 210;
const BOW = 14;
const MAX_OWN_TORPEDOES = 12;
const LAUNCHER_TICKS = ticksIn(650);
const CHARGE_SPEED = { rocket: -230, bomb: 150 };

/** By power: the time to reload, and how far from the centre line each torpedo of a salvo leaves. */
const TUBES = [
  { reloadMs: 420, offsets: [0] },
  { reloadMs: 300, offsets: [0] },
  { reloadMs: 360, offsets: [-3, 3] },
  { reloadMs: 380, offsets: [-6, 0, 6] },
] as const;
/** Sideways speed for each unit of offset, which fans a salvo out. */
const SPREAD = 2.5;

/** Every press fires. A full salvo needs the tubes loaded; before then it is a single torpedo. */
export function fireTorpedoes(state: SubmarineState, context: RuleContext): void {
  const { player, ticks } = state;
  const { reloadMs, offsets } = TUBES[player.power] ?? TUBES[0];
  for (const offset of ticks >= player.tubesReadyAt ? offsets : [0]) {
    const x = player.x + player.facing * BOW;
    const vx = player.facing * TORPEDO_SPEED;
    state.torpedoes.push({
      kind: 'ours',
      x,
      y: player.y + offset,
      vx,
      vy: offset * SPREAD,
      firedAt: ticks,
    });
  }
  const spent = state.torpedoes.filter(({ kind }) => kind === 'ours').slice(0, -MAX_OWN_TORPEDOES);
  state.torpedoes = state.torpedoes.filter((torpedo) => !spent.includes(torpedo));
  player.tubesReadyAt = ticks + ticksIn(reloadMs);
  context.play(SOUNDS.torpedo);
}

/** A rocket up and a bomb down, together. */
export function fireLauncher(state: SubmarineState, context: RuleContext): void {
  const { player, ticks } = state;
  if (ticks < player.launcherReadyAt) return;
  const from = { x: player.x, y: player.y, vx: 0 };
  state.charges.push(
    { kind: 'rocket', ...from, vy: CHARGE_SPEED.rocket, burstY: SURFACE_Y - 12 },
    { kind: 'bomb', ...from, vy: CHARGE_SPEED.bomb, burstY: seaOf(state.mission).height },
  );
  player.launcherReadyAt = ticks + LAUNCHER_TICKS;
  context.play(SOUNDS.launcher);
}

export function kick({ player }: SubmarineState, way: DirectionKey): void {
  const sign = way === 'left' || way === 'up' ? -1 : 1;
  const speed = way === 'left' || way === 'right' ? 'vx' : 'vy';
  if (player[speed] * sign < KICK) player[speed] += sign * KICK;
  if (speed === 'vx') player.facing = sign;
}

/** Of two opposite keys, the one pressed later. */
function helm({ held }: RuleContext, less: DirectionKey, more: DirectionKey): number {
  return Math.sign(held.indexOf(more) - held.indexOf(less));
}

/** How far to one side the view should look: ahead, or at the boss, which is too big to fit otherwise. */
function pointOfInterest({ player, enemies }: SubmarineState): number {
  const boss = enemies.find(
    ({ kind, x }) => kind === 'boss' && Math.abs(x - player.x) < BOSS_IN_VIEW.range,
  );
  if (!boss) return player.facing * LOOK_AHEAD.units;
  return clamp((boss.x - player.x) * BOSS_IN_VIEW.share, -BOSS_IN_VIEW.most, BOSS_IN_VIEW.most);
}

export function tickPlayer(state: SubmarineState, context: RuleContext): void {
  const { player } = state;
  const across = helm(context, 'left', 'right');
  const down = helm(context, 'up', 'down');
  if (across !== 0) player.facing = across < 0 ? -1 : 1;
  const grip = across === 0 && down === 0 ? GRIP.coasting : GRIP.steering;
  accelerate(player, { x: across * TOP_SPEED.x, y: down * TOP_SPEED.y }, grip);
  swim(player, FRIEND_SIZE, seaOf(state.mission));
  player.lookAhead = lerp(player.lookAhead, pointOfInterest(state), LOOK_AHEAD.grip);

  if (context.held.includes('fire') && state.ticks >= player.tubesReadyAt)
    fireTorpedoes(state, context);
  if (context.held.includes('0')) fireLauncher(state, context);
}
