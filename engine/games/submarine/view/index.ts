import { WHITE, withOpacity } from '../../../gfx/colour';
import { intersect, splitTop } from '../../../base/geometry';
import { noise } from '../../../base/noise';
import type { View } from '../../../kit/game';
import { msIn } from '../../../base/time';
import { aboveSoftKeys } from '../../../ui/chrome';
import { halfAwayFrom } from '../../../ui/plaque';
import { PING_TICKS } from '../rules';
import { finishOf } from '../rules/goal';
import { friendsOf, type SubmarineState } from '../rules/state';
import { drawArt } from './art';
import { drawBackdrop, drawWaves } from './backdrop';
import { drawEdgeMarks } from './contacts';
import { drawBlast, drawEffect, drawRing } from './effects';
import { drawEnemy, drawFriend } from './fleet';
import { drawBriefing, drawHud, drawSoftKeyHints, hudHeight } from './hud';
import { drawLife } from './life';
import { drawLamp } from './lights';
import { drawCharge, drawMine, drawMooring, drawTorpedo } from './ordnance';
import { drawRock } from './rock';
import { frameShot, type Shot } from './shot';
import { THINGS } from './thing-art';
import { describe } from './words';

const PING = { ms: 900, radius: 150 };
const WRECK = { blasts: 5, msApart: 170, scatter: 36 };

function drawPing(shot: Shot, { ticks, player }: SubmarineState): void {
  const share = msIn(ticks % PING_TICKS) / PING.ms;
  if (ticks < PING_TICKS || share >= 1 || shot.screen.isMono) return;
  drawRing(shot, player, PING.radius * share, withOpacity(WHITE, 0.5 * (1 - share)));
}

function drawThings(shot: Shot, state: SubmarineState): void {
  const { ticks } = state;
  const { goal } = shot.sea.mission;
  if (goal === 'reach' || goal === 'escort') drawArt(shot, THINGS.buoy, finishOf(state));
  for (const { kind, x, y } of state.pickups) {
    drawArt(
      shot,
      THINGS[kind],
      { x, y: y + 2 * Math.sin(ticks / 40 + x) },
      { ms: msIn(ticks) / 3 },
    );
  }
  for (const mine of state.mines) drawMine(shot, mine, ticks);
  for (const enemy of state.enemies) drawEnemy(shot, state, enemy);
  for (const friend of friendsOf(state).toReversed())
    if (friend.hull > 0) drawFriend(shot, state, friend);
  for (const charge of state.charges) drawCharge(shot, charge);
  for (const torpedo of state.torpedoes) drawTorpedo(shot, torpedo, ticks);
}

/** The run's clock has stopped by now, so its last explosions go by the time since. */
function drawEffects(shot: Shot, state: SubmarineState, endedMs: number): void {
  for (const effect of state.effects)
    drawEffect(shot, effect, msIn(state.ticks - effect.at) + endedMs);
  const slain =
    shot.sea.mission.goal === 'boss' && state.result === 'won' ? state.effects.slice(-2) : [];
  for (const { x, y } of [...friendsOf(state).filter(({ hull }) => hull === 0), ...slain]) {
    for (let blast = 0; blast < WRECK.blasts; blast++) {
      const scatter = (salt: number) =>
        blast === 0 ? 0 : WRECK.scatter * (noise(blast, salt) - 0.5);
      drawBlast(
        shot,
        blast % 2 === 0 ? 'bigBlast' : 'blast',
        { x: x + scatter(1), y: y + scatter(2) },
        endedMs - blast * WRECK.msApart,
      );
    }
  }
}

export const view: View<SubmarineState> = {
  isAnimated: () => true,
  isFullScreen: () => true,
  drawSoftKeys: drawSoftKeyHints,
  badgeRoom: aboveSoftKeys,

  draw(screen, state, { area, ambientMs, isPaused, endedMs }) {
    const { player } = state;
    const [, open] = splitTop(area, hudHeight(screen));
    const focus = { x: player.x + player.lookAhead, y: player.y };
    // Mono's bar is solid, so there the sea begins below it.
    const shot = frameShot(screen, screen.isMono ? open : area, state.mission, focus, ambientMs);
    drawBackdrop(shot);
    drawLife(shot);
    drawWaves(shot);
    for (const mine of state.mines) drawMooring(shot, mine);
    if (player.hull > 0) drawLamp(shot, player);
    drawRock(shot);
    drawPing(shot, state);
    drawThings(shot, state);
    drawEffects(shot, state, endedMs ?? 0);

    const isPlaying = !isPaused && endedMs === null;
    const belowBriefing = isPlaying ? drawBriefing(shot, state, open) : null;
    drawHud(shot, state, area, isPlaying);
    if (isPlaying) drawEdgeMarks(shot, state, open);
    const awayFromPlayer = halfAwayFrom(shot.camera.view, shot.camera.toScreen(player).y);
    return belowBriefing ?? intersect(open, awayFromPlayer);
  },

  describe,
};
