// Torpedoes, charges and mines.
import { BLACK, hex, WHITE, withOpacity } from '../../../gfx/colour';
import { lengthOf } from '../../../base/geometry';
import { noise } from '../../../base/noise';
import { paint, stroke, type Layer } from '../../../gfx/painter';
import { cached } from '../../../gfx/sprite';
import { TICKS_PER_SECOND } from '../../../base/time';
import type { Charge, Mine, Torpedo } from '../rules/state';
import { BLAST_RADIUS } from '../rules/weapons';
import { drawArt } from './art';
import { INK } from './boat-art';
import { drawBubble, drawRing } from './effects';
import type { Shot } from './shot';
import { THINGS } from './thing-art';

export const DANGER = hex('#ff5a4a');
/** A warning light goes on and off no more than three times a second. */
const BLINK_TICKS = 21;
const HEADINGS = 24;
const TORPEDO_UNITS = 16;
const WAKE = { bubbles: 7, ticksApart: 5 };

const LIVERIES = {
  ours: { body: hex('#fff3b0'), nose: hex('#ffb400') },
  straight: { body: hex('#ff4d3d'), nose: WHITE },
  homing: { body: hex('#d66bff'), nose: hex('#fff06b') },
};

/** A scale of 0 stands for mono, where an enemy's torpedo is the fatter. */
const torpedoSprites = cached((kind: Torpedo['kind']) =>
  cached((scale: number) =>
    cached((heading: number) => {
      const angle = (2 * Math.PI * heading) / HEADINGS;
      const along = (reach: number) =>
        [50 + reach * Math.cos(angle), 50 + reach * Math.sin(angle)] as const;
      const girth = { ours: 16, straight: 24, homing: 32 }[kind];
      const { body, nose } = LIVERIES[kind];
      if (scale === 0)
        return paint(
          [[stroke(girth * (kind === 'ours' ? 1 : 1.75), along(-22), along(22)), BLACK]],
          7,
        );
      const layers: Layer[] = [
        [stroke(girth, along(-26), along(26)), body, INK],
        [stroke(girth, along(22), along(26)), nose],
      ];
      return paint(layers, Math.max(10, Math.round(TORPEDO_UNITS * scale)));
    }),
  ),
);

export function isBlinkOn(ticksLeft: number): boolean {
  return Math.floor(ticksLeft / BLINK_TICKS) % 2 === 0;
}

export function drawTorpedo(shot: Shot, torpedo: Torpedo, ticks: number): void {
  const { screen, camera } = shot;
  const { kind, x, y, vx, vy, firedAt } = torpedo;
  if (!camera.sees(torpedo, 4 * TORPEDO_UNITS)) return;
  const age = ticks - firedAt;
  const tail = TORPEDO_UNITS / 2 / Math.max(1, lengthOf(vx, vy));
  for (let bubble = 0; bubble < (screen.isMono ? 2 : WAKE.bubbles); bubble++) {
    const ago = (age % WAKE.ticksApart) + bubble * WAKE.ticksApart;
    const back = tail + ago / TICKS_PER_SECOND;
    const wobble = (ago / 8) * (noise(age - ago) - 0.7);
    if (ago < age)
      drawBubble(
        shot,
        { x: x - vx * back, y: y - vy * back + wobble },
        ago / (WAKE.bubbles * WAKE.ticksApart),
      );
  }
  const heading = Math.round((Math.atan2(vy, vx) / (2 * Math.PI)) * HEADINGS);
  camera.draw(screen, torpedoSprites(kind)(screen.isMono ? 0 : camera.scale)(heading), torpedo);
}

/** A depth charge shows where it will burst, and how far that will reach. */
export function drawCharge(shot: Shot, charge: Charge): void {
  const burst = { x: charge.x, y: charge.burstY };
  if (charge.kind === 'depthCharge' && shot.camera.sees(burst, BLAST_RADIUS.depthCharge)) {
    drawRing(shot, burst, BLAST_RADIUS.depthCharge, DANGER, 2);
  }
  for (const behind of shot.screen.isMono ? [] : [10, 18, 27]) {
    drawBubble(shot, { x: charge.x - 1, y: charge.y - Math.sign(charge.vy) * behind }, behind / 36);
  }
  drawArt(shot, THINGS[charge.kind], charge);
}

export function drawMooring({ screen, camera, sea }: Shot, mine: Mine): void {
  if (!camera.sees({ x: mine.x, y: camera.seen.y }, 2)) return;
  const top = camera.toScreen(mine);
  const anchor = camera.toScreen({ x: mine.x, y: sea.bedAt(mine.x) });
  const link = screen.pick({
    mono: { pitch: 4, length: 1 },
    small: { pitch: 3, length: 2 },
    large: { pitch: 5, length: 3 },
  });
  const colour = screen.isMono ? BLACK : withOpacity(INK, 0.55);
  for (let y = top.y; y < anchor.y; y += link.pitch) screen.fill(top.x, y, 1, link.length, colour);
}

export function drawMine(shot: Shot, mine: Mine, ticks: number): void {
  if (!shot.camera.sees(mine, BLAST_RADIUS.mine)) return;
  const { burstsAt } = mine;
  if (burstsAt !== null) drawRing(shot, mine, BLAST_RADIUS.mine, DANGER, 2);
  drawArt(
    shot,
    burstsAt !== null && isBlinkOn(burstsAt - ticks) ? THINGS.litMine : THINGS.mine,
    mine,
  );
}
