import { t } from '../../../../common/language/words';
import { BLACK, hex, WHITE } from '../../../gfx/colour';
import {
  centreIn,
  easeOut,
  inset,
  shift,
  splitBottom,
  splitRight,
  splitTop,
} from '../../../base/geometry';
import { fittedLogo } from '../../../gfx/fitted-logo';
import { dither, fillBox } from '../../../gfx/shapes';
import { drawCentred } from '../../../gfx/sprite';
import type { Cover } from '../../../kit/game';
import { drawIcon } from '../../../ui/icon';
import { APPLE, INK, SNAKE } from './art';
import { SOUNDS } from '../rules/sounds';
import { HEDGE } from '.';

const SLITHER_MS = 900;
const SKY = [hex('#7fd4ff'), hex('#eafbd2')] as const;

const logo = fittedLogo({ fill: [hex('#f4ffc4'), hex('#6fd13a')], outline: INK });

/** The snake slithers in towards an apple. */
export const cover: Cover = {
  ms: 2500,
  tune: SOUNDS.cover,
  draw(screen, elapsedMs) {
    const { bounds, width, height, isMono } = screen;
    const [air, ground] = splitBottom(bounds, Math.round(height * (isMono ? 0.2 : 0.26)));
    fillBox(screen, bounds, isMono ? WHITE : SKY);
    if (isMono) dither(screen, ground, BLACK);
    else fillBox(screen, ground, HEDGE);
    // Letters of the largest size fit only the tall screen.
    const letters = screen.size === 'large' && !screen.isTall ? 'medium' : screen.size;
    drawCentred(
      screen,
      logo(t('SNAKE'), letters, width),
      splitTop(air, Math.round(air.height * (isMono ? 0.56 : 0.7)))[0],
    );

    const side = Math.round(width * (screen.isWide ? 0.5 : 0.72));
    const stage = centreIn({ ...ground, height: 0 }, { width, height: side });
    const [path, end] = splitRight(shift(stage, 0, isMono ? -9 : -side >> 3), width - side);
    const behind = Math.round(width * (1 - easeOut(elapsedMs / SLITHER_MS)));
    drawIcon(screen, SNAKE, shift(path, 2 - behind, 0));
    const apple = inset(end, screen.isWide ? width / 8 : width >> 4, 0);
    drawIcon(screen, APPLE, shift(apple, 0, isMono ? 6 : side >> 3));
  },
};
