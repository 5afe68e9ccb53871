import { splitTop } from '../../../base/geometry';
import type { Screen } from '../../../gfx/screen';
import type { View } from '../../../kit/game';
import { aboveSoftKeys } from '../../../ui/chrome';
import { drawVelvet } from './backdrop';
import { classicCellIn, drawClassic } from './classic-view';
import { drawModern, drawModernSoftKeys } from './modern-view';
import { levelOf, MODE_LABELS } from '../rules/modes';
import type { BricksState } from '../rules/state';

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

  describe(state) {
    const { mode, piece, queue, hold, lines, effects } = state;
    // A soft drop scores on every row, which is too often to be spoken.
    const score = effects.landing?.score ?? 0;
    return [
      `Bricks, ${MODE_LABELS[mode]}.`,
      `Piece ${piece.kind}, next ${queue[0]}${hold ? `, holding ${hold}` : ''}.`,
      `Score ${score}, lines ${lines}, ${mode === 'classic' ? 'speed' : 'level'} ${levelOf(state)}.`,
    ].join(' ');
  },
};
