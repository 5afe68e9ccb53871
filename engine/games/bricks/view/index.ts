import { splitTop } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import type { View } from '../../../kit/game';
import { aboveSoftKeys } from '../../../ui/chrome';
import { drawVelvet } from './backdrop';
import { classicCellIn, drawClassic } from './classic-view';
import { drawModern, drawModernSoftKeys } from './modern-view';
import type { BricksState } from '../rules/state';
import { describe } from './words';

/** Mono's figures fill their panels, so its badge goes beside the next piece. */
const MONO_BADGE_BOTTOM = 17;

function wouldSoftKeysShrinkSquare(screen: Screen): boolean {
  return classicCellIn(aboveSoftKeys(screen)) < classicCellIn(screen.bounds);
}

export const view: View<BricksState> = {
  isFullScreen: (screen, { mode }) => mode !== 'classic' || wouldSoftKeysShrinkSquare(screen),

  draw(screen, state, { area, endedMs, isPaused }) {
    const moment = { state, endedMs, isPlaying: !isPaused && endedMs === null };
    drawVelvet(screen);
    return (state.mode === 'classic' ? drawClassic : drawModern)(screen, area, moment);
  },

  drawSoftKeys(screen, softKeys, state) {
    if (state.mode !== 'classic') drawModernSoftKeys(screen, softKeys, state);
  },

  badgeRoom(screen, { mode }) {
    if (screen.isMono) return splitTop(screen.bounds, MONO_BADGE_BOTTOM)[0];
    return mode === 'classic' ? screen.bounds : aboveSoftKeys(screen);
  },

  describe,
};
