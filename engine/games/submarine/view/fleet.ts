// The boats, with their wakes, their wounds and their warnings.
import { BLACK, hex, WHITE, withOpacity } from '../../../gfx/colour';
import { clamp, inset, lengthOf, rect, type Point } from '../../../base/geometry';
import { noise } from '../../../base/noise';
import type { Body } from '../../../kit/collision';
import { msIn } from '../../../base/time';
import { ENEMY_CLASSES } from '../rules/boats';
import { isBossExposed, nextBossAttack } from '../rules/boss-phase';
import { bowOf } from '../rules/gunnery';
import { isInGrace } from '../rules/harm';
import { TOP_SPEED } from '../rules/player';
import { FULL_HULL, type Enemy, type Friend, type SubmarineState } from '../rules/state';
import { drawArt } from './art';
import { BOATS, INK } from './boat-art';
import { drawBubble, drawRing } from './effects';
import { DANGER } from './ordnance';
import type { Shot } from './shot';
import { THINGS } from './thing-art';

const WAKE = { bubbles: 6, ticksApart: 14 };
const SHIELD = { radius: 22, colour: hex('#bff6ff') };
const HEALTHY = hex('#5fe87a');
const RAM_LANE_LENGTH = 250;

function drawWake(shot: Shot, boat: Body, stern: number, ticks: number): void {
  if (shot.screen.isMono || !shot.camera.sees(boat, Math.abs(2 * stern))) return;
  const effort = Math.min(1, 0.3 + lengthOf(boat.vx, boat.vy) / TOP_SPEED.x);
  for (let bubble = 0; bubble < WAKE.bubbles * effort; bubble++) {
    const ago = (ticks % WAKE.ticksApart) + bubble * WAKE.ticksApart;
    const life = ago / (WAKE.bubbles * WAKE.ticksApart);
    const x = boat.x + stern + Math.sign(stern) * 34 * life * effort;
    drawBubble(
      shot,
      { x, y: boat.y + 8 * (noise(ticks - ago) - 0.5) - 16 * life ** 2 - boat.vy * life * 0.4 },
      life,
    );
  }
}

function drawHullBar({ screen, camera }: Shot, above: Point, share: number, colour: number): void {
  if (share >= 1 || !camera.sees(above)) return;
  const { x, y } = camera.toScreen(above);
  const width = Math.round(22 * camera.scale);
  const bar = rect(x - (width >> 1), y, width, Math.ceil(2 * camera.scale));
  screen.fillRect(inset(bar, -1), screen.isMono ? WHITE : INK);
  screen.fillRect({ ...bar, width: Math.ceil(width * share) }, screen.isMono ? BLACK : colour);
}

/** A dotted line from the bow, along which something is about to come. */
function drawLane({ screen, camera }: Shot, enemy: Enemy, length: number, below = 0): void {
  const bow = bowOf(enemy);
  for (let along = 8; along < length; along += 9) {
    const { x, y } = camera.toScreen({ x: bow.x + enemy.facing * along, y: bow.y + below });
    screen.fill(
      x,
      y,
      screen.isMono ? 1 : Math.ceil(4 * camera.scale),
      Math.ceil(2 * camera.scale),
      screen.isMono ? BLACK : withOpacity(DANGER, 1 - along / length / 2),
    );
  }
}

function drawWarning(shot: Shot, enemy: Enemy): void {
  const { height } = ENEMY_CLASSES[enemy.kind];
  if (enemy.kind === 'patrol') drawLane(shot, enemy, 110);
  if (enemy.kind === 'boss' && nextBossAttack(enemy) === 'ram') {
    for (const side of [-1, 0, 1]) drawLane(shot, enemy, RAM_LANE_LENGTH, (side * height) / 2);
  }
  // A destroyer's sign goes under its keel, where the player is looking from.
  const offset = enemy.kind === 'destroyer' ? height : -(height / 2 + 16);
  drawArt(shot, THINGS.warning, { x: enemy.x, y: enemy.y + offset });
}

export function drawEnemy(shot: Shot, state: SubmarineState, enemy: Enemy): void {
  const { kind, facing } = enemy;
  const { width, height, hull } = ENEMY_CLASSES[kind];
  if (!shot.camera.sees(enemy, RAM_LANE_LENGTH)) return;
  const art = kind === 'boss' && isBossExposed(state, enemy) ? BOATS.openBoss : BOATS[kind];
  if (kind !== 'silo') drawWake(shot, enemy, (-facing * width) / 2, state.ticks);
  drawArt(shot, art, enemy, { facing, ms: msIn(state.ticks) });
  if (kind !== 'boss')
    drawHullBar(shot, { x: enemy.x, y: enemy.y + height / 2 + 5 }, enemy.hull / hull, DANGER);
  if (enemy.strikesAt !== null) drawWarning(shot, enemy);
}

export function drawFriend(shot: Shot, state: SubmarineState, friend: Friend): void {
  const { player, ticks } = state;
  const isPlayer = friend === player;
  const facing = isPlayer ? player.facing : 1;
  const art = isPlayer ? BOATS.player : BOATS.ally;
  drawWake(shot, friend, (-facing * art.width) / 2, ticks);
  drawArt(
    shot,
    art,
    { x: friend.x, y: friend.y - 2 },
    { facing, pitch: clamp(friend.vy / TOP_SPEED.y, -1, 1), ms: msIn(ticks) },
  );
  if (isInGrace(state, friend)) drawRing(shot, friend, SHIELD.radius, SHIELD.colour);
  if (!isPlayer)
    drawHullBar(shot, { x: friend.x, y: friend.y + 14 }, friend.hull / FULL_HULL, HEALTHY);
}
