import { darken, WHITE } from '../gfx/colour';
import { centreIn, clamp, easeOut, shift, splitBottom, splitLeft } from '../base/geometry';
import { paintLogo } from '../gfx/logo';
import type { Screen, SizeClass } from '../gfx/screen';
import { cached, drawCentred } from '../gfx/sprite';
import { tune } from '../sound/tune';
import type { Cover } from '../kit/game';
import { drawIcon } from '../ui/icon';
import { drawIdleWallpaper } from '../ui/wallpaper';
import { SWEET } from './icons';

const DROP_MS = 520;
const BOUNCE = 0.12;
const WRITING = { fromMs: 350, ms: 500 };

const logo = cached((size: SizeClass) =>
  paintLogo('CANDYBAR', size, { fill: WHITE, outline: darken(WHITE, 0.9) }),
);

/** In heights of the screen: it falls in, and bounces once. */
function heightOfSweet(elapsedMs: number): number {
  const time = elapsedMs / DROP_MS;
  if (time < 0.6) return 0.6 * (1 - (time / 0.6) ** 2);
  return BOUNCE * Math.sin(Math.PI * clamp((time - 0.6) / 0.4, 0, 1));
}

/** The sweet drops in, and the name is written under it. */
export const BOOT: Cover = {
  ms: 1400,
  tune: tune('e5:90 g#5:90 b5:90 e6:180 -:40 c#6:90 e6:90 f#6:90 g#6:360'),
  draw(screen: Screen, elapsedMs) {
    const shownMs = screen.isCalm ? BOOT.ms : elapsedMs;
    const name = logo(screen.size);
    const side = screen.isMono ? 24 : Math.round(screen.width * 0.55);
    const both = centreIn(screen.bounds, { width: screen.width, height: side + name.height });
    const [above, below] = splitBottom(both, name.height);
    drawIdleWallpaper(screen);
    drawIcon(screen, SWEET, shift(above, 0, -Math.round(screen.height * heightOfSweet(shownMs))));
    const written = easeOut(Math.max(0, shownMs - WRITING.fromMs) / WRITING.ms);
    const [shown] = splitLeft(screen.bounds, Math.round(screen.width * written));
    screen.within(shown, () => drawCentred(screen, name, below));
  },
};
