import { t } from '../../../../common/language/words';
import { hex } from '../../../gfx/colour';
import { splitLeft, splitTop } from '../../../base/geometry';
import { paintLogo } from '../../../gfx/logo';
import { paint } from '../../../gfx/painter';
import type { SizeClass } from '../../../gfx/screen';
import { cached, drawCentred, mirrored, pixelArt } from '../../../gfx/sprite';
import type { Banner } from '../../../ui/chrome';
import { SURFACE_Y } from '../rules/sea';
import { drawBackdrop, drawWaves } from './backdrop';
import { BOATS, playerLayers } from './boat-art';
import { drawLife } from './life';
import { frameShot } from './shot';

const logo = cached((text: string) =>
  cached((size: SizeClass) =>
    paintLogo(text, size, { fill: [hex('#ffffff'), hex('#ffd633')], outline: hex('#0a2a5c') }),
  ),
);

const rivals = cached((width: number) => ({
  hero: paint(playerLayers(0), width, Math.ceil(width * 0.61)),
  villain: mirrored(paint(BOATS.hunter.layers(0), width, Math.ceil(width * 0.56))),
}));
const MONO_RIVALS = {
  hero: pixelArt(BOATS.player.mono),
  villain: mirrored(pixelArt(BOATS.hunter.mono)),
};

/** The head of the menu: the title, and the hero facing a hunter. */
export const banner: Banner = (screen, area) => {
  const focus = { x: 620, y: SURFACE_Y + screen.pick({ mono: 90, small: 26, large: 28 }) };
  const shot = frameShot(screen, area, '1', focus, 0);
  drawBackdrop(shot);
  if (!screen.isMono) drawLife(shot);
  drawWaves(shot);

  const title = logo(t('logo|SUBMARINE'))(screen.size);
  const [top, below] = splitTop(
    area,
    title.height + screen.pick({ mono: 0, small: 0, medium: 4, large: 10 }),
  );
  const { hero, villain } = screen.isMono ? MONO_RIVALS : rivals(Math.round(below.height * 1.5));
  const [left, right] = splitLeft(below, below.width >> 1);
  drawCentred(screen, title, top);
  drawCentred(screen, hero, left);
  drawCentred(screen, villain, right);
};
