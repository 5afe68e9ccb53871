// What a dig or a bomb throws up. The board beneath already shows how things stand.
import { BLACK, hex, WHITE, type Colour } from '../../../gfx/colour';
import {
  centreIn,
  centreOf,
  easeOut,
  inset,
  rect,
  shift,
  type Point,
} from '../../../base/geometry';
import { noise } from '../../../base/noise';
import type { Screen } from '../../../gfx/screen';
import { dither, fillBox } from '../../../gfx/shapes';
import { cached, drawCentred, outlined } from '../../../gfx/sprite';
import type { Player } from '../../../kit/players';
import { placeOfSquare } from '../../../kit/squares';
import { COLOURS, FLAGS, GOLD } from './art';
import { TURF, TURF_LINE } from './colour-tiles';
import { BOMB_REACH, FIELD } from '../rules/grid';
import { squareRect, type Plan } from './plan';
import type { Effect } from '../rules/state';

const RIPPLE_MS_PER_SQUARE = 22;
const CRUMBLE_MS = 130;
const SPRAY_MS = 420;
const FLAG_MS = 400;
const BLAST_MS = 520;
const DEBRIS_SLOWNESS = 1.8;

const SOIL = [TURF_LINE, hex('#8a5a2b'), hex('#5c3a1a')];
const FIRE = [hex('#e8451a'), hex('#ff9a1f'), GOLD, WHITE];

const monoFlag = cached((player: Player) => {
  const { mono } = FLAGS[player];
  return mono && outlined(mono, WHITE);
});

/** The turf shrinks away in a wave from the dig. */
function drawCrumbling(screen: Screen, plan: Plan, effect: Effect, ms: number): void {
  const origin = placeOfSquare(effect.square, FIELD);
  for (const square of effect.opened) {
    const { x, y } = placeOfSquare(square, FIELD);
    const delay = RIPPLE_MS_PER_SQUARE * Math.hypot(x - origin.x, y - origin.y);
    const share = Math.max(0, (ms - delay) / CRUMBLE_MS);
    const turf = inset(squareRect(plan, square), Math.ceil((share * plan.pitch) / 2));
    if (turf.width <= 0) continue;
    screen.fillRect(turf, screen.isMono ? WHITE : TURF);
    if (screen.isMono) dither(screen, turf, BLACK);
  }
}

interface Spray {
  count: number;
  /** In squares. */
  reach: number;
  colours: readonly Colour[];
}

function drawSpray(screen: Screen, { pitch }: Plan, from: Point, spray: Spray, ms: number): void {
  const share = ms / SPRAY_MS;
  if (share >= 1) return;
  const size = Math.ceil((1 - share) * (pitch / 4));
  for (let speck = 0; speck < spray.count; speck++) {
    const angle = (2 * Math.PI * (speck + noise(speck, 1))) / spray.count;
    const far = pitch * (0.5 + spray.reach * easeOut(share) * (0.5 + noise(speck, 2) / 2));
    const x = Math.round(from.x + far * Math.cos(angle) - size / 2);
    const y = Math.round(from.y + far * Math.sin(angle) + pitch * share ** 2 - size / 2);
    const colour = spray.colours[speck % spray.colours.length] ?? WHITE;
    if (screen.isMono) screen.fillRect(inset(rect(x, y, size, size), -1), WHITE);
    screen.fill(x, y, size, size, screen.isMono ? BLACK : colour);
  }
}

/** A large flag jumps from the square and drops back into it. */
function drawFlagJump(screen: Screen, plan: Plan, { player, square }: Effect, ms: number): void {
  const sprite = screen.isMono ? monoFlag(player) : FLAGS[player].painted(2 * plan.pitch + 2);
  if (!sprite || ms >= FLAG_MS) return;
  const lift = plan.pitch * (0.3 + 0.8 * Math.sin((Math.PI * ms) / FLAG_MS));
  drawCentred(screen, sprite, shift(squareRect(plan, square), plan.pitch >> 2, -Math.round(lift)));
}

/** Balls of fire, one inside another, which swell and then burn away. */
function drawBlast(screen: Screen, plan: Plan, square: number, ms: number): void {
  const share = ms / BLAST_MS;
  const swell = Math.min(0.4 + 3 * share, 1.4 * (1 - share) ** 0.5);
  if (share >= 1) return;
  FIRE.forEach((colour, ring) => {
    const radius = Math.round((BOMB_REACH + 0.5) * plan.pitch * swell * (1 - ring / FIRE.length));
    const ball = centreIn(squareRect(plan, square), { width: 2 * radius, height: 2 * radius });
    const monoColour = ring % 2 === 0 ? BLACK : WHITE;
    fillBox(screen, ball, screen.isMono ? monoColour : colour, radius);
  });
}

export function drawEffect(screen: Screen, plan: Plan, effect: Effect, ms: number): void {
  const centre = centreOf(squareRect(plan, effect.square));
  if (effect.kind === 'miss') {
    drawCrumbling(screen, plan, effect, ms);
    drawSpray(screen, plan, centre, { count: 8, reach: 0.9, colours: SOIL }, ms);
  } else if (effect.kind === 'mine') {
    const colours = [GOLD, WHITE, COLOURS[effect.player]];
    drawSpray(screen, plan, centre, { count: 12, reach: 1.8, colours }, ms);
    drawFlagJump(screen, plan, effect, ms);
  } else {
    drawCrumbling(screen, plan, effect, ms);
    drawBlast(screen, plan, effect.square, ms);
    drawSpray(
      screen,
      plan,
      centre,
      { count: 30, reach: 6, colours: [...FIRE, ...SOIL] },
      ms / DEBRIS_SLOWNESS,
    );
  }
}
