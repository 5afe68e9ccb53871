// Two guards stand aside, and the general steps out between them.
import { t } from '../../../../common/language/words';
import { BLACK, WHITE } from '../../../gfx/colour';
import { easeOut, rect, splitTop } from '../../../base/geometry';
import { paintLogo } from '../../../gfx/logo';
import { hop } from '../../../base/motion';
import type { Screen, SizeClass } from '../../../gfx/screen';
import { dither } from '../../../gfx/shapes';
import { cached, drawCentred, enlarged, type Sprite } from '../../../gfx/sprite';
import type { Cover } from '../../../kit/game';
import type { Kind } from '../rules/grid';
import { SOUNDS } from '../rules/sounds';
import { MONO_CELL } from './mono-figures';
import type { Look } from './moods';
import { GOLD, INK } from './palette';
import { drawTile } from './pieces';
import { mountains } from './board';

const PARTING = { afterMs: 350, ms: 600 };
const CHEER_MS = 1700;
const MONO_TITLE_WIDTH = 88;

/** A title as short as the Chinese has room for the largest letters. */
function paintMonoTitle(text: string): Sprite {
  const style = { fill: BLACK, outline: WHITE };
  const largest = paintLogo(text, 'large', style);
  return largest.width <= MONO_TITLE_WIDTH
    ? largest
    : paintLogo(text, 'mono', { ...style, isHuge: true });
}

function paintTitle(text: string, size: SizeClass): Sprite {
  if (size === 'mono') return paintMonoTitle(text);
  return enlarged(paintLogo(text, 'large', { fill: GOLD, outline: INK }), size === 'large' ? 2 : 1);
}

const title = cached((text: string) => cached((size: SizeClass) => paintTitle(text, size)));

function drawCast(screen: Screen, cell: number, elapsedMs: number): void {
  const parted = screen.isCalm ? 1 : easeOut((elapsedMs - PARTING.afterMs) / PARTING.ms);
  const isCheering = elapsedMs >= CHEER_MS;
  const top = screen.height - 3 * cell - (screen.isMono ? 1 : cell >> 3);
  const put = (kind: Kind, variant: number, column: number, row: number, look: Look) => {
    const place = rect(
      (screen.width >> 1) + Math.round(column * cell),
      top + Math.round(row * cell),
      0,
      0,
    );
    drawTile(screen, { kind, variant, cell }, look, place);
  };
  const leap = screen.isCalm ? 0 : hop(elapsedMs - CHEER_MS, 3) / 4;
  put('general', 0, -1, -leap, { mood: isCheering ? 'joyful' : 'keen' });
  put('lying', 1, -1, 2, { mood: isCheering ? 'aghast' : 'asleep' });
  for (const [variant, side] of [-1, 1].entries()) {
    const look: Look = isCheering ? { mood: 'aghast' } : { mood: 'watching', gaze: [-side, 0] };
    put('upright', variant, side * (0.5 + parted) - 0.5, 0, look);
    put('soldier', 2 * variant, side * 1.5 - 0.5, 2, look);
    if (!screen.isMono) continue;
    put('lying', 0, side * 3 - 1, 2, { mood: 'asleep' });
    put('soldier', 0, side * 2.5 - 0.5, 1, look);
  }
}

export const cover: Cover = {
  ms: 3200,
  tune: SOUNDS.cover,

  draw(screen, elapsedMs) {
    const { width, height, bounds, isMono } = screen;
    const cell = isMono ? MONO_CELL : Math.floor(Math.min(width / 4.4, height / 4.6));
    if (isMono) {
      screen.fillRect(bounds, WHITE);
      dither(screen, splitTop(bounds, height - cell)[1], BLACK);
    } else {
      screen.copy(mountains(width)(height), 0, 0);
    }
    drawCentred(
      screen,
      title(t('logo|KLOTSKI'))(screen.size),
      splitTop(bounds, height - 3 * cell - (cell >> 2))[0],
    );
    drawCast(screen, cell, elapsedMs);
  },
};
