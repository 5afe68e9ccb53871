// Explosions, bubbles and rings.
import { Animation } from '../../../gfx/animation';
import { BLACK, CLEAR, hex, mix, WHITE, withOpacity, type Colour } from '../../../gfx/colour';
import { easeOut, lengthOf, type Point } from '../../../base/geometry';
import { noise } from '../../../base/noise';
import { cached, spriteFrom, type Sprite } from '../../../gfx/sprite';
import type { Effect } from '../rules/state';
import { BLAST_RADIUS } from '../rules/weapons';
import { SURFACE_Y } from '../rules/sea';
import { INK } from './boat-art';
import type { Shot } from './shot';

const FRAMES = 10;
const FIRE = {
  core: hex('#fffbe0'),
  flame: hex('#ffc02e'),
  ember: hex('#f0451c'),
  foam: hex('#d8f1ff'),
};
const GOLD = hex('#ffe95c');

/** A blast is drawn as far as it harms. */
const BLASTS = {
  spark: { radius: 8, ms: 220 },
  blast: { radius: BLAST_RADIUS.depthCharge + 2, ms: 520 },
  bigBlast: { radius: BLAST_RADIUS.mine + 2, ms: 700 },
};

function fireColour(heat: number): Colour {
  if (heat > 0.7) return FIRE.core;
  if (heat > 0.42) return FIRE.flame;
  return heat > 0.2 ? FIRE.ember : withOpacity(FIRE.foam, 0.55);
}

/** A lumpy ball of fire that swells, cools from its rim, and hollows out. */
function blastFrame(radius: number, share: number, isMono: boolean): Sprite {
  const size = 2 * Math.ceil(radius);
  const reach = radius * (0.45 + 0.55 * easeOut(1.6 * share));
  return spriteFrom(size, size, (x, y) => {
    const [across, down] = [x + 0.5 - size / 2, y + 0.5 - size / 2];
    const angle = Math.atan2(down, across);
    const lumps = 0.86 + 0.1 * Math.abs(Math.sin(3.5 * angle + 1)) + 0.04 * Math.sin(11 * angle);
    const out = lengthOf(across, down) / (reach * lumps);
    const hollow = 1.9 * share - 0.85 + 0.25 * noise(x >> 1, y >> 1);
    if (out > 1 || out < hollow) return CLEAR;
    const heat = 1.25 - 0.75 * out - 0.95 * share + 0.07 * Math.sin(7 * angle + 9 * out);
    if (!isMono) return fireColour(heat);
    return heat < 0.62 && (heat > 0.3 || (x + y) % 2 === 0) ? BLACK : WHITE;
  });
}

const blasts = cached((kind: keyof typeof BLASTS) =>
  cached((isMono: boolean) =>
    cached(
      (scale: number) =>
        new Animation(FRAMES, BLASTS[kind].ms, (share) =>
          blastFrame(BLASTS[kind].radius * scale, share, isMono),
        ),
    ),
  ),
);

/** A circle of dots, `gap` pixels apart. Dots that stand apart are drawn bolder. */
export function drawRing(
  { screen, camera }: Shot,
  centre: Point,
  radius: number,
  colour: Colour,
  gap = 1,
): void {
  const { x, y } = camera.toScreen(centre);
  const pixels = radius * camera.scale;
  const size = gap > 1 ? Math.ceil(2 * camera.scale) : 1;
  const dots = Math.ceil((2 * Math.PI * pixels) / (screen.isMono ? Math.max(3, gap) : gap * size));
  for (let dot = 0; dot < dots; dot++) {
    const angle = (2 * Math.PI * dot) / dots;
    const [left, top] = [
      Math.round(pixels * Math.cos(angle)),
      Math.round(pixels * Math.sin(angle)),
    ];
    screen.fill(x + left, y + top, size, size, screen.isMono ? BLACK : colour);
  }
}

/** `life` runs from 0 to 1 as the bubble fades. */
export function drawBubble({ screen, camera }: Shot, place: Point, life: number): void {
  if (place.y < SURFACE_Y) return;
  const { x, y } = camera.toScreen(place);
  const colour = screen.isMono ? BLACK : withOpacity(FIRE.foam, 0.85 * (1 - life));
  if (camera.scale < 1 || life < 0.3)
    return screen.fill(x, y, Math.ceil(2 * camera.scale), Math.ceil(2 * camera.scale), colour);
  screen.fill(x, y - 1, 2, 1, colour);
  screen.fill(x, y + 2, 2, 1, colour);
  screen.fill(x - 1, y, 1, 2, colour);
  screen.fill(x + 2, y, 1, 2, colour);
}

export function drawBlast(
  shot: Shot,
  kind: keyof typeof BLASTS,
  place: Point,
  ageMs: number,
): void {
  const { screen, camera } = shot;
  const { radius, ms } = BLASTS[kind];
  const sprite = blasts(kind)(screen.isMono)(camera.scale).once(ageMs);
  if (sprite) camera.draw(screen, sprite, place);
  const life = ageMs / (1.3 * ms);
  if (screen.isMono || life < 0 || life >= 1) return;
  for (let bubble = 0; bubble < radius / 3; bubble++) {
    const spread = radius * (0.5 + easeOut(life));
    const x = place.x + spread * (2 * noise(bubble, 1) - 1);
    drawBubble(shot, { x, y: place.y + spread * (noise(bubble, 2) - 0.5) - 30 * life }, life);
  }
}

/** The points float up as part of the sea, and so may drift out of view. */
function drawPoints({ screen, camera }: Shot, { x, y, points }: Effect, ageMs: number): void {
  if (points === 0 || screen.isMono) return;
  const font = screen.size === 'large' ? screen.fonts.body : screen.fonts.caption;
  const text = String(points);
  const place = camera.toScreen({ x, y: y - 12 - 18 * easeOut(ageMs / 700) });
  const left = place.x - (font.widthOf(text) >> 1);
  font.draw(screen, text, left + 1, place.y + 1, INK);
  font.draw(screen, text, left, place.y, mix(WHITE, GOLD, 0.6));
}

export function drawEffect(shot: Shot, effect: Effect, ageMs: number): void {
  if (!shot.camera.sees(effect, BLASTS.bigBlast.radius)) return;
  const glintShare = ageMs / 400;
  if (effect.kind !== 'glint') drawBlast(shot, effect.kind, effect, ageMs);
  else if (glintShare >= 0 && glintShare < 1)
    drawRing(shot, effect, 8 + 22 * easeOut(glintShare), withOpacity(GOLD, 1 - glintShare));
  drawPoints(shot, effect, ageMs);
}
